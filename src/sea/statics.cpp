#include "sea/statics.hpp"

#include <numeric>

namespace broadside::sea {
namespace {

constexpr std::int32_t block_side = StaticBlocks::box(0, 1).width;

} // namespace

Statics Statics::build(const Box& chart, std::span<const Static> statics) {
    Statics built{.width = chart.width};
    built.index.resize(StaticBlocks::count(chart.width, chart.height) + 1);
    for (const Static& item : statics) {
        ++built.index[StaticBlocks::holding(item.cell, chart.width) + 1];
    }
    std::partial_sum(built.index.begin(), built.index.end(), built.index.begin());

    built.records.resize(statics.size());
    std::vector<std::uint32_t> next = built.index;
    for (const Static& item : statics) {
        const std::size_t block = StaticBlocks::holding(item.cell, chart.width);
        const Cell inside = item.cell - StaticBlocks::box(block, chart.width).corner;
        const auto place = static_cast<std::uint8_t>(inside.x << 4 | inside.y);
        built.records[next[block]++] = {item.graphic, place, item.z, item.hue};
    }
    return built;
}

std::vector<Static> Statics::within(const Box& area) const {
    std::vector<Static> found;
    if (records.empty()) {
        return found;
    }
    const auto blocks = static_cast<std::int32_t>(index.size()) - 1;
    const std::int32_t across = blocks_along(width, block_side);
    const Box inside = area.clipped({{}, across * block_side, blocks / across * block_side});
    if (inside.area() == 0) {
        return found;
    }
    const auto block_of = [](Cell cell) { return Cell{cell.x / block_side, cell.y / block_side}; };
    for (const Cell place : Box::spanning(block_of(inside.corner), block_of(inside.last()))) {
        const Cell corner{place.x * block_side, place.y * block_side};
        const std::size_t block = StaticBlocks::holding(corner, width);
        for (const Record& record : std::span(records).subspan(index[block], index[block + 1] - index[block])) {
            if (const Cell cell = corner + Cell{record.place >> 4, record.place & 0xf}; area.contains(cell)) {
                found.push_back({record.graphic, cell, record.z, record.hue});
            }
        }
    }
    return found;
}

} // namespace broadside::sea
