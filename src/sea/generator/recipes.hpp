#pragma once

#include "sea/generator/composer.hpp"

namespace broadside::sea {

struct Ingredient {
    Feature feature = nullptr;
    std::int32_t smallest = 0; ///< In cells. One that does not fit is tried again smaller, down to this.
    std::int32_t largest = 0;
    Zone zone = Zone::anywhere;
    std::int32_t tenths = 0;            ///< Of a feature, on any sea. Below zero keeps it off the smaller ones.
    std::int32_t tenths_per_screen = 0; ///< More, for each screenful of sea.
};

/// What goes into a sea of that biome, in the order that it is laid.
std::span<const Ingredient> recipe_for(Biome biome);

} // namespace broadside::sea
