#include "sea/generator/floes.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

/// A convex shape, cut from a square by straight breaks.
void freeze(Stamp& stamp, Cell centre, std::int32_t size, Random& random) {
    constexpr std::int32_t breaks = 6;
    const Angle first = any_angle(random);
    std::array<Vec, breaks> edges;
    for (std::int32_t edge = 0; edge < breaks; ++edge) {
        const Turn wobble = random.between(-degrees(16), degrees(16));
        const std::int32_t percent = edge % 3 == 0 ? random.between(90, 110) : random.between(58, 85);
        edges[static_cast<std::size_t>(edge)] =
            towards(first + edge * full_turn / breaks + wobble, cells(size) * percent / 200);
    }
    for (const Cell cell : Box::around(centre, size / 2 + 1).clipped(stamp.box())) {
        const Vec offset = centre_of(cell) - centre_of(centre);
        if (std::all_of(edges.begin(), edges.end(),
                        [&](Vec edge) { return dot(offset, edge) <= length_squared(edge); })) {
            stamp[cell] = Tile::ice;
        }
    }
}

} // namespace

Stamp floe(std::int32_t size, Random& random) {
    Stamp stamp(size + 4, size + 4);
    freeze(stamp, stamp.box().centre(), size, random);
    return stamp;
}

Stamp ice_pack(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    Angle course = any_angle(random);
    Cell centre = cell_towards(stamp.box().centre(), course, -size / 2 + 3);
    std::int32_t across = random.between(4, 8);
    for (std::int32_t length = 0; length < size;) {
        freeze(stamp, centre, across, random);
        const std::int32_t next = random.between(4, 8);
        const std::int32_t stride = (across + next) / 2 + 2;
        course += random.between(-degrees(35), degrees(35));
        centre = cell_towards(centre, course, stride);
        length += stride;
        across = next;
    }
    return stamp;
}

Stamp ice_ring(std::int32_t size, Random& random) {
    Stamp stamp = patch_for(size);
    const std::int32_t floes = size * 3 / 8;
    const Angle first = any_angle(random);
    for (std::int32_t made = 0; made < floes; ++made) {
        const std::int32_t radius = size / 2 + random.between(-1, 2);
        const std::int32_t across = random.between(5, 8);
        freeze(stamp, cell_towards(stamp.box().centre(), first + made * full_turn / floes, radius), across, random);
    }
    return stamp;
}

} // namespace broadside::sea
