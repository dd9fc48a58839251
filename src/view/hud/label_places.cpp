#include "view/hud/label_places.hpp"

#include "view/hud/plates.hpp"

namespace broadside::view {
namespace {

constexpr int station_count = 8;
constexpr float station_angle = tau / station_count;
constexpr float glide_catch_up = 0.22F; ///< Each tick.
constexpr float label_gap = 8;          ///< From the plating, which leaves room for a reticle.
constexpr Point usual_words_size{38, 13};

// What a station costs: for each step from the usual place, and for each pixel that it hides.
constexpr int step_cost = 20;
constexpr int hull_cost = 3;
constexpr int badge_cost = 3;
constexpr int words_cost = 1;
/// Another station must be clear by this many pixels more, so that a label does not waver between two.
constexpr int reluctance = 2;

/// A ship as it is drawn: all that is within `radius` of the line from `centre - keel` to `centre + keel`.
struct Silhouette {
    Point centre;
    Spot keel;
    float radius = 0;

    Silhouette(const Moment& moment, ShipId ship) : radius(half_beam_of(moment.setup.hull(ship))) {
        const Stance stance = moment.stance(ship);
        centre = nearest(stance.position) - Point{0, freeboard};
        keel = direction(stance.heading) * (half_length_of(moment.setup.hull(ship)) - radius);
    }

    /// Where a label goes, to be just clear of her at an angle from its usual place.
    [[nodiscard]] Rect beside(Label label, float angle, Point size) const {
        const Spot out = direction(angle) * (label == Label::badge ? 1.0F : -1.0F);
        const float half_label = dot({std::abs(out.x), std::abs(out.y)}, spot_of(size)) / 2;
        return rect_round(centre + nearest(out * (std::abs(dot(keel, out)) + radius + label_gap + half_label)), size);
    }
};

struct Obstacle {
    Rect area;
    int cost = 0;
    ShipId hull_of = ShipId::none;
};

constexpr std::array hull_pieces{-1.0F, -0.33F, 0.33F, 1.0F};
using Obstacles = FixedList<Obstacle, wire::max_ships*(hull_pieces.size() + 2)>;

Obstacles hulls_in(const Moment& moment) {
    Obstacles hulls;
    for (const ShipId ship : moment.setup.ships()) {
        if (moment.above_water(ship)) {
            const Silhouette shape(moment, ship);
            const int side = nearest(2 * shape.radius) + 6;
            for (const float along : hull_pieces) {
                hulls.push_back(
                    {rect_round(shape.centre + nearest(shape.keel * along), {side, side}), hull_cost, ship});
            }
        }
    }
    return hulls;
}

/// `area_at` gives the label's place at a station. Stations run from -3 to 4, and 0 is the usual one.
int clearest_station(const Obstacles& obstacles, ShipId ship, int present, auto area_at) {
    const auto cost_of = [&](int station) {
        const Rect area = area_at(station).grown(station == present ? 0 : reluctance);
        int cost = std::abs(station) * step_cost;
        for (const Obstacle& obstacle : obstacles) {
            cost += obstacle.hull_of == ship ? 0 : intersection(area, obstacle.area).area() * obstacle.cost;
        }
        return cost;
    };
    int best = present;
    int least = cost_of(present);
    for (int station = 1 - station_count / 2; station <= station_count / 2 && least > 0; ++station) {
        if (const int cost = cost_of(station); cost < least) {
            best = station;
            least = cost;
        }
    }
    return best;
}

} // namespace

void LabelPlaces::observe(const Moment& moment) {
    Obstacles obstacles = hulls_in(moment);
    for (const Label label : {Label::badge, Label::words}) {
        for (const ShipId ship : moment.setup.ships()) {
            Orbit& orbit = orbits_[wire::index_of(ship)][static_cast<std::size_t>(label)];
            if (!(label == Label::badge ? moment.afloat(ship) : moment.above_water(ship))) {
                orbit = {};
                continue;
            }
            const Silhouette shape(moment, ship);
            const auto area_at = [&](int station) {
                return shape.beside(label, static_cast<float>(station) * station_angle,
                                    label == Label::badge ? badge_size : usual_words_size);
            };
            orbit.station = clearest_station(obstacles, ship, orbit.station, area_at);
            obstacles.push_back({area_at(orbit.station), label == Label::badge ? badge_cost : words_cost});
            orbit.before = orbit.latest;
            orbit.latest +=
                turn_between(orbit.latest, static_cast<float>(orbit.station) * station_angle) * glide_catch_up;
        }
    }
}

Rect LabelPlaces::place(const Pane& pane, const Moment& moment, ShipId ship, Label label, Point size) const {
    const Orbit& orbit = orbits_[wire::index_of(ship)][static_cast<std::size_t>(label)];
    const Silhouette shape(moment, ship);
    const Rect room = below_top_row(pane);
    const auto at = [&](float angle) { return shape.beside(label, angle, size).moved(pane.on_screen({})); };
    const auto slid_in = [&](Rect area) {
        return Rect{std::clamp(area.x, room.x, std::max(room.x, room.right() - size.x)),
                    std::clamp(area.y, room.y, std::max(room.y, room.bottom() - size.y)), size.x, size.y};
    };
    const Rect planned = at(mix(orbit.before, orbit.latest, moment.blend));
    if (room.holds(planned) && !overlaps_any(planned, pane.plates)) {
        return planned;
    }
    const Rect hull = box_round(pane, moment, ship);
    for (const Rect area : {planned, at(0), at(tau / 4), at(-tau / 4), at(tau / 2)}) {
        if (!overlap(slid_in(area), hull) && !overlaps_any(slid_in(area), pane.plates)) {
            return slid_in(area);
        }
    }
    return planned;
}

Rect box_round(const Pane& pane, const Moment& moment, ShipId ship) {
    const Silhouette shape(moment, ship);
    // In steps of two pixels, so that what hangs on the box does not fidget.
    const auto span = [&](float along) { return 4 * rounded_up((std::abs(along) + shape.radius + 3) / 2) + 1; };
    return rect_round(pane.on_screen(spot_of(shape.centre)), {span(shape.keel.x), span(shape.keel.y) + 2});
}

Rect below_top_row(const Pane& pane) {
    return intersection(pane.area.grown(-1), screen.moved({0, card_size.height + 3}));
}

} // namespace broadside::view
