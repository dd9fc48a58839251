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
    PinnedChart{{1, sea::Size::small, sea::Biome::tropic}, 0xbb90e6ff1086d8f5},
    PinnedChart{{2, sea::Size::small, sea::Biome::arctic}, 0xb64e3b7e5959fb52},
    PinnedChart{{3, sea::Size::small, sea::Biome::citadel}, 0xa002913d24a7d75f},
    PinnedChart{{4, sea::Size::medium, sea::Biome::tropic}, 0x82d9bb0d7070e9ea},
    PinnedChart{{5, sea::Size::medium, sea::Biome::arctic}, 0x95855d1f4aacc102},
    PinnedChart{{6, sea::Size::medium, sea::Biome::citadel}, 0xc5beeaf472779c96},
    PinnedChart{{7, sea::Size::large, sea::Biome::tropic}, 0x27f7b36ca1b2ca8f},
    PinnedChart{{8, sea::Size::large, sea::Biome::arctic}, 0x0df9be5f9b103c1f},
    PinnedChart{{9, sea::Size::large, sea::Biome::citadel}, 0x2d61c6dfe9b2b353},
    PinnedChart{{10, sea::Size::huge, sea::Biome::tropic}, 0xe8d4284d26fe0308},
    PinnedChart{{11, sea::Size::huge, sea::Biome::arctic}, 0x74fe74efab3f0be5},
    PinnedChart{{12, sea::Size::huge, sea::Biome::citadel}, 0x00090793180e1129},
};

inline std::uint64_t hash_of_chart(const sea::SeaSpec& spec) {
    return wire::checksum(sea::encode_chart(sea::generate(spec)));
}

} // namespace broadside::testing
