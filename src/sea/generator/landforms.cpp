#include "sea/generator/landforms.hpp"

#include "sea/generator/isles.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

// In cells.
constexpr std::int32_t neck_side = 8;
constexpr std::int32_t broadest_lobe = 27;
constexpr std::int32_t narrowest_sound = 9; ///< A headland that would leave less water behind it goes on to the edge.
constexpr std::int32_t coast_stride = 5;
constexpr std::int32_t shallowest_coast = 13;
constexpr std::int32_t deepest_coast = 35;

/// The side of the largest lobe there, up to `wanted`, that keeps off what is taken.
std::int32_t side_that_fits(const Mask& taken, Cell centre, std::int32_t wanted) {
    const Box area = Box::around(centre, wanted / 2).clipped(taken.box());
    const auto nearest = nearest_cell(area, centre, [&](Cell cell) { return taken[cell] != 0; });
    return nearest ? std::min(wanted, 2 * square_root(spacing_squared(*nearest, centre)) + 1) : wanted;
}

/// The cell that far clockwise round the edge from the north-west corner.
Cell round_the_edge(const Box& box, std::int32_t way) {
    Cell cell = box.corner;
    for (std::size_t side = 0; way > 0; side = (side + 1) % square_steps.size()) {
        const std::int32_t leg = std::min(way, (side % 2 == 0 ? box.width : box.height) - 1);
        cell = cell + times(square_steps[side], leg);
        way -= leg;
    }
    return cell;
}

std::vector<Lobe> lobes_along_edge(const Box& edge, const Mask& taken, Random& random) {
    const std::int32_t start = random.below(2 * (edge.width + edge.height));
    const std::int32_t count = random.between(edge.width * 3 / 5, edge.width * 5 / 4) / coast_stride;
    std::vector<Lobe> lobes;
    for (std::int32_t made = 0; made < count; ++made) {
        const Cell centre = round_the_edge(edge, start + made * coast_stride);
        // Every third lobe may be a cape, and the coast tapers to its ends.
        const std::int32_t most = shallowest_coast + coast_stride * std::min(made + 1, count - made);
        const std::int32_t wanted = random.between(shallowest_coast, made % 3 == 0 ? deepest_coast : deepest_coast / 2);
        if (const std::int32_t side = side_that_fits(taken, centre, std::min(wanted, most)); side >= shallowest_coast) {
            lobes.push_back({centre, side});
        }
    }
    return lobes;
}

std::int32_t bulk_of(const std::vector<Lobe>& lobes) {
    std::int32_t bulk = 0;
    for (const Lobe& lobe : lobes) {
        bulk += lobe.side;
    }
    return bulk;
}

} // namespace

Stamp headland(const Arena& arena, std::int32_t reach, Random& random) {
    Stamp stamp(arena.open_water.width(), arena.open_water.height());
    std::vector<Lobe> lobes;
    Cell centre = cell_towards(arena.middle, arena.landward, 3);
    for (std::int32_t run = 3; stamp.box().grown(3).contains(centre);) {
        const std::int32_t wanted = std::min(neck_side + run * random.between(50, 100) / 100, broadest_lobe);
        const std::int32_t side = std::max(neck_side, side_that_fits(arena.open_water, centre, wanted));
        lobes.push_back({centre, side});
        if (run + side / 2 >= reach && stamp.box().grown(-side / 2 - narrowest_sound).contains(centre)) {
            break;
        }
        const Angle course = arena.landward + random.between(-degrees(35), degrees(35));
        centre = cell_towards(centre, course, side / 3 + 1);
        run += side / 3 + 1;
    }
    raise_island(stamp, lobes, random);
    raise_lighthouse(stamp, arena.middle, random);
    return stamp;
}

Stamp mainland(const Box& sea, const Mask& taken, Random& random) {
    constexpr std::int32_t tries = 3;
    std::vector<Lobe> best;
    for (std::int32_t tried = 0; tried < tries; ++tried) {
        if (std::vector<Lobe> lobes = lobes_along_edge(sea, taken, random); bulk_of(lobes) > bulk_of(best)) {
            best = std::move(lobes);
        }
    }
    Stamp stamp(taken.width(), taken.height());
    raise_island(stamp, best, random);
    return stamp;
}

} // namespace broadside::sea
