#include "view/hud/edge_markers.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/label_places.hpp"

namespace broadside::view {
namespace {

constexpr float drop_radius = 8.6F;
constexpr float drop_tip = 16.5F;
constexpr int marker_inset = 18;
constexpr int marker_reach = 11;
constexpr Distance storm_near = pixels(50);

Rect marker_box(Point centre) {
    return Rect{centre.x, centre.y, 1, 1}.grown(marker_reach);
}

void draw_teardrop(const Canvas& canvas, Point centre, Spot toward, Colour colour, bool urgent) {
    const Spot middle = spot_of(centre);
    const auto draw_layer = [&](float margin, Colour paint) {
        const Spot side = starboard_of(toward) * (6.6F + margin);
        const Spot shoulder = middle + toward * 5;
        fill_disc(canvas, middle, drop_radius + margin, paint);
        fill_polygon(canvas, std::array{shoulder + side, middle + toward * (drop_tip + 1.8F * margin), shoulder - side},
                     paint);
    };
    if (urgent) {
        draw_layer(2.2F, Colour::white);
    }
    draw_layer(1.1F, Colour::ink);
    draw_layer(0, colour);
    fill_disc(canvas, middle, drop_radius - 1.1F, Colour::ink);
}

class EdgePointer {
public:
    EdgePointer(const Canvas& canvas, const Pane& pane, const Moment& moment)
        : canvas_(canvas), pane_(pane), track_(pane.area.grown(-marker_inset)), origin_(pane.area.centre()) {
        if (moment.setup.has(pane.subject)) {
            const Point subject = pane.on_screen(moment.position(pane.subject));
            origin_ = track_.contains(subject) ? subject : origin_;
        }
        for (const ShipId ship : moment.setup.ships()) {
            if (moment.afloat(ship) && pane.shows(moment.position(ship))) {
                crowd_.push_back(box_round(pane, moment, ship));
            }
        }
    }

    /// Draws nothing if `place` is in plain view.
    void point_to(Spot place, const Image& icon, Colour colour, bool urgent = false) {
        if (pane_.shows(place)) {
            return;
        }
        const Spot toward = unit(spot_of(pane_.on_screen(place) - origin_));
        const Point centre = free_place(toward);
        crowd_.push_back(marker_box(centre));
        draw_teardrop(canvas_, centre, toward, colour, urgent);
        canvas_.blit(icon, centred(icon, centre));
    }

private:
    /// Along the edge, as little to either side of `toward` as avoids the other markers.
    [[nodiscard]] Point free_place(Spot toward) const {
        constexpr int tries = 80;
        constexpr float sidestep = 0.015F;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const float aside = static_cast<float>(attempt % 2 == 0 ? attempt : -attempt) * sidestep;
            const Point place = edge_place(unit(toward + starboard_of(toward) * aside));
            if (!overlaps_any(marker_box(place), crowd_)) {
                return place;
            }
        }
        return edge_place(toward);
    }

    /// As far out along a ray as the pane's edge and the plates allow.
    [[nodiscard]] Point edge_place(Spot ray) const {
        float out = crossing(track_, ray).leave;
        for (const Rect plate : pane_.plates) {
            const auto [enter, leave] = crossing(plate.grown(marker_inset), ray);
            if (enter > 0 && enter < leave) {
                out = std::min(out, enter);
            }
        }
        return origin_ + nearest(ray * out);
    }

    struct Crossing {
        float enter = 0;
        float leave = 0;
    };

    /// How far along a ray it enters and leaves an area. It misses if it would leave first.
    [[nodiscard]] Crossing crossing(Rect area, Spot ray) const {
        const auto on_axis = [](int low, int size, float step) {
            const float pace = 1 / std::copysign(std::max(std::abs(step), 1e-4F), step);
            const float first = static_cast<float>(low) * pace;
            const float second = static_cast<float>(low + size) * pace;
            return Crossing{std::min(first, second), std::max(first, second)};
        };
        const Crossing across = on_axis(area.x - origin_.x, area.width, ray.x);
        const Crossing down = on_axis(area.y - origin_.y, area.height, ray.y);
        return {std::max(across.enter, down.enter), std::min(across.leave, down.leave)};
    }

    const Canvas& canvas_;
    const Pane& pane_;
    FixedList<Rect, 2 * wire::max_ships + 2> crowd_;
    Rect track_;
    Point origin_;
};

} // namespace

void draw_edge_markers(const Canvas& canvas, const Pane& pane, const Moment& moment) {
    const world::World& world = moment.world;
    EdgePointer pointer(canvas, pane, moment);
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.afloat(ship) && ship != pane.subject) {
            const bool locked = pane.players.size() == 1 && pane.players.front().readout.lock == ship;
            pointer.point_to(moment.position(ship), pennant(ship), tones_of(ship).mid, locked);
        }
    }
    if (const world::Lighthouse& lighthouse = world.lighthouse; lighthouse.water.radius > 0) {
        pointer.point_to(spot_of(lighthouse.water.centre), hud_sprite("lighthouse"), tones_of(lighthouse.holder).mid);
    }
    if (const world::Circle& calm = world.storm.calm; world.storm.active && moment.afloat(pane.subject)) {
        const Vec position = world.ship(pane.subject).pose.position;
        if (length(position - calm.centre) > calm.radius - storm_near) {
            pointer.point_to(spot_of(calm.centre), hud_sprite("calm"), Colour::steel_light,
                             !calm.contains(position) && moment.lamp(15));
        }
    }
}

} // namespace broadside::view
