#include "view/scenery/sprites.hpp"

#include "view/gfx/sprite_sheet.hpp"

namespace broadside::view::scenery {

std::span<const Image> variants_of(Sprite kind) {
    static constexpr std::array names{
        "wave_",         "crown_",    "shrub_", "palm_",   "pine_",       "sapling_", "boulder_", "snowy_boulder_",
        "stack_",        "rock_tip_", "brash_", "wreck_",  "hut_",        "cabin_",   "column_",  "rubble_",
        "sunken_block_", "tower_",    "keep_",  "turret_", "lighthouse_", "banner_",  "gull_"};
    static_assert(names.size() == static_cast<std::size_t>(Sprite::gull) + 1);
    static const auto kinds = [] {
        std::array<std::vector<Image>, names.size()> sorted;
        for (const char* path : {"scenery/plants.txt", "scenery/shore.txt", "scenery/buildings.txt"}) {
            const SpriteSheet sheet = SpriteSheet::load(path);
            for (const auto& [name, image] : sheet.all()) {
                for (std::size_t index = 0; index < names.size(); ++index) {
                    if (name.starts_with(names[index])) {
                        sorted[index].push_back(image);
                    }
                }
            }
        }
        return sorted;
    }();
    return kinds[static_cast<std::size_t>(kind)];
}

} // namespace broadside::view::scenery
