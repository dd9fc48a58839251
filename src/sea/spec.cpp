#include "sea/spec.hpp"

namespace broadside::sea {
namespace {

template <class Value, std::size_t Count>
std::optional<Value> find_named(const std::array<Value, Count>& values, std::string_view name) {
    for (const Value value : values) {
        if (name_of(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view name_of(Size size) {
    constexpr std::array<std::string_view, all_sizes.size()> names{"small", "medium", "large", "huge"};
    return names[static_cast<std::size_t>(size)];
}

std::string_view name_of(Biome biome) {
    constexpr std::array<std::string_view, all_biomes.size()> names{"tropic", "arctic", "citadel"};
    return names[static_cast<std::size_t>(biome)];
}

std::optional<Size> size_named(std::string_view name) {
    return find_named(all_sizes, name);
}

std::optional<Biome> biome_named(std::string_view name) {
    return find_named(all_biomes, name);
}

Box box_of(Size size) {
    constexpr std::array boxes{Box{{}, 80, 45}, Box{{}, 160, 90}, Box{{}, 200, 125}, Box{{}, max_side, max_side}};
    return boxes[static_cast<std::size_t>(size)];
}

} // namespace broadside::sea
