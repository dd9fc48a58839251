#include "world/hull.hpp"

#include <algorithm>

namespace broadside::world {
namespace {

constexpr std::array torpedo_boat_turrets{Mount{pixels(6)}};
constexpr std::array destroyer_turrets{Mount{pixels(10)}, Mount{pixels(-12)}};
constexpr std::array cruiser_turrets{Mount{pixels(13)}, Mount{pixels(-15)}};
constexpr std::array battleship_turrets{Mount{pixels(17)}, Mount{pixels(8)}, Mount{pixels(-19)}};

/// Sizes are in pixels. `inner` is the four bulkheads between bow and stern.
constexpr Hull shape(std::int32_t length, std::int32_t beam, std::span<const Mount> turrets,
                     std::array<std::int32_t, 4> inner) {
    const Distance bow = pixels(length) / 2;
    return {.length = pixels(length),
            .beam = pixels(beam),
            .turrets = turrets,
            .tube = bow - pixels(beam) / 2,
            .bulkheads = {bow, pixels(inner[0]), pixels(inner[1]), pixels(inner[2]), pixels(inner[3]), -bow}};
}

constexpr std::array hulls{
    shape(26, 8, torpedo_boat_turrets, {5, 1, -6, -9}),
    shape(34, 10, destroyer_turrets, {7, 1, -8, -13}),
    shape(44, 12, cruiser_turrets, {9, 1, -11, -17}),
    shape(54, 14, battleship_turrets, {6, -2, -14, -21}),
};

static_assert(std::all_of(hulls.begin(), hulls.end(), [](const Hull& h) { return h.length <= 2 * max_hull_reach; }));

Vec nearest_on(const Keel& keel, Vec point) {
    const Vec along = keel.bow - keel.stern;
    const std::int64_t reached = dot(point - keel.stern, along);
    const std::int64_t whole = length_squared(along);
    if (reached <= 0) {
        return keel.stern;
    }
    return reached >= whole ? keel.bow : keel.stern + scaled(along, reached, whole);
}

bool lines_cross(const Keel& a, const Keel& b) {
    const auto straddles = [](const Keel& line, const Keel& other) {
        const Vec along = line.bow - line.stern;
        return (cross(along, other.stern - line.stern) < 0) != (cross(along, other.bow - line.stern) < 0);
    };
    return straddles(a, b) && straddles(b, a);
}

Vec middle_of(const Keel& keel) {
    return (keel.stern + keel.bow) / 2;
}

} // namespace

const Hull& hull_of(ShipClass ship_class) {
    return hulls[static_cast<std::size_t>(ship_class)];
}

Vec point_on(Pose pose, Distance forward, Distance starboard) {
    const Vec on_keel = pose.position + towards(pose.heading, forward);
    return starboard == 0 ? on_keel : on_keel + towards(pose.heading + quarter_turn, starboard);
}

Vec compartment_centre(const Hull& hull, Pose pose, std::size_t compartment) {
    const std::size_t section = compartment % compartments_a_side;
    const Distance forward = (hull.bulkheads[section] + hull.bulkheads[section + 1]) / 2;
    return point_on(pose, forward, side_of(compartment) == Side::port ? -hull.beam / 4 : hull.beam / 4);
}

std::size_t compartment_at(const Hull& hull, Pose pose, Vec point) {
    constexpr Distance unit = 1024;
    const Vec ahead = towards(pose.heading, unit);
    const Vec offset = point - pose.position;
    const std::int64_t forward = dot(ahead, offset) / unit;
    std::size_t section = 0;
    while (section + 1 < compartments_a_side && forward < hull.bulkheads[section + 1]) {
        ++section;
    }
    return compartment_of(static_cast<CompartmentKind>(section),
                          cross(ahead, offset) > 0 ? Side::starboard : Side::port);
}

Keel keel_of(const Hull& hull, Pose pose) {
    const Vec half = towards(pose.heading, (hull.length - hull.beam) / 2);
    return {pose.position - half, pose.position + half, hull.beam / 2};
}

bool touches(const Keel& keel, Vec point, Distance margin) {
    return within(nearest_on(keel, point), point, keel.radius + margin);
}

std::optional<Contact> contact_between(const Keel& first, const Keel& second) {
    struct Gap {
        Vec on_first;
        Vec on_second;
    };
    // Lines that do not cross are nearest at an end of one of them.
    const Gap gap =
        std::min({Gap{first.bow, nearest_on(second, first.bow)}, Gap{first.stern, nearest_on(second, first.stern)},
                  Gap{nearest_on(first, second.bow), second.bow}, Gap{nearest_on(first, second.stern), second.stern}},
                 [](const Gap& a, const Gap& b) {
                     return length_squared(a.on_first - a.on_second) < length_squared(b.on_first - b.on_second);
                 });
    const Distance reach = first.radius + second.radius;
    const Vec point = (gap.on_first + gap.on_second) / 2;
    const Vec apart = gap.on_first - gap.on_second;
    if (apart == Vec{} || lines_cross(first, second)) {
        const Vec away = middle_of(first) - middle_of(second);
        return Contact{point, with_length(away == Vec{} ? Vec{1, 0} : away, reach)};
    }
    if (!within(apart, {}, reach)) {
        return std::nullopt;
    }
    // Two units more, so that rounding never leaves the escape without a direction.
    return Contact{point, with_length(apart, reach - length(apart) + 2)};
}

} // namespace broadside::world
