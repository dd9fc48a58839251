#include "view/ships/upperworks.hpp"

#include "core/fixed_list.hpp"
#include "view/gfx/shapes.hpp"

namespace broadside::view {
namespace {

constexpr float turret_steps = 32;

constexpr Shade part_edge = unshaded.then(
    [](Colour below) { return below == Colour::clear || below == Colour::ink ? Colour::ink : Colour::navy; });
constexpr Shade deck_shadow = unshaded.then([](Colour below) {
    for (const wire::ShipId player : wire::all_ships) {
        if (below == tones_of(player).mid || below == tones_of(player).light) {
            return tones_of(player).dark;
        }
    }
    return below;
});
/// Over the deck it is only a shadow, because ink there would blot out a small ship's bow.
constexpr Shade barrel_edge = deck_shadow.then([](Colour below) {
    if (below == Colour::clear) {
        return Colour::ink;
    }
    return below >= Colour::steel_light && below <= Colour::white ? Colour::steel_dark : below;
});

/// A rectangle with its corners cut off; with `cut` near 0.55 it is as good as round.
Footprint chamfered(Spot along, float half_length, float half_width, float cut) {
    const Spot a = along * half_length;
    const Spot b = starboard_of(along) * half_width;
    const float kept = 1 - cut;
    return Footprint(std::array{a + b * kept, a * kept + b, b - a * kept, b * kept - a, b * -kept - a, a * -kept - b,
                                a * kept - b, a - b * kept});
}

/// Stacks `shape` from the deck up to `height`, and returns where its top is.
Point stack(const Canvas& canvas, const ShipSpace& ship, const Footprint& shape, float forward, int height, Colour side,
            Colour top) {
    shape.paint(canvas, ship.on_keel(forward, 0) + Point{2, 1}, deck_shadow);
    for (int level = 1; level <= height; ++level) {
        shape.paint_grown(canvas, ship.on_keel(forward, level), part_edge);
    }
    for (int level = 1; level < height; ++level) {
        shape.paint(canvas, ship.on_keel(forward, level), side);
        shape.paint_rim(canvas, ship.on_keel(forward, level), {1, 0}, darker(side));
    }
    shape.paint(canvas, ship.on_keel(forward, height), top);
    return ship.on_keel(forward, height);
}

void paint_fitting(const Canvas& canvas, const ShipSpace& ship, const Fitting& fitting) {
    using enum Colour;
    const auto [kind, forward, half_length, half_width, height] = fitting;
    if (forward - half_length < ship.awash) {
        return;
    }
    switch (kind) {
    case Fitting::Kind::deckhouse: {
        const Footprint shape = chamfered(ship.ahead, half_length, half_width, 0.25F);
        shape.paint(canvas, ship.on_keel(forward, 0), steel_shadow);
        shape.paint(canvas, ship.on_keel(forward, 1), steel_dark);
        break;
    }
    case Fitting::Kind::bridge: {
        const Footprint shape = chamfered(ship.ahead, half_length, half_width, 0.25F);
        const Point top = stack(canvas, ship, shape, forward, height, steel_shine, white);
        if (height > 2) {
            shape.paint_rim(canvas, top + Point{0, 1}, {0, 1}, sea_shadow);
        }
        break;
    }
    case Fitting::Kind::funnel: {
        const Footprint shape = chamfered({1, 0}, half_length, half_width - 0.3F, 0.5F);
        const Point top = stack(canvas, ship, shape, forward, height, steel_shine, steel);
        shape.paint_rim(canvas, top + Point{0, 1}, {0, 1}, ship.tones.mid);
        fill_ellipse(canvas, spot_of(top), {half_length - 0.9F, 0.6F}, ink);
        break;
    }
    case Fitting::Kind::mast: {
        const Point top = ship.on_keel(forward, height);
        draw_line(canvas, ship.on_keel(forward, height - 4), top, steel_shine);
        canvas.fill({top.x - 1, top.y + 1, 3, 1}, steel_shine);
        break;
    }
    case Fitting::Kind::tubes:
        for (const float side : {-half_width, half_width}) {
            draw_line(canvas, nearest(ship.place(forward - half_length, side, 0)),
                      nearest(ship.place(forward + half_length, side, 0)), darker(ship.tones.dark));
        }
        break;
    }
}

Spot aim_of(const ShipSpace& ship, std::size_t turret) {
    return snapped_direction(ship.look.heading + ship.look.turrets[turret].bearing, turret_steps);
}

void paint_turret(const Canvas& canvas, const ShipSpace& ship, std::size_t turret) {
    using enum Colour;
    const float forward = in_pixels(ship.hull.turrets[turret].forward);
    if (forward < ship.awash) {
        return;
    }
    const bool silenced = ship.look.turrets[turret].silenced;
    const Footprint shape =
        chamfered(aim_of(ship, turret), ship.model.turret_radius, ship.model.turret_radius * 0.9F, 0.45F);
    const Point top = stack(canvas, ship, shape, forward, 1, steel, silenced ? steel_shadow : steel_light);
    shape.paint_rim(canvas, top, {0, 1}, silenced ? navy : steel);
    shape.paint_rim(canvas, top, {0, -1}, silenced ? steel_dark : steel_shine);
}

void paint_barrels(const Canvas& canvas, const ShipSpace& ship, std::size_t turret) {
    using enum Colour;
    const float forward = in_pixels(ship.hull.turrets[turret].forward);
    if (forward < ship.awash) {
        return;
    }
    const TurretLook& gun = ship.look.turrets[turret];
    const Spot aim = aim_of(ship, turret);
    // Twin barrels part along an axis: on a diagonal, a true side step would run them together.
    const Point apart = main_step(starboard_of(aim));
    const auto for_each_barrel = [&](auto draw) {
        for (int barrel = 0; barrel < ship.model.barrels; ++barrel) {
            const int side = 2 * barrel + 1 - ship.model.barrels;
            const Point pivot = ship.on_keel(forward, 1) + Point{apart.x * side, apart.y * side};
            draw(pivot + nearest(aim * ship.model.turret_radius),
                 pivot + nearest(aim * (ship.model.barrel_length - gun.recoil)));
        }
    };
    for_each_barrel([&](Point breech, Point muzzle) { draw_line_edge(canvas, breech, muzzle, barrel_edge); });
    for_each_barrel([&](Point breech, Point muzzle) {
        draw_line(canvas, breech, muzzle, gun.silenced ? steel_dark : steel_shine);
        canvas.plot(muzzle, gun.silenced ? steel_dark : white);
    });
}

} // namespace

void paint_upperworks(const Canvas& canvas, const ShipSpace& ship) {
    struct Part {
        float forward = 0;
        const Fitting* fitting = nullptr;
        std::size_t turret = 0;
    };
    FixedList<Part, 8> parts;
    for (const Fitting& fitting : ship.model.fittings) {
        if (fitting.kind == Fitting::Kind::deckhouse) {
            paint_fitting(canvas, ship, fitting);
        } else if (fitting.kind != Fitting::Kind::mast) {
            parts.push_back({fitting.forward, &fitting});
        }
    }
    for (std::size_t turret = 0; turret < ship.hull.turrets.size(); ++turret) {
        parts.push_back({in_pixels(ship.hull.turrets[turret].forward), nullptr, turret});
    }
    // From north to south, so that nearer parts hide further ones.
    std::sort(parts.begin(), parts.end(), [&](const Part& a, const Part& b) {
        return ship.ahead.y < 0 ? a.forward > b.forward : a.forward < b.forward;
    });
    for (const Part& part : parts) {
        if (part.fitting != nullptr) {
            paint_fitting(canvas, ship, *part.fitting);
        } else {
            paint_turret(canvas, ship, part.turret);
        }
    }
    if (ship.model.fittings.back().kind == Fitting::Kind::mast) {
        paint_fitting(canvas, ship, ship.model.fittings.back());
    }
    for (std::size_t turret = 0; turret < ship.hull.turrets.size(); ++turret) {
        paint_barrels(canvas, ship, turret);
    }
}

} // namespace broadside::view
