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
    PinnedChart{{1, sea::Size::small, sea::Biome::tropic}, 0xd2e892890b46e589},
    PinnedChart{{2, sea::Size::small, sea::Biome::arctic}, 0x644c5942abc6e35c},
    PinnedChart{{3, sea::Size::small, sea::Biome::citadel}, 0xe531686d486097a6},
    PinnedChart{{4, sea::Size::medium, sea::Biome::tropic}, 0x8295167d605636f0},
    PinnedChart{{5, sea::Size::medium, sea::Biome::arctic}, 0xbb34d6eef57576c1},
    PinnedChart{{6, sea::Size::medium, sea::Biome::citadel}, 0xd88c788b839eb001},
    PinnedChart{{7, sea::Size::large, sea::Biome::tropic}, 0x5cb3c426be282fdf},
    PinnedChart{{8, sea::Size::large, sea::Biome::arctic}, 0x4a661b460c140551},
    PinnedChart{{9, sea::Size::large, sea::Biome::citadel}, 0xe434e0532216ab6b},
    PinnedChart{{10, sea::Size::huge, sea::Biome::tropic}, 0x85fc0c123f9e4f1d},
    PinnedChart{{11, sea::Size::huge, sea::Biome::arctic}, 0xe8ff911cf27078bb},
    PinnedChart{{12, sea::Size::huge, sea::Biome::citadel}, 0xddfc7bcc7a730ade},
};

inline std::uint64_t hash_of_chart(const sea::SeaSpec& spec) {
    return wire::checksum(sea::encode_chart(sea::generate(spec)));
}

} // namespace broadside::testing
