#include "view/scenery/mood.hpp"

namespace broadside::view::scenery {

const Shade& mood_of(sea::Biome biome) {
    using enum Colour;
    static constexpr Shade noon{};
    static constexpr Shade frost{
        {sea_shadow, polar_shadow}, {sea_deep, polar_deep}, {sea_open, polar_open},      {sea_shelf, polar_shelf},
        {sea_shallows, ice_keel},   {sea_lagoon, ice_side}, {sea_foam, ice_top},         {stone_shadow, steel_shadow},
        {stone_dark, steel_dark},   {stone, steel},         {stone_sunlit, steel_light}, {sand_dry, white},
        {sand_wet, steel_light}};
    static constexpr Shade moonlight{
        {sea_foam, sea_lagoon, sea_shallows, sea_shelf, sea_open, sea_deep, sea_shadow, polar_shadow},
        {grass_sunlit, grass, leaf, leaf_dark, leaf_shadow, navy},
        {stone_shadow, steel_shadow},
        {stone_dark, steel_dark},
        {stone, steel},
        {stone_sunlit, steel_light},
        {sand_dry, stone_sunlit},
        {sand_wet, stone},
        {earth, stone_dark},
        {timber, stone_shadow}};
    switch (biome) {
    case sea::Biome::arctic: return frost;
    case sea::Biome::citadel: return moonlight;
    case sea::Biome::tropic: break;
    }
    return noon;
}

} // namespace broadside::view::scenery
