#include "view/gfx/palette.hpp"

namespace broadside::view {
namespace {

struct Swatch {
    std::string_view name;
    Rgb rgb;
};

constexpr std::array<Swatch, colour_count> swatches{{
    {"ink", {17, 16, 31}},
    {"navy", {29, 33, 57}},
    {"steel_shadow", {49, 57, 85}},
    {"steel_dark", {78, 89, 119}},
    {"steel", {118, 131, 158}},
    {"steel_light", {166, 178, 196}},
    {"steel_shine", {212, 221, 229}},
    {"white", {252, 251, 241}},
    {"sea_shadow", {22, 66, 122}},
    {"sea_deep", {26, 83, 143}},
    {"sea_open", {29, 94, 153}},
    {"sea_shelf", {34, 118, 169}},
    {"sea_shallows", {43, 152, 183}},
    {"sea_lagoon", {79, 191, 193}},
    {"sea_foam", {162, 230, 217}},
    {"polar_shadow", {22, 44, 68}},
    {"polar_deep", {29, 59, 85}},
    {"polar_open", {33, 68, 95}},
    {"polar_shelf", {46, 95, 123}},
    {"ice_keel", {76, 137, 165}},
    {"ice_side", {131, 185, 210}},
    {"ice_top", {188, 224, 237}},
    {"earth", {176, 128, 79}},
    {"sand_wet", {218, 181, 113}},
    {"sand_dry", {243, 223, 159}},
    {"timber", {108, 67, 50}},
    {"leaf_shadow", {21, 63, 58}},
    {"leaf_dark", {35, 106, 66}},
    {"leaf", {65, 147, 68}},
    {"grass", {114, 179, 76}},
    {"grass_sunlit", {174, 213, 99}},
    {"stone_shadow", {71, 61, 77}},
    {"stone_dark", {116, 101, 106}},
    {"stone", {163, 146, 131}},
    {"stone_sunlit", {208, 194, 166}},
    {"gold_dark", {185, 116, 28}},
    {"gold", {252, 198, 50}},
    {"gold_light", {255, 242, 164}},
    {"red_dark", {139, 31, 59}},
    {"red", {234, 70, 60}},
    {"red_light", {255, 144, 122}},
    {"mint_dark", {20, 134, 107}},
    {"mint", {69, 224, 160}},
    {"violet_dark", {130, 71, 173}},
    {"violet", {214, 143, 242}},
    {"violet_light", {245, 210, 255}},
    {"flame", {255, 134, 38}},
}};

} // namespace

const std::array<Rgb, colour_count>& palette() {
    static constexpr auto table = [] {
        std::array<Rgb, colour_count> colours;
        for (std::size_t index = 0; index < colour_count; ++index) {
            colours[index] = swatches[index].rgb;
        }
        return colours;
    }();
    return table;
}

std::optional<Colour> colour_named(std::string_view name) {
    for (std::size_t index = 0; index < colour_count; ++index) {
        if (swatches[index].name == name) {
            return static_cast<Colour>(index);
        }
    }
    return std::nullopt;
}

} // namespace broadside::view
