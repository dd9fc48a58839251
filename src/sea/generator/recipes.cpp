#include "sea/generator/recipes.hpp"

#include "sea/generator/citadel.hpp"
#include "sea/generator/floes.hpp"
#include "sea/generator/isles.hpp"
#include "sea/generator/ruins.hpp"

namespace broadside::sea {
namespace {

// clang-format off
constexpr std::array tropic_recipe{
    Ingredient{island_fort,    16, 26, Zone::landmark,  8,  0},
    Ingredient{breakwater,      9, 15, Zone::arena,     8,  0},
    Ingredient{island,         13, 32, Zone::arena,     4,  2},
    Ingredient{island,         20, 44, Zone::coast,    20,  3},
    Ingredient{sandbank,        7, 16, Zone::arena,    10,  0},
    Ingredient{reef_pass,      16, 26, Zone::arena,     5,  1},
    Ingredient{reef,            8, 15, Zone::arena,    10,  0},
    Ingredient{island_fort,    18, 26, Zone::anywhere,  0,  3},
    Ingredient{island,         18, 40, Zone::anywhere,  0,  7},
    Ingredient{fringed_island, 13, 22, Zone::anywhere,  5,  6},
    Ingredient{island,          8, 13, Zone::arena,    12,  1},
    Ingredient{island,         12, 22, Zone::coast,    10,  1},
    Ingredient{island,          9, 18, Zone::anywhere,  0,  8},
    Ingredient{reef,            8, 14, Zone::anywhere,  0,  5},
    Ingredient{skerry,          8, 13, Zone::anywhere,  3,  4},
};

constexpr std::array arctic_recipe{
    Ingredient{island_fort,    16, 22, Zone::landmark,  4,  0},
    Ingredient{ice_pack,       12, 26, Zone::arena,    12,  2},
    Ingredient{skerry,          8, 13, Zone::arena,    10,  0},
    Ingredient{island,         20, 44, Zone::coast,    20,  3},
    Ingredient{island,         13, 28, Zone::arena,     4,  1},
    Ingredient{floe,            5, 11, Zone::arena,    30,  3},
    Ingredient{island_fort,    18, 24, Zone::anywhere,  0,  1},
    Ingredient{island,         16, 36, Zone::anywhere,  0,  6},
    Ingredient{fringed_island, 12, 20, Zone::anywhere,  0,  4},
    Ingredient{ice_pack,       12, 28, Zone::anywhere,  0,  9},
    Ingredient{floe,            8, 14, Zone::coast,    15,  2},
    Ingredient{floe,            6, 11, Zone::anywhere,  5, 10},
    Ingredient{ice_pack,        8, 16, Zone::arena,    10,  0},
    Ingredient{floe,            4,  6, Zone::anywhere, 30,  8},
};

constexpr std::array citadel_recipe{
    Ingredient{citadel,        50, 70, Zone::anywhere, -8,  2},
    Ingredient{island_fort,    16, 22, Zone::arena,     6,  1},
    Ingredient{sunken_hall,     8, 12, Zone::arena,     4,  0},
    Ingredient{breakwater,      7, 16, Zone::arena,     8,  0},
    Ingredient{island_fort,    16, 24, Zone::coast,     8,  0},
    Ingredient{island,         20, 40, Zone::coast,    14,  3},
    Ingredient{reef,            8, 14, Zone::arena,     5,  1},
    Ingredient{island_fort,    18, 26, Zone::anywhere,  0,  4},
    Ingredient{island,         14, 30, Zone::anywhere,  0,  5},
    Ingredient{sunken_hall,     8, 12, Zone::anywhere,  2,  3},
    Ingredient{fringed_island, 12, 20, Zone::anywhere,  2,  6},
    Ingredient{breakwater,     10, 16, Zone::anywhere,  0,  2},
    Ingredient{island,          8, 15, Zone::anywhere,  5,  8},
    Ingredient{skerry,          8, 13, Zone::anywhere,  0,  3},
};
// clang-format on

} // namespace

std::span<const Ingredient> recipe_for(Biome biome) {
    switch (biome) {
    case Biome::tropic: return tropic_recipe;
    case Biome::arctic: return arctic_recipe;
    case Biome::citadel: return citadel_recipe;
    }
    return {};
}

} // namespace broadside::sea
