#pragma once

#include "core/geometry.hpp"

#include <span>

namespace broadside::crew {

/// What is left of a route. The next cell is at the back.
struct Route {
    /// A ship steers for the cell this far along.
    static constexpr std::size_t cells_ahead = 6;

    std::span<const Cell> cells;

    [[nodiscard]] bool leads_on() const { return cells.size() > cells_ahead; }

    /// Only for a route that leads on.
    [[nodiscard]] Vec waypoint() const { return centre_of(cells[cells.size() - 1 - cells_ahead]); }

    /// Drops the cells that a ship at `position` has passed.
    void pass(Vec position) {
        const auto gap_to = [&](std::size_t along) {
            return length_squared(centre_of(cells[cells.size() - 1 - along]) - position);
        };
        // Hexes zigzag, so the cell after next is the fairer comparison.
        while (leads_on() && gap_to(2) <= gap_to(0)) {
            cells = cells.first(cells.size() - 1);
        }
    }
};

} // namespace broadside::crew
