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

void lay_centrepiece(Composer& composer, const Arena& arena, Biome biome, Random& random) {
    if (biome == Biome::citadel) {
        const std::int32_t width = std::min(arena.keep_clear.width(), 3 * arena.radius);
        const std::int32_t height = std::min(arena.keep_clear.height(), 3 * arena.radius);
        Mask keep_clear(width, height);
        for (const Cell cell : keep_clear.box()) {
            keep_clear[cell] = arena.keep_clear.at(cell - keep_clear.box().centre() + arena.middle);
        }
        composer.centre(citadel_among(keep_clear, random), true);
    } else if (!random.one_in(3)) {
        for (std::int32_t size = arena.radius * 2 / 3; size > 10; size -= 2) {
            if (composer.centre(lighthouse_isle(size, random), false)) {
                return;
            }
        }
    }
    composer.centre(lighthouse_isle(0, random), true);
}

void add(Composer& composer, const Ingredient& ingredient, std::int32_t area, Random& random) {
    const std::int32_t tenths =
        ingredient.zone == Zone::arena ? ingredient.count : ingredient.count * area / box_of(Size::small).area();
    const std::int32_t shrink = std::max(1, (ingredient.largest - ingredient.smallest) / 4);
    for (std::int32_t left = whole_count(tenths, random); left > 0; --left) {
        std::int32_t size = ingredient.largest - random.below(2 * shrink);
        while (size >= ingredient.smallest && !composer.place(ingredient.feature(size, random), ingredient.zone)) {
            size -= shrink;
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
    const std::int32_t screens = arena.keep_clear.box().area() / box_of(Size::small).area();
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
    const std::int32_t area = box_of(spec.size).area();
    // The landmark has first choice of places, and the currents the next.
    add(composer, recipe.front(), area, random);
    stir(composer, arena, sketch, random);
    for (const Ingredient& ingredient : recipe.subspan(1)) {
        add(composer, ingredient, area, random);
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
