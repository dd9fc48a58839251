#pragma once

#include "wire/ids.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace broadside::view {

/// Every colour in the game. Light comes from the north-west, and nothing is ever blended.
enum class Colour : std::uint8_t {
    ink,
    navy,
    steel_shadow,
    steel_dark,
    steel,
    steel_light,
    steel_shine,
    white,
    sea_shadow,
    sea_deep,
    sea_open,
    sea_shelf,
    sea_shallows,
    sea_lagoon,
    sea_foam,
    polar_shadow,
    polar_deep,
    polar_open,
    polar_shelf,
    ice_keel,
    ice_side,
    ice_top,
    earth,
    sand_wet,
    sand_dry,
    timber,
    leaf_shadow,
    leaf_dark,
    leaf,
    grass,
    grass_sunlit,
    stone_shadow,
    stone_dark,
    stone,
    stone_sunlit,
    gold_dark,
    gold,
    gold_light,
    red_dark,
    red,
    red_light,
    mint_dark,
    mint,
    violet_dark,
    violet,
    violet_light,
    flame,
    clear = 255, ///< A hole in a sprite.
};

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

inline constexpr std::size_t colour_count = static_cast<std::size_t>(Colour::flame) + 1;

/// What each colour looks like, in the order of `Colour`.
const std::array<Rgb, colour_count>& palette();

/// The colour that sprite files call `name`, which is its name in `Colour`.
std::optional<Colour> colour_named(std::string_view name);

/// A swap of colours for other colours: how shadows, wakes and flashes are drawn without blending.
class Shade {
public:
    /// Each colour of a ramp becomes the next one. The last, and any colour in no ramp, stays as it is.
    constexpr Shade(std::initializer_list<std::initializer_list<Colour>> ramps = {}) {
        for (std::size_t index = 0; index < table_.size(); ++index) {
            table_[index] = static_cast<Colour>(index);
        }
        for (const auto& ramp : ramps) {
            for (const Colour* step = ramp.begin(); step + 1 < ramp.end(); ++step) {
                table_[static_cast<std::size_t>(step[0])] = step[1];
            }
        }
    }

    constexpr Colour operator()(Colour colour) const { return table_[static_cast<std::size_t>(colour)]; }

    /// This swap followed by `next`, which is another shade or any function from colour to colour.
    template <class Swap = Shade>
    [[nodiscard]] constexpr Shade then(const Swap& next) const {
        Shade both = *this;
        for (Colour& colour : both.table_) {
            colour = next(colour);
        }
        return both;
    }

private:
    std::array<Colour, 256> table_{};
};

inline constexpr Shade unshaded{};

/// One step down every ramp.
inline constexpr Shade darker = [] {
    using enum Colour;
    return Shade{{white, steel_light},
                 {steel_shine, steel_light, steel, steel_dark, steel_shadow, navy, ink},
                 {sea_foam, sea_lagoon, sea_shallows, sea_shelf, sea_deep, sea_shadow},
                 {sea_open, sea_shadow},
                 {ice_top, ice_side, ice_keel, polar_shelf, polar_deep, polar_shadow},
                 {polar_open, polar_shadow},
                 {sand_dry, sand_wet, earth, timber, stone_shadow},
                 {grass_sunlit, grass, leaf, leaf_dark, leaf_shadow},
                 {stone_sunlit, stone, stone_dark, stone_shadow, navy},
                 {gold_light, gold, gold_dark, timber},
                 {red_light, red, red_dark},
                 {mint, mint_dark, leaf_shadow},
                 {violet_light, violet, violet_dark},
                 {flame, red}};
}();

/// One step up the two water ramps. Land is left alone, so a wake or a ripple needs no mask.
inline constexpr Shade lighter = [] {
    using enum Colour;
    return Shade{{sea_shadow, sea_open, sea_shelf, sea_shallows, sea_lagoon, sea_foam, white},
                 {sea_deep, sea_shelf},
                 {polar_shadow, polar_open, polar_shelf, ice_keel, ice_side, ice_top, white},
                 {polar_deep, polar_shelf}};
}();

constexpr bool is_water(Colour colour) {
    return colour >= Colour::sea_shadow && colour <= Colour::ice_keel;
}

/// Three steps of one ramp, for anything that is lit from one side.
struct Tones {
    Colour dark{};
    Colour mid{};
    Colour light{};
};

/// A player's colours: gold, red, mint or violet. Steel for no ship.
constexpr Tones tones_of(wire::ShipId ship) {
    using enum Colour;
    switch (ship) {
    case wire::ShipId::one: return {gold_dark, gold, gold_light};
    case wire::ShipId::two: return {red_dark, red, red_light};
    case wire::ShipId::three: return {mint_dark, mint, sea_foam};
    case wire::ShipId::four: return {violet_dark, violet, violet_light};
    default: return {steel_dark, steel_light, steel_shine};
    }
}

} // namespace broadside::view
