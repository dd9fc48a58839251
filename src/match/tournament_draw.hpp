#pragma once

#include "world/setup.hpp"

namespace broadside::match {

/// The sets of matches that a tournament plays.
enum class Series : std::uint8_t {
    seats,   ///< Four ships of one class and skill.
    classes, ///< One of each class, at one skill.
    hard_against_normal,
    normal_against_easy,
    hard_against_circler,
    modes, ///< Mixed classes and skills, in every mode, with and without teams.
};

inline constexpr std::array all_series{Series::seats,
                                       Series::classes,
                                       Series::hard_against_normal,
                                       Series::normal_against_easy,
                                       Series::hard_against_circler,
                                       Series::modes};

/// Match `number` of a series. Each has a sea of its own, and the numbers run through every size and biome in turn.
world::Setup draw_bout(Series series, std::int32_t number, std::uint64_t seed);

} // namespace broadside::match
