#include "sea/survey/river.hpp"

#include "core/random.hpp"

#include <algorithm>
#include <cstdlib>

namespace broadside::sea {
namespace {

constexpr std::int32_t river_legs = std::tuple_size_v<River> - 1;
constexpr std::int32_t widest_swing = 2;     ///< In fifths of the way from end to end.
constexpr std::int32_t mouth_legs = 3;       ///< These may be close under the shore.
constexpr std::int32_t ample_clearance = 32; ///< Pixels. A course gains nothing by having more.
constexpr std::int32_t worth_of_a_swing = 12;

/// A cubic Bézier curve.
struct Curve {
    std::array<Vec, 4> handles;

    [[nodiscard]] Vec at(std::int32_t leg) const {
        const std::int32_t rest = river_legs - leg;
        // Measured from the first handle, which keeps the sum small.
        const Vec sum = (handles[1] - handles[0]) * (3 * rest * rest * leg) +
                        (handles[2] - handles[0]) * (3 * rest * leg * leg) +
                        (handles[3] - handles[0]) * (leg * leg * leg);
        return handles[0] + sum / (river_legs * river_legs * river_legs);
    }
};

Curve curve_between(Vec from, Vec to, std::int32_t first_swing, std::int32_t second_swing) {
    const Vec line = to - from;
    const Vec aside = Vec{-line.y, line.x} / 5;
    return {{from, from + line / 3 + aside * first_swing, to - line / 3 + aside * second_swing, to}};
}

/// Nothing if it runs aground.
std::optional<std::int32_t> water_along(const Curve& curve, const Clearance& clearance) {
    std::int32_t water = 0;
    for (std::int32_t leg = 1; leg < river_legs; ++leg) {
        const std::int32_t here = clearance.at(cell_at(curve.at(leg)));
        if (here < (leg <= mouth_legs ? 1 : fairway)) {
            return std::nullopt;
        }
        water += std::min(here, ample_clearance);
    }
    return water;
}

} // namespace

std::optional<River> river_from(Cell spring, std::span<const Cell> whirlpools, const Clearance& clearance) {
    const auto nearest = std::min_element(whirlpools.begin(), whirlpools.end(), [&](Cell a, Cell b) {
        return spacing_squared(a, spring) < spacing_squared(b, spring);
    });
    if (nearest == whirlpools.end() || !within_cells(*nearest, spring, longest_river)) {
        return std::nullopt;
    }
    // In open water many courses are as good as each other, and not every river should take the same one.
    Random whim(static_cast<std::uint64_t>(spring.y * max_side + spring.x));
    std::optional<Curve> best;
    std::int32_t best_merit = 0;
    for (const auto [first, second] : Box::around({}, widest_swing)) {
        const Curve curve = curve_between(centre_of(spring), centre_of(*nearest), first, second);
        const std::int32_t appeal = whim.below(1 + worth_of_a_swing * (std::abs(first) + std::abs(second)));
        if (const auto water = water_along(curve, clearance); water && *water + appeal > best_merit) {
            best = curve;
            best_merit = *water + appeal;
        }
    }
    if (!best) {
        return std::nullopt;
    }
    River river;
    for (std::size_t leg = 0; leg < river.size(); ++leg) {
        river[leg] = best->at(static_cast<std::int32_t>(leg));
    }
    return river;
}

Distance length_of(const River& river) {
    Distance sum = 0;
    for (std::size_t leg = 1; leg < river.size(); ++leg) {
        sum += length(river[leg] - river[leg - 1]);
    }
    return sum;
}

} // namespace broadside::sea
