#pragma once

#include "sea/chart_file.hpp"
#include "sea/generate.hpp"
#include "wire/checksum.hpp"

#include <array>

namespace broadside::testing {

struct PinnedChart {
    sea::SeaSpec spec;
    std::uint64_t hash = 0;
};

/// One for each size and biome. They change with the generator, and never with the compiler or processor.
inline constexpr std::array pinned_charts{
    PinnedChart{{1, sea::Size::small, sea::Biome::tropic}, 0x095c3ea2f181b56e},
    PinnedChart{{2, sea::Size::small, sea::Biome::arctic}, 0xae9345f8cc93e2ea},
    PinnedChart{{3, sea::Size::small, sea::Biome::citadel}, 0x9d2c3227620d557b},
    PinnedChart{{4, sea::Size::medium, sea::Biome::tropic}, 0x3a6af05d9dc1eecb},
    PinnedChart{{5, sea::Size::medium, sea::Biome::arctic}, 0x95855d1f4aacc102},
    PinnedChart{{6, sea::Size::medium, sea::Biome::citadel}, 0x819cd3a71ba4ad8c},
    PinnedChart{{7, sea::Size::large, sea::Biome::tropic}, 0xc02df670ed37b6d1},
    PinnedChart{{8, sea::Size::large, sea::Biome::arctic}, 0x6211cb8049ffc7b3},
    PinnedChart{{9, sea::Size::large, sea::Biome::citadel}, 0xcead0993ce1887c5},
    PinnedChart{{10, sea::Size::huge, sea::Biome::tropic}, 0x009363052bea186a},
    PinnedChart{{11, sea::Size::huge, sea::Biome::arctic}, 0xf104edae8b308a14},
    PinnedChart{{12, sea::Size::huge, sea::Biome::citadel}, 0x0ea4ac5c57a53121},
};

inline std::uint64_t hash_of_chart(const sea::SeaSpec& spec) {
    return wire::checksum(sea::encode_chart(sea::generate(spec)));
}

} // namespace broadside::testing
