#include "sea/generator/recipes.hpp"

#include "sea/generator/isles.hpp"
#include "sea/generator/ruins.hpp"

namespace broadside::sea {
namespace {

constexpr std::array tropic_recipe{
    Ingredient{island_fort, 16, 26, Zone::arena, 10},   Ingredient{breakwater, 10, 16, Zone::arena, 7},
    Ingredient{reef, 8, 15, Zone::arena, 10},           Ingredient{island, 14, 38, Zone::anywhere, 14},
    Ingredient{reef_pass, 16, 24, Zone::arena, 5},      Ingredient{sandbank, 8, 16, Zone::arena, 8},
    Ingredient{island_fort, 18, 26, Zone::anywhere, 3}, Ingredient{fringed_island, 14, 22, Zone::anywhere, 8},
    Ingredient{island, 8, 20, Zone::anywhere, 14},      Ingredient{island, 7, 11, Zone::arena, 10},
    Ingredient{reef, 8, 14, Zone::anywhere, 6},         Ingredient{skerry, 5, 7, Zone::anywhere, 6},
};

constexpr std::array arctic_recipe{
    Ingredient{island_fort, 16, 22, Zone::arena, 3},
    Ingredient{ice_pack, 12, 26, Zone::arena, 16},
    Ingredient{island, 14, 36, Zone::anywhere, 14},
    Ingredient{floe, 5, 10, Zone::arena, 25},
    Ingredient{skerry, 5, 7, Zone::arena, 8},
    Ingredient{island_fort, 18, 24, Zone::anywhere, 1},
    Ingredient{fringed_island, 12, 20, Zone::anywhere, 5},
    Ingredient{ice_pack, 12, 28, Zone::anywhere, 10},
    Ingredient{island, 8, 16, Zone::anywhere, 6},
    Ingredient{floe, 4, 11, Zone::anywhere, 30},
};

constexpr std::array citadel_recipe{
    Ingredient{citadel, 44, 64, Zone::anywhere, 2},        Ingredient{island_fort, 16, 26, Zone::anywhere, 6},
    Ingredient{breakwater, 10, 18, Zone::arena, 10},       Ingredient{island, 14, 30, Zone::anywhere, 8},
    Ingredient{sunken_hall, 8, 12, Zone::anywhere, 8},     Ingredient{reef, 8, 14, Zone::arena, 8},
    Ingredient{fringed_island, 12, 20, Zone::anywhere, 6}, Ingredient{breakwater, 10, 18, Zone::anywhere, 4},
    Ingredient{island, 7, 14, Zone::anywhere, 10},         Ingredient{skerry, 5, 7, Zone::anywhere, 4},
};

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
