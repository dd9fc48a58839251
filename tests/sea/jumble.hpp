#pragma once

#include "sea/collision.hpp"
#include "sea/generator/stamp.hpp"

namespace broadside::sea {

/// Ground and solids of any height and flags, as plain lists.
struct Jumble {
    explicit Jumble(std::uint64_t seed) : random(seed) {
        const std::int32_t width = random.between(1, 140);
        ground = Grid<Ground>(width, random.between(1, 80), {-20, Flags::all});
        for (std::int32_t left = random.below(300); left > 0; --left) {
            const Cell cell = placed.empty() || random.one_in(2) ? any_cell(ground.box(), random) : placed.back().cell;
            const auto z = static_cast<std::int8_t>(random.between(-12, 12));
            const auto height = static_cast<std::uint8_t>(random.between(1, 12));
            placed.push_back({cell, {z, height, static_cast<Flags>(random.below(64))}});
            const Cell raised = any_cell(ground.box(), random);
            ground[raised] = {z, static_cast<Flags>(random.below(64))};
        }
    }

    [[nodiscard]] std::vector<Solid> solids_at(Cell cell) const {
        std::vector<Solid> found;
        for (const PlacedSolid& item : placed) {
            if (item.cell == cell) {
                found.push_back(item.solid);
            }
        }
        return found;
    }

    [[nodiscard]] bool stops(Cell cell, Profile profile) const {
        bool stopped = !ground.contains(cell);
        for (Height z = profile.bottom; z < profile.top && !stopped; ++z) {
            stopped = z < ground[cell].height && has(ground[cell].flags, profile.stopped_by);
            for (const Solid solid : solids_at(cell)) {
                stopped =
                    stopped || (z >= solid.z && z < solid.z + solid.height && has(solid.flags, profile.stopped_by));
            }
        }
        return stopped;
    }

    [[nodiscard]] Chart chart() const {
        return Chart({.terrain = Terrain::build(ground, placed),
                      .tiles = Grid<Tile>(ground.width(), ground.height()),
                      .levels = Grid<Level>(ground.width(), ground.height())});
    }

    Random random;
    Grid<Ground> ground;
    std::vector<PlacedSolid> placed;
};

} // namespace broadside::sea
