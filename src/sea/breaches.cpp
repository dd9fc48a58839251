#include "sea/breaches.hpp"

#include "core/random.hpp"

namespace broadside::sea {

bool Breaches::broken(const Chart& chart, Cell cell) const {
    if (count_ == 0) {
        return false;
    }
    const auto index = chart.breakable_index(cell);
    return index && (bits_[*index / 8] >> (*index % 8) & 1) != 0;
}

Tile Breaches::tile_at(const Chart& chart, Cell cell) const {
    const Tile tile = chart.tiles().at(cell);
    return broken_form(tile) != tile && broken(chart, cell) ? broken_form(tile) : tile;
}

bool Breaches::shatter(const Chart& chart, Cell cell) {
    const auto index = chart.breakable_index(cell);
    if (!index || broken(chart, cell)) {
        return false;
    }
    bits_[*index / 8] |= static_cast<std::uint8_t>(1U << (*index % 8));
    digest_ += scramble(std::uint64_t{*index} + 1);
    ++count_;
    return true;
}

std::int32_t Breaches::blast(const Chart& chart, Vec centre, Distance radius) {
    const std::int32_t before = count_;
    for (const Cell cell : Box::around(cell_at(centre), radius / units_per_cell + 1).clipped(chart.box())) {
        if (within(centre_of(cell), centre, radius)) {
            shatter(chart, cell);
        }
    }
    return count_ - before;
}

} // namespace broadside::sea
