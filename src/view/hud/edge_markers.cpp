#include "view/hud/edge_markers.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

constexpr float drop_radius = 8.6F;
constexpr float drop_tip = 16.5F;
constexpr int marker_inset = 18;
constexpr int marker_reach = 11;

Rect marker_box(Point centre) {
    return Rect{centre.x, centre.y, 1, 1}.grown(marker_reach);
}

bool is_taken(const Taken& taken, Rect area) {
    return std::any_of(taken.begin(), taken.end(), [&](Rect other) { return overlap(area, other); });
}

void draw_teardrop(const Canvas& canvas, Point centre, Spot toward, Colour colour, bool locked) {
    const Spot middle = spot_of(centre);
    const auto draw_layer = [&](float margin, Colour paint) {
        const Spot side = starboard_of(toward) * (6.6F + margin);
        const Spot shoulder = middle + toward * 5;
        fill_disc(canvas, middle, drop_radius + margin, paint);
        fill_polygon(canvas, std::array{shoulder + side, middle + toward * (drop_tip + 1.8F * margin), shoulder - side},
                     paint);
    };
    if (locked) {
        draw_layer(2.2F, Colour::white);
    }
    draw_layer(1.1F, Colour::ink);
    draw_layer(0, colour);
    fill_disc(canvas, middle, drop_radius - 1.1F, Colour::ink);
}

class EdgePointer {
public:
    EdgePointer(const Canvas& canvas, const Pane& pane, const Moment& moment, Taken& taken)
        : canvas_(canvas), pane_(pane), taken_(taken), track_(pane.area.grown(-marker_inset)) {
        const Point subject =
            moment.setup.has(pane.subject) ? pane.on_screen(moment.position(pane.subject)) : Point{-1, -1};
        origin_ = spot_of(track_.contains(subject) ? subject : pane.area.centre());
    }

    [[nodiscard]] bool shows(Spot place) const {
        const Point at = pane_.on_screen(place);
        return pane_.area.contains(at) && !is_taken(taken_, {at.x, at.y, 1, 1});
    }

    void point_to(Spot place, const Image& icon, Colour colour, bool locked = false) {
        const Spot toward = unit(spot_of(pane_.on_screen(place)) - origin_);
        const Point centre = free_place(toward);
        taken_.push_back(marker_box(centre).grown(-2));
        draw_teardrop(canvas_, centre, toward, colour, locked);
        canvas_.blit(icon, centred(icon, centre));
    }

private:
    /// As far out along the ray as is free.
    [[nodiscard]] Point free_place(Spot toward) const {
        const auto until_edge = [](float from, float step, int low, int high) {
            return step == 0 ? float{screen.width} : (static_cast<float>(step > 0 ? high : low) - from) / step;
        };
        float out = std::min(until_edge(origin_.x, toward.x, track_.x, track_.right()),
                             until_edge(origin_.y, toward.y, track_.y, track_.bottom()));
        while (out > 0 && is_taken(taken_, marker_box(nearest(origin_ + toward * out)))) {
            out -= 1;
        }
        return nearest(origin_ + toward * out);
    }

    const Canvas& canvas_;
    const Pane& pane_;
    Taken& taken_;
    Rect track_;
    Spot origin_;
};

} // namespace

void draw_edge_markers(const Canvas& canvas, const Pane& pane, const Moment& moment, Taken& taken) {
    const world::World& world = moment.world;
    // Markers hide nothing from each other's point of view, so settle what is out of sight before drawing any.
    EdgePointer pointer(canvas, pane, moment, taken);
    FixedList<ShipId, wire::max_ships> unseen;
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.afloat(ship) && ship != pane.subject && !pointer.shows(moment.position(ship))) {
            unseen.push_back(ship);
        }
    }
    const Spot lighthouse = spot_of(world.lighthouse.water.centre);
    if (world.lighthouse.water.radius > 0 && !pointer.shows(lighthouse)) {
        pointer.point_to(lighthouse, hud_sprite("lighthouse"), tones_of(world.lighthouse.holder).mid);
    }
    const Spot calm = spot_of(world.storm.calm.centre);
    if (world.storm.active && moment.afloat(pane.subject) && !pointer.shows(calm)) {
        const bool caught = !world.storm.calm.contains(world.ship(pane.subject).pose.position);
        pointer.point_to(calm, hud_sprite("calm"), Colour::steel_light, caught && moment.lamp(15));
    }
    for (const ShipId ship : unseen) {
        const bool locked = pane.players.size() == 1 && pane.players.front().readout.lock == ship;
        pointer.point_to(moment.position(ship), pennant(ship), tones_of(ship).mid, locked);
    }
}

} // namespace broadside::view
