#include "sea/generate.hpp"

#include "sea/generator/citadel.hpp"
#include "sea/generator/floes.hpp"
#include "sea/generator/isles.hpp"
#include "sea/generator/recipes.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::uint64_t sea_stream = 0x5ea00;

// Sizes in cells.
constexpr std::int32_t smallest_ring = 30;
constexpr std::int32_t largest_ring = 34;
constexpr std::int32_t smallest_cape = 9;
constexpr std::int32_t largest_cape = 24;

/// A count given in tenths, with the odd tenths left to chance.
std::int32_t whole_count(std::int32_t tenths, Random& random) {
    return (tenths + random.below(10)) / 10;
}

std::int32_t screenfuls(const Arena& arena) {
    return arena.keep_clear.box().area() / box_of(Size::small).area();
}

/// The lighthouse, on a cape of its own or inside whatever rings it.
void lay_centrepiece(Composer& composer, const Arena& arena, Biome biome, Random& random) {
    if (biome == Biome::citadel) {
        composer.lay_on_middle(central_citadel(arena, random));
    } else if (screenfuls(arena) > 1 && random.one_in(3)) {
        const Feature ring = biome == Biome::tropic ? atoll : ice_ring;
        composer.lay_on_middle(ring(random.between(smallest_ring, largest_ring), random));
    } else if (!random.one_in(4)) {
        for (std::int32_t size = std::min(arena.radius * 2 / 3, largest_cape); size >= smallest_cape; --size) {
            if (Stamp cape = lighthouse_isle(size, random); composer.fits_middle(cape)) {
                composer.lay_on_middle(std::move(cape));
                return;
            }
        }
    }
    composer.lay_on_middle(lighthouse_isle(0, random));
}

/// False if the sea filled up first.
bool add(Composer& composer, const Ingredient& ingredient, std::int32_t screens, Random& random) {
    const std::int32_t tenths = ingredient.tenths + ingredient.tenths_per_screen * screens;
    const std::int32_t shrink = std::max(1, (ingredient.largest - ingredient.smallest) / 4);
    for (std::int32_t left = whole_count(tenths, random); left > 0; --left) {
        std::int32_t size = ingredient.largest - random.below(2 * shrink);
        while (!composer.place(ingredient.feature(size, random), ingredient.zone)) {
            size -= shrink;
            if (size < ingredient.smallest) {
                return false;
            }
        }
    }
    return true;
}

std::vector<Cell> reserve_whirlpools(Composer& composer, const Arena& arena) {
    constexpr std::int32_t screens_each = 4;
    std::vector<Cell> whirlpools{arena.whirlpool};
    for (std::int32_t more = screenfuls(arena) / screens_each; more > 0; --more) {
        if (const auto whirlpool = composer.reserve_whirlpool()) {
            whirlpools.push_back(*whirlpool);
        }
    }
    return whirlpools;
}

/// An upwelling to feed each whirlpool and, on a sea with room for it, a river.
std::vector<Cell> find_springs(Composer& composer, const Arena& arena, const std::vector<Cell>& whirlpools) {
    std::vector<Cell> springs;
    for (const Cell whirlpool : whirlpools) {
        if (const auto spring = composer.find_spring(whirlpool)) {
            springs.push_back(*spring);
        }
    }
    if (const auto mouth = screenfuls(arena) > 1 ? composer.find_river_mouth() : std::nullopt) {
        springs.push_back(*mouth);
    }
    return springs;
}

/// Nothing if there was no room for its landmark.
std::optional<Sketch> sketch_sea(const SeaSpec& spec, const Arena& arena, Random& random) {
    Sketch sketch{.biome = spec.biome};
    std::copy(arena.spawns.begin(), arena.spawns.end(), sketch.spawns.begin());
    Composer composer(arena, random);
    lay_centrepiece(composer, arena, spec.biome, random);

    sketch.whirlpools = reserve_whirlpools(composer, arena);
    for (const Ingredient& ingredient : recipe_for(spec.biome)) {
        if (!add(composer, ingredient, screenfuls(arena), random) && ingredient.zone == Zone::landmark) {
            return std::nullopt;
        }
    }
    sketch.springs = find_springs(composer, arena, sketch.whirlpools);
    sketch.tiles = composer.tiles();
    return sketch;
}

} // namespace

Chart generate(const SeaSpec& spec) {
    const std::uint64_t kind =
        static_cast<std::uint64_t>(spec.size) * all_biomes.size() + static_cast<std::uint64_t>(spec.biome);
    Random random(spec.seed, sea_stream + kind);
    while (true) {
        const Arena arena = lay_out_arena(spec, random);
        if (auto sketch = sketch_sea(spec, arena, random); sketch && is_fair(arena, sketch->tiles)) {
            return survey(std::move(*sketch));
        }
    }
}

} // namespace broadside::sea
