#include "sea/generate.hpp"

#include "sea/generator/isles.hpp"
#include "sea/generator/recipes.hpp"
#include "sea/generator/ruins.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::uint64_t sea_stream = 0x5ea00;

/// A count given in tenths, with the odd tenths left to chance.
std::int32_t whole_count(std::int32_t tenths, Random& random) {
    return (tenths + random.below(10)) / 10;
}

std::int32_t screenfuls(const Arena& arena) {
    return arena.keep_clear.box().area() / box_of(Size::small).area();
}

Stamp central_citadel(const Arena& arena, Random& random) {
    const std::int32_t side = arena.radius * 11 / 4;
    Mask keep_clear(std::min(arena.keep_clear.width(), side), std::min(arena.keep_clear.height(), side));
    for (const Cell cell : keep_clear.box()) {
        keep_clear[cell] = arena.keep_clear.at(cell - keep_clear.box().centre() + arena.middle);
    }
    return citadel_among(keep_clear, random);
}

/// The lighthouse, on a cape of its own or inside whatever rings it.
void lay_centrepiece(Composer& composer, const Arena& arena, Biome biome, Random& random) {
    if (biome == Biome::citadel) {
        composer.lay_on_middle(central_citadel(arena, random));
    } else if (screenfuls(arena) > 1 && random.one_in(3)) {
        const Feature ring = biome == Biome::tropic ? atoll : ice_ring;
        composer.lay_on_middle(ring(random.between(30, 34), random));
    } else if (!random.one_in(4)) {
        for (std::int32_t size = std::min(arena.radius * 2 / 3, 24); size > 10; --size) {
            if (Stamp cape = lighthouse_isle(size, random); composer.fits_middle(cape)) {
                composer.lay_on_middle(std::move(cape));
                return;
            }
        }
    }
    composer.lay_on_middle(lighthouse_isle(0, random));
}

void add(Composer& composer, const Ingredient& ingredient, std::int32_t screens, Random& random) {
    const std::int32_t tenths = ingredient.tenths + ingredient.tenths_per_screen * screens;
    const std::int32_t shrink = std::max(1, (ingredient.largest - ingredient.smallest) / 4);
    for (std::int32_t left = whole_count(tenths, random); left > 0; --left) {
        std::int32_t size = ingredient.largest - random.below(2 * shrink);
        while (!composer.place(ingredient.feature(size, random), ingredient.zone)) {
            size -= shrink;
            if (size < ingredient.smallest) {
                return; // The sea is full, for features of this kind.
            }
        }
    }
}

/// A whirlpool near the fighting, with a spring not far off so that a race runs between them, and more further out.
void stir(Composer& composer, const Arena& arena, Sketch& sketch, Random& random) {
    const auto note = [](std::vector<Cell>& list, std::optional<Cell> cell) {
        if (cell) {
            list.push_back(*cell);
        }
        return cell;
    };
    const std::int32_t screens = screenfuls(arena);
    for (std::int32_t pair = 0; pair <= screens / 4; ++pair) {
        const std::int32_t nearest = pair == 0 ? 15 : arena.radius;
        const std::int32_t furthest = pair == 0 ? arena.radius + 2 : arena.keep_clear.width() / 2;
        const auto whirlpool = note(sketch.whirlpools, composer.reserve_pool(arena.middle, nearest, furthest));
        if (screens > 1 || !whirlpool || random.one_in(2)) {
            note(sketch.springs, composer.reserve_pool(whirlpool.value_or(arena.middle), 20, 28));
        }
    }
}

Sketch sketch_sea(const SeaSpec& spec, const Arena& arena, Random& random) {
    Sketch sketch{.biome = spec.biome};
    std::copy(arena.spawns.begin(), arena.spawns.end(), sketch.spawns.begin());
    Composer composer(arena, random);
    lay_centrepiece(composer, arena, spec.biome, random);

    const std::span<const Ingredient> recipe = recipe_for(spec.biome);

    // The landmark has first choice of places, and the currents the next.
    add(composer, recipe.front(), screenfuls(arena), random);
    stir(composer, arena, sketch, random);
    for (const Ingredient& ingredient : recipe.subspan(1)) {
        add(composer, ingredient, screenfuls(arena), random);
    }
    if (const auto mouth = composer.find_river_mouth()) {
        sketch.springs.push_back(*mouth);
    }
    sketch.tiles = composer.tiles();
    return sketch;
}

} // namespace

Chart generate(const SeaSpec& spec) {
    const std::uint64_t kind =
        static_cast<std::uint64_t>(spec.size) * all_biomes.size() + static_cast<std::uint64_t>(spec.biome);
    Random random(spec.seed, sea_stream + kind);
    while (true) {
        const Arena arena = lay_out_arena(spec.size, random);
        if (Sketch sketch = sketch_sea(spec, arena, random); is_fair(arena, sketch.tiles)) {
            return survey(std::move(sketch));
        }
    }
}

} // namespace broadside::sea
