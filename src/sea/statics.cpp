#include "sea/statics.hpp"

#include <numeric>

namespace broadside::sea {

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
    for (std::size_t block = 0; block + 1 < index.size(); ++block) {
        if (index[block] == index[block + 1]) {
            continue;
        }
        const Box box = StaticBlocks::box(block, width);
        if (box.clipped(area).area() == 0) {
            continue;
        }
        for (const Record& record : std::span(records).subspan(index[block], index[block + 1] - index[block])) {
            if (const Cell cell = box.corner + Cell{record.place >> 4, record.place & 0xf}; area.contains(cell)) {
                found.push_back({record.graphic, cell, record.z, record.hue});
            }
        }
    }
    return found;
}

} // namespace broadside::sea
