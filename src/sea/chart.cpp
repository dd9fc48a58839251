#include "sea/chart.hpp"

#include "sea/route.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broadside::sea {
namespace {

Neighbourhood neighbourhood_of(const Grid<Level>& levels, Cell cell) {
    const auto at = [&](std::int32_t east, std::int32_t south) {
        return levels.at(cell + Cell{east, south}, Level::closed);
    };
    return {at(-1, -1), at(0, -1), at(1, -1), at(-1, 0), at(0, 0), at(1, 0), at(-1, 1), at(0, 1), at(1, 1)};
}

/// Non-zero where the surface may slope. Most of the sea is calm, and this is far quicker than working that out.
Grid<std::uint8_t> stirred_cells(const Grid<Level>& levels) {
    Grid<std::uint8_t> stirred(levels.width(), levels.height());
    for (const Cell cell : levels.box()) {
        if (levels[cell] != Level::calm && levels[cell] != Level::closed) {
            for (const Cell neighbour : Box::around(cell, 1).clipped(levels.box())) {
                stirred[neighbour] = 1;
            }
        }
    }
    return stirred;
}

/// Clearance is measured from a cell's centre and may be a little generous. This holds anywhere in the cell.
std::uint8_t assured_room(std::uint8_t clearance) {
    return static_cast<std::uint8_t>(std::max(0, clearance * 14 / 15 - pixels_per_cell));
}

} // namespace

Chart::Chart(Sections sections) : sections_(std::move(sections)), currents_(width(), height()) {
    const Grid<std::uint8_t> stirred = stirred_cells(levels());
    Grid<std::uint8_t> obstacles(width(), height());
    for (const Cell cell : box()) {
        bool in_the_way = terrain().ground_at(cell).height > deepest_keel;
        bool breakable = false;
        for (const Solid solid : terrain().solids_at(cell)) {
            in_the_way = in_the_way || solid.z + solid.height > deepest_keel;
            breakable = breakable || has(solid.flags, Flags::breakable);
        }
        obstacles[cell] = in_the_way ? 1 : 0;
        if (breakable) {
            breakables_.push_back(cell);
        }
        if (const auto surface = stirred[cell] != 0 ? corners(cell) : std::nullopt) {
            const Vec current = current_of(*surface);
            currents_[cell] = {static_cast<std::int8_t>(current.x), static_cast<std::int8_t>(current.y)};
        }
    }
    if (breakables_.size() > max_breakables) {
        throw std::runtime_error(fmt::format("the chart has {} cells of wall, arch and ice, and the limit is {}",
                                             breakables_.size(), max_breakables));
    }
    sea_room_ = clearance_among(std::move(obstacles));
    for (std::uint8_t& room : sea_room_.values()) {
        room = assured_room(room);
    }
}

std::optional<Corners> Chart::corners(Cell cell) const {
    if (!is_water(levels().at(cell, Level::closed))) {
        return std::nullopt;
    }
    return corner_heights(neighbourhood_of(levels(), cell));
}

std::optional<std::size_t> Chart::breakable_index(Cell cell) const {
    const auto found = std::lower_bound(breakables_.begin(), breakables_.end(), cell, reads_before);
    if (found == breakables_.end() || *found != cell) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - breakables_.begin());
}

} // namespace broadside::sea
