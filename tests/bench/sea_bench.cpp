#include "sea/chart_file.hpp"
#include "sea/collision.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

using namespace broadside;
using namespace broadside::sea;

// A mean would hide the seeds that have to be drawn again, so each seed is timed by itself.
TEST_CASE("generating a sea, at the 99th percentile", "[sea]") {
    constexpr std::uint64_t seeds = 500;
    for (const Size size : all_sizes) {
        for (const Biome biome : all_biomes) {
            std::vector<double> milliseconds;
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                const std::clock_t start = std::clock();
                const Chart chart = generate({seed, size, biome});
                milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            }
            std::sort(milliseconds.begin(), milliseconds.end());
            fmt::print("{:6} {:7}  median {:5.1f} ms  99th percentile {:5.1f} ms\n", name_of(size), name_of(biome),
                       milliseconds[seeds / 2], milliseconds[seeds * 99 / 100]);
        }
    }
}

TEST_CASE("using a sea", "[sea]") {
    const Chart chart = generate({1, Size::medium, Biome::tropic});
    const Breaches none;
    const Vec open = chart.marks().spawns[0].position();
    const Vec ashore = centre_of(chart.marks().lighthouse) + Vec{cells(3), 0};
    const Vec half_keel{pixels(6), pixels(19)};

    const wire::Bytes huge = encode_chart(generate({1, Size::huge, Biome::citadel}));

    BENCHMARK("a shell's tick in open water") {
        return sweep(chart, none, open, open + Vec{100, 80}, shell_profile);
    };
    BENCHMARK("a hull in open water") {
        return contact(chart, none, {open - half_keel, open + half_keel, pixels(7)}, Draught::deep);
    };
    BENCHMARK("a hull aground") {
        return contact(chart, none, {ashore - half_keel, ashore + half_keel, pixels(7)}, Draught::deep);
    };
    BENCHMARK("a line of sight at gun range") {
        return in_sight(chart, none, open, open + towards(chart.marks().spawns[0].heading, pixels(160)));
    };
    BENCHMARK("decoding a huge chart") {
        return decode_chart(huge);
    };
}
