#include "view/ships/ship_art.hpp"

#include "core/fixed_list.hpp"
#include "view/gfx/shapes.hpp"
#include "view/ships/footprint.hpp"
#include "view/ships/ship_model.hpp"

namespace broadside::view {
namespace {

// Snapping angles keeps a ship's pixels from crawling while she holds her course.
constexpr float heading_steps = 128;
constexpr float turret_steps = 32;
constexpr float final_pitch = 0.6F;
constexpr int picture_margin = 10; ///< Round the hull, for her guns, her mast and her bow as it rises.

constexpr Shade part_edge = unshaded.then(
    [](Colour below) { return below == Colour::clear || below == Colour::ink ? Colour::ink : Colour::navy; });
constexpr Shade barrel_edge =
    unshaded.then([](Colour below) { return below == Colour::steel_light ? below : Colour::ink; });
constexpr Shade hit_flash = unshaded.then(
    [](Colour colour) { return colour == Colour::ink || colour == Colour::navy ? Colour::flame : Colour::white; });
/// Spares foam, so that the bow wave stays bright.
constexpr Shade hull_shadow = unshaded.then(
    [](Colour colour) { return is_water(colour) && colour != Colour::sea_foam ? darker(colour) : colour; });

Spot snapped_direction(float radians, float steps) {
    return direction(std::round(radians * steps / tau) * tau / steps);
}

/// A rectangle with its corners cut off; with `cut` near 0.55 it is as good as round.
Footprint chamfered(Spot along, float half_length, float half_width, float cut) {
    const Spot a = along * half_length;
    const Spot b = starboard_of(along) * half_width;
    const float kept = 1 - cut;
    return Footprint(std::array{a + b * kept, a * kept + b, b - a * kept, b * kept - a, b * -kept - a, a * -kept - b,
                                a * kept - b, a - b * kept});
}

class ShipPainter {
public:
    ShipPainter(const Canvas& canvas, const ShipLook& look)
        : canvas_(canvas), look_(look), hull_(world::hull_of(look.ship_class)), model_(model_of(look.ship_class)),
          tones_(tones_of(look.player)), ahead_(snapped_direction(look.heading, heading_steps)),
          bow_(in_pixels(hull_.length) / 2), pitch_(final_pitch * look.sunk * (2 - look.sunk)),
          awash_(mix(-bow_, bow_, std::pow(look.sunk, 1.7F))),
          depth_(awash_ * pitch_ + freeboard * std::min(1.0F, look.sunk * 6)) {}

    /// The whole hull as seen from above, whether it is under water or not.
    [[nodiscard]] Footprint waterline() const {
        return hull_outline(-bow_, bow_, [&](float forward, float starboard) { return flat(forward, starboard); });
    }

    void paint() const {
        if (awash_ >= bow_ - 1) {
            return;
        }
        paint_hull();
        paint_markings();
        if (look_.wrecked.any()) {
            paint_scorches();
        }
        if (look_.sunk > 0) {
            paint_wash();
        }
        paint_upperworks();
        for (std::size_t turret = 0; turret < hull_.turrets.size(); ++turret) {
            paint_barrels(turret);
        }
    }

private:
    [[nodiscard]] Spot flat(float forward, float starboard) const {
        return ahead_ * forward + starboard_of(ahead_) * starboard;
    }

    /// Where a point `height` above the deck appears.
    [[nodiscard]] Spot place(float forward, float starboard, int height) const {
        const auto above = static_cast<float>(freeboard + height);
        const float lift = above - starboard * look_.roll * 0.5F + forward * pitch_ - depth_;
        return flat(forward, starboard + above * look_.roll) - Spot{0, std::max(lift, 0.0F)};
    }

    [[nodiscard]] Point on_keel(float forward, int height) const { return nearest(place(forward, 0, height)); }

    [[nodiscard]] Footprint hull_outline(float from, float to, auto project) const {
        constexpr std::array stations{0.0F, 0.05F, 0.14F, 0.3F, 0.55F, 0.68F, 0.8F, 0.9F, 1.0F};
        std::array<Spot, 2 * stations.size()> corners;
        for (std::size_t index = 0; index < stations.size(); ++index) {
            const float forward = mix(from, to, stations[index]);
            corners[index] = project(forward, half_beam_at(hull_, forward));
            corners[corners.size() - 1 - index] = project(forward, -half_beam_at(hull_, forward));
        }
        return Footprint(corners);
    }

    [[nodiscard]] Footprint deck_between(float from, float to, int height = 0) const {
        return hull_outline(std::max(from, awash_), std::max(to, awash_),
                            [&](float forward, float starboard) { return place(forward, starboard, height); });
    }

    void paint_hull() const {
        if (look_.sunk > 0) {
            const Footprint bottom = deck_between(-bow_, bow_ - 3, -5);
            bottom.paint_grown(canvas_, {}, Colour::ink);
            bottom.paint(canvas_, {}, Colour::steel_shadow);
        }
        const std::array layers{deck_between(-bow_, bow_, -2), deck_between(-bow_, bow_, -1),
                                deck_between(-bow_, bow_)};
        for (const Footprint& layer : layers) {
            layer.paint_grown(canvas_, {}, Colour::ink);
        }
        layers[0].paint(canvas_, {}, tones_.dark);
        layers[1].paint(canvas_, {}, tones_.dark);
        layers[2].paint(canvas_, {}, tones_.mid);
        layers[2].paint_rim(canvas_, {}, {0, -1}, tones_.light);
        layers[2].paint_rim(canvas_, {}, {-1, 0}, tones_.light);
    }

    void paint_markings() const {
        // Mint and violet are the same grey, so each has a mark on her deck: dark bands, or a white bow and stern.
        if (look_.player == wire::ShipId::three) {
            for (const float band : {-0.44F, 0.3F, 0.8F}) {
                deck_between(bow_ * band - 1.1F, bow_ * band + 1.1F).paint(canvas_, {}, darker(tones_.dark));
            }
        } else if (look_.player == wire::ShipId::four) {
            deck_between(bow_ * 0.36F, bow_).paint(canvas_, {}, tones_.dark);
            deck_between(-bow_, bow_ * -0.6F).paint(canvas_, {}, tones_.dark);
            deck_between(bow_ * 0.5F, bow_).paint(canvas_, {}, Colour::white);
            deck_between(-bow_, bow_ * -0.74F).paint(canvas_, {}, Colour::white);
        }
    }

    void paint_scorches() const {
        const Shade scorch{{tones_.mid, Colour::navy}, {tones_.light, Colour::steel_shadow}};
        for (std::size_t compartment = 0; compartment < world::compartment_count; ++compartment) {
            const Spot centre = compartment_on_deck(hull_, compartment);
            if (look_.wrecked[compartment] && centre.x > awash_) {
                fill_disc(canvas_, place(centre.x, centre.y, 0), 3.4F, {scorch, solid / 2});
                fill_disc(canvas_, place(centre.x, centre.y, 0), 1.9F, scorch);
            }
        }
    }

    /// White water where the deck goes under.
    void paint_wash() const {
        const float half = half_beam_at(hull_, awash_) + 1;
        for (const auto& [colour, radius] : {std::pair{Colour::ice_side, 2.6F}, {Colour::white, 1.6F}}) {
            for (const float across : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
                const float surge = std::sin(look_.sunk * 45 + across * 7);
                fill_disc(canvas_, flat(awash_ - 1 + surge + std::abs(across), half * across), radius, colour);
            }
        }
    }

    /// From north to south, so that nearer parts hide further ones.
    void paint_upperworks() const {
        struct Part {
            float forward = 0;
            const Fitting* fitting = nullptr;
            std::size_t turret = 0;
        };
        FixedList<Part, 8> parts;
        for (const Fitting& fitting : model_.fittings) {
            if (fitting.kind == Fitting::Kind::deckhouse) {
                paint_fitting(fitting);
            } else if (fitting.kind != Fitting::Kind::mast) {
                parts.push_back({fitting.forward, &fitting});
            }
        }
        for (std::size_t turret = 0; turret < hull_.turrets.size(); ++turret) {
            parts.push_back({in_pixels(hull_.turrets[turret].forward), nullptr, turret});
        }
        std::sort(parts.begin(), parts.end(), [&](const Part& a, const Part& b) {
            return ahead_.y < 0 ? a.forward > b.forward : a.forward < b.forward;
        });
        for (const Part& part : parts) {
            part.fitting != nullptr ? paint_fitting(*part.fitting) : paint_turret(part.turret);
        }
        if (model_.fittings.back().kind == Fitting::Kind::mast) {
            paint_fitting(model_.fittings.back());
        }
    }

    /// Stacks `shape` from the deck up to `height`, and returns where its top is.
    [[nodiscard]] Point stack(const Footprint& shape, float forward, int height, Colour side, Colour top) const {
        shape.paint(canvas_, on_keel(forward, 0) + Point{2, 1}, deck_shadow_);
        for (int level = 1; level <= height; ++level) {
            shape.paint_grown(canvas_, on_keel(forward, level), part_edge);
        }
        for (int level = 1; level < height; ++level) {
            shape.paint(canvas_, on_keel(forward, level), side);
            shape.paint_rim(canvas_, on_keel(forward, level), {1, 0}, darker(side));
        }
        shape.paint(canvas_, on_keel(forward, height), top);
        return on_keel(forward, height);
    }

    void paint_fitting(const Fitting& fitting) const {
        using enum Colour;
        const auto [kind, forward, half_length, half_width, height] = fitting;
        if (forward - half_length < awash_) {
            return;
        }
        switch (kind) {
        case Fitting::Kind::deckhouse: {
            const Footprint shape = chamfered(ahead_, half_length, half_width, 0.25F);
            shape.paint(canvas_, on_keel(forward, 0), steel_shadow);
            shape.paint(canvas_, on_keel(forward, 1), steel_dark);
            break;
        }
        case Fitting::Kind::bridge: {
            const Footprint shape = chamfered(ahead_, half_length, half_width, 0.25F);
            const Point top = stack(shape, forward, height, steel_shine, white);
            if (height > 2) {
                shape.paint_rim(canvas_, top + Point{0, 1}, {0, 1}, sea_shadow);
            }
            break;
        }
        case Fitting::Kind::funnel: {
            const Footprint shape = chamfered({1, 0}, half_length, half_width - 0.3F, 0.5F);
            const Point top = stack(shape, forward, height, steel_shine, steel);
            shape.paint_rim(canvas_, top + Point{0, 1}, {0, 1}, tones_.mid);
            fill_ellipse(canvas_, spot_of(top), {half_length - 0.9F, 0.6F}, ink);
            break;
        }
        case Fitting::Kind::mast: {
            const Point top = on_keel(forward, height);
            draw_line(canvas_, on_keel(forward, height - 4), top, steel_shine);
            canvas_.fill({top.x - 1, top.y + 1, 3, 1}, steel_shine);
            break;
        }
        case Fitting::Kind::tubes:
            for (const float side : {-half_width, half_width}) {
                draw_line(canvas_, nearest(place(forward - half_length, side, 0)),
                          nearest(place(forward + half_length, side, 0)), navy);
            }
            break;
        }
    }

    [[nodiscard]] Spot aim_of(std::size_t turret) const {
        return snapped_direction(look_.heading + look_.turrets[turret].bearing, turret_steps);
    }

    void paint_turret(std::size_t turret) const {
        using enum Colour;
        const float forward = in_pixels(hull_.turrets[turret].forward);
        if (forward < awash_) {
            return;
        }
        const bool silenced = look_.turrets[turret].silenced;
        const Footprint shape = chamfered(aim_of(turret), model_.turret_radius, model_.turret_radius * 0.9F, 0.45F);
        const Point top = stack(shape, forward, 1, steel, silenced ? steel_shadow : steel_light);
        shape.paint_rim(canvas_, top, {0, 1}, silenced ? navy : steel);
        shape.paint_rim(canvas_, top, {0, -1}, silenced ? steel_dark : steel_shine);
    }

    void paint_barrels(std::size_t turret) const {
        using enum Colour;
        const float forward = in_pixels(hull_.turrets[turret].forward);
        if (forward < awash_) {
            return;
        }
        const TurretLook& gun = look_.turrets[turret];
        const Spot aim = aim_of(turret);
        // Twin barrels part along an axis: on a diagonal, a true side step would run them together.
        const Point apart = main_step(starboard_of(aim));
        const auto for_each_barrel = [&](auto draw) {
            for (int barrel = 0; barrel < model_.barrels; ++barrel) {
                const int side = 2 * barrel + 1 - model_.barrels;
                const Point pivot = on_keel(forward, 1) + Point{apart.x * side, apart.y * side};
                draw(pivot + nearest(aim * model_.turret_radius),
                     pivot + nearest(aim * (model_.barrel_length - gun.recoil)));
            }
        };
        for_each_barrel([&](Point breech, Point muzzle) {
            for (const Point side : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                draw_line(canvas_, breech + side, muzzle + side, barrel_edge);
            }
        });
        for_each_barrel([&](Point breech, Point muzzle) {
            draw_line(canvas_, breech, muzzle, gun.silenced ? steel_dark : steel_shine);
            canvas_.plot(muzzle, gun.silenced ? steel_dark : white);
        });
    }

    Canvas canvas_;
    const ShipLook& look_;
    const world::Hull& hull_;
    const ShipModel& model_;
    Tones tones_;
    Shade deck_shadow_{{tones_.mid, tones_.dark}, {tones_.light, tones_.dark}};
    Spot ahead_;
    float bow_;
    float pitch_;
    float awash_; ///< All abaft this is under water.
    float depth_;
};

} // namespace

float half_beam_at(const world::Hull& hull, float forward) {
    const float along = 2 * forward / in_pixels(hull.length);
    const float bow = std::clamp((along - 0.12F) / 0.91F, 0.0F, 1.0F);
    const float stern = std::clamp((-along - 0.4F) / 0.6F, 0.0F, 1.0F);
    return (in_pixels(hull.beam) / 2 - 0.3F) * (1 - bow * bow - 0.58F * stern * stern * stern);
}

Spot compartment_on_deck(const world::Hull& hull, std::size_t compartment) {
    constexpr world::Pose heading_east{{}, Angle{quarter_turn}};
    return spot_of(world::compartment_centre(hull, heading_east, compartment));
}

void draw_ship(const Canvas& canvas, Point at, const ShipLook& look) {
    const int reach = nearest(in_pixels(world::hull_of(look.ship_class).length) / 2) + picture_margin;
    const Point middle{reach, reach};
    if (!canvas.bounds().grown(reach).contains(at)) {
        return;
    }
    Image picture(2 * middle.x, 2 * middle.y);
    const ShipPainter painter(Canvas(picture).from(middle), look);
    const int fade = nearest(solid * std::min(1.0F, 4 * (1 - look.sunk)));
    painter.waterline().paint_grown(canvas, at + Point{2, 2}, {hull_shadow, fade});
    painter.paint();
    look.flashing ? canvas.blit(picture, at - middle, hit_flash) : canvas.blit(picture, at - middle);
}

} // namespace broadside::view
