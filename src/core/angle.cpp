#include "core/angle.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace broadside {
namespace {

// Both tables are worked out in integers, because the standard functions round differently from system to system.
constexpr int fraction_bits = 30;
constexpr std::int64_t one = std::int64_t{1} << fraction_bits;
constexpr std::int64_t half_pi = 1'686'629'713;

constexpr std::int64_t taylor_sine(Turn turn) {
    const std::int64_t x = half_pi * turn / quarter_turn;
    std::int64_t term = x;
    std::int64_t sum = 0;
    for (std::int64_t power = 1; term != 0; power += 2) {
        sum += term;
        term = -(term * x / one) * x / one / ((power + 1) * (power + 2));
    }
    return sum;
}

constexpr Turn sine_step = 16;
constexpr auto quarter_sines = [] {
    std::array<std::int32_t, quarter_turn / sine_step + 1> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
        table[i] = static_cast<std::int32_t>(taylor_sine(static_cast<Turn>(i) * sine_step));
    }
    return table;
}();

/// For each slope from 0 to 1, the first step of the sine table that is at least that steep.
constexpr std::int64_t slope_steps = 1024;
constexpr auto arctangents = [] {
    std::array<std::int16_t, slope_steps + 1> table{};
    std::size_t step = 0;
    for (std::size_t slope = 0; slope < table.size(); ++slope) {
        while (quarter_sines[step] * slope_steps <
               quarter_sines[quarter_sines.size() - 1 - step] * static_cast<std::int64_t>(slope)) {
            ++step;
        }
        table[slope] = static_cast<std::int16_t>(step * sine_step);
    }
    return table;
}();

Distance times_sine(Angle angle, Distance distance) {
    const Turn in_half = angle.raw % half_turn;
    const Turn in_quarter = std::min(in_half, half_turn - in_half);
    const std::int64_t sine = quarter_sines[static_cast<std::size_t>((in_quarter + sine_step / 2) / sine_step)];
    const auto rounded = static_cast<Distance>((sine * distance + one / 2) >> fraction_bits);
    return angle.raw < half_turn ? rounded : -rounded;
}

Turn arctangent(std::int64_t rise, std::int64_t run) {
    return arctangents[static_cast<std::size_t>((rise * slope_steps + run / 2) / run)];
}

} // namespace

Vec towards(Angle angle, Distance distance) {
    return {times_sine(angle, distance), -times_sine(angle + quarter_turn, distance)};
}

Angle angle_of(Vec v) {
    if (v == Vec{}) {
        return {};
    }
    const std::int64_t across = std::abs(v.x);
    const std::int64_t along = std::abs(v.y);
    const Turn off_axis = across <= along ? arctangent(across, along) : quarter_turn - arctangent(along, across);
    const Turn off_north = v.y <= 0 ? off_axis : half_turn - off_axis;
    return Angle{} + (v.x >= 0 ? off_north : -off_north);
}

} // namespace broadside
