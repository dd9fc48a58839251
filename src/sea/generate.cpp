#include "sea/generate.hpp"

#include "sea/generator/citadel.hpp"
#include "sea/generator/floes.hpp"
#include "sea/generator/isles.hpp"
#include "sea/generator/landforms.hpp"
#include "sea/generator/pockets.hpp"
#include "sea/generator/recipes.hpp"
#include "sea/generator/springs.hpp"
#include "sea/materials.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::uint64_t sea_stream = 0x5ea00;

/// What the lighthouse stands on, or inside.
enum class Centrepiece : std::uint8_t { islet, cape, headland, ring, citadel };

/// What sets one sea apart from the next. It is drawn once, or the kinds that are hard to fit would seldom be seen.
struct Character {
    Centrepiece centrepiece = Centrepiece::islet;
    bool has_mainland = false;
};

Character draw_character(Biome biome, Random& random) {
    using enum Centrepiece;
    constexpr std::array natural{islet, cape, cape, headland, headland, ring};
    const Centrepiece centrepiece = biome == Biome::citadel ? citadel : natural[random.index(natural.size())];
    return {centrepiece, random.one_in(2)};
}

/// A count given in tenths, with the odd tenths left to chance.
std::int32_t whole_count(std::int32_t tenths, Random& random) {
    return (tenths + random.below(10)) / 10;
}

std::int32_t screenfuls(const Arena& arena) {
    return arena.keep_clear.box().area() / box_of(Size::small).area();
}

void lay_centrepiece(Composer& composer, const Arena& arena, Centrepiece centrepiece, Biome biome, Random& random) {
    constexpr std::int32_t least_ring = 24;
    constexpr std::int32_t most_ring = 34;
    switch (centrepiece) {
    case Centrepiece::cape: composer.lay_across_lanes(headland(arena, arena.radius / 2, random), {}); return;
    case Centrepiece::headland: composer.lay_across_lanes(headland(arena, arena.radius * 5 / 4, random), {}); return;
    case Centrepiece::ring: {
        const Feature ring = biome == Biome::tropic ? atoll : ice_ring;
        composer.lay_on_middle(ring(std::clamp(arena.radius, least_ring, most_ring), random));
        break;
    }
    case Centrepiece::citadel: composer.lay_on_middle(central_citadel(arena, random)); break;
    case Centrepiece::islet: break;
    }
    composer.lay_on_middle(lighthouse_islet(random));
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

/// Nothing if there was no room for its landmark.
std::optional<Sketch> sketch_land(const Arena& arena, Biome biome, Character character, Random& random) {
    constexpr std::int32_t screens_per_whirlpool = 4;
    Composer composer(arena, random);
    lay_centrepiece(composer, arena, character.centrepiece, biome, random);
    for (std::int32_t more = screenfuls(arena) / screens_per_whirlpool; more > 0; --more) {
        composer.reserve_whirlpool();
    }
    bool mainland_is_due = character.has_mainland;
    for (const Ingredient& ingredient : recipe_for(biome)) {
        if (ingredient.zone == Zone::coast && std::exchange(mainland_is_due, false)) {
            composer.lay_in_free_water(mainland(arena.sea, composer.taken(), random));
        }
        if (!add(composer, ingredient, screenfuls(arena), random) && ingredient.zone == Zone::landmark) {
            return std::nullopt;
        }
    }
    Sketch sketch{.biome = biome, .tiles = composer.tiles(), .whirlpools = composer.whirlpools()};
    std::copy(arena.spawns.begin(), arena.spawns.end(), sketch.spawns.begin());
    silt_up_pockets(sketch.tiles, biome == Biome::arctic ? Tile::ice : Tile::land, arena.keep_clear, random);
    return sketch;
}

} // namespace

Chart generate(const SeaSpec& spec) {
    const std::uint64_t kind =
        static_cast<std::uint64_t>(spec.size) * all_biomes.size() + static_cast<std::uint64_t>(spec.biome);
    Random random(spec.seed, sea_stream + kind);
    const Character character = draw_character(spec.biome, random);
    while (true) {
        const Arena arena = lay_out_arena(spec, random);
        std::optional<Sketch> sketch = sketch_land(arena, spec.biome, character, random);
        if (!sketch) {
            continue;
        }
        const Clearance clearance = clearance_of(sketch->tiles);
        sketch->springs = find_springs(arena, clearance, sketch->whirlpools, random);
        if (!sketch->springs.empty() && is_fair(arena, clearance)) {
            return survey(std::move(*sketch));
        }
    }
}

} // namespace broadside::sea
