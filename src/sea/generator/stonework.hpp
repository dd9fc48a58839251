#pragma once

#include "sea/generator/fort.hpp"
#include "sea/generator/stamp.hpp"

namespace broadside::sea {

/// The best of several digs, with the fewest walls on `keep_clear`, which may be empty.
Fort best_dig(const FortPlan& plan, const Mask& keep_clear, Random& random);

/// Turns a dug fort into tiles, on a stamp of the same size that may already hold land.
class Stonework {
public:
    /// Nothing is built on `keep_clear`, which may be empty.
    Stonework(Stamp& stamp, const Fort& fort, const Mask& keep_clear, Random& random);

    /// Breaks down the end walls of some dead ends that have water beyond them, so that a ship can sail on through.
    void breach(std::span<const DeadEnd> dead_ends);

    /// Opens gates, each between two towers, along walls that have water on both sides.
    void open_gates();

    /// Builds arches into other such walls.
    void build_arches(std::int32_t spacing);

    /// Towers where a lane cuts a wall, and at the outer corners, no nearer to each other than `spacing`.
    void raise_towers(std::int32_t spacing);

    /// Lets what is left of the plain walls decay, and lays it all on the stamp.
    void finish();

private:
    struct Stretch {
        Cell start;
        Cell along;
        Cell outward;
    };

    [[nodiscard]] bool is_sea_wall(const Stretch& stretch, std::int32_t length, std::int32_t depth) const;
    /// Stretches of that length that are at least `spacing` apart and clear of what is already built.
    std::vector<Stretch> choose_stretches(std::int32_t length, std::int32_t depth, std::int32_t spacing);
    void raise_tower(const Box& tower);
    void guard_lanes();
    [[nodiscard]] Tile plain_tile(Cell cell, Masonry now) const;

    Stamp& stamp_;
    const Grid<Masonry>& dug_;
    const Mask& keep_clear_;
    Random& random_;
    Stamp built_; ///< Gates, arches and towers.
    std::vector<Cell> towers_;
};

} // namespace broadside::sea
