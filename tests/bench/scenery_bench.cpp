#include "sea/generate.hpp"
#include "support/catch.hpp"
#include "view/scenery/overview.hpp"
#include "view/scenery/scenery.hpp"
#include "view/scenery/storm.hpp"

#include <string>

namespace broadside::view {
namespace {

TEST_CASE("Scenery", "[scenery]") {
    const sea::Biome biome = GENERATE(from_range(sea::all_biomes));
    const std::string in_biome = ", " + std::string(sea::name_of(biome));
    const sea::Chart small = sea::generate({1, sea::Size::small, biome});
    const sea::Chart huge = sea::generate({1, sea::Size::huge, biome});
    Image frame(screen.width, screen.height);
    Scenery scenery(small);
    float seconds = 0;

    BENCHMARK("scenery: a frame of four views" + in_biome) {
        seconds += 0.016F;
        for (const Point corner : {Point{0, 0}, Point{320, 0}, Point{0, 180}, Point{320, 180}}) {
            const Canvas quarter = Canvas(frame).part({corner.x, corner.y, 320, 180});
            scenery.draw(quarter, corner, seconds, {});
            scenery.draw_overhead(quarter, corner, seconds);
        }
    };
    BENCHMARK("scenery: painting a whole screen from nothing" + in_biome) {
        Scenery(small).draw(frame, {}, 0, {});
    };
    BENCHMARK("scenery: the same in a hurry" + in_biome) {
        Scenery fresh(small);
        fresh.hurry();
        fresh.draw(frame, {}, 0, {});
    };

    sea::Breaches broken;
    if (!small.breakables().empty()) {
        broken.blast(small, centre_of(small.breakables().front()), pixels(10));
    }
    bool mended = false;
    BENCHMARK("scenery: a frame in which something breaks" + in_biome) {
        mended = !mended;
        scenery.draw(frame, {}, 0, mended ? sea::Breaches{} : broken);
    };
    BENCHMARK("scenery: surveying a huge sea" + in_biome) {
        return Scenery(huge);
    };
    BENCHMARK("scenery: the overview of a huge sea" + in_biome) {
        return overview_of(huge, 200, 112);
    };
}

TEST_CASE("The storm", "[scenery]") {
    Image frame(screen.width, screen.height, Colour::sea_deep);
    BENCHMARK("scenery: a storm over most of the screen") {
        draw_storm(frame, {}, 1, {spot_of(screen.centre()), 150});
    };
}

} // namespace
} // namespace broadside::view
