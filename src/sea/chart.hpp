#pragma once

#include "core/angle.hpp"
#include "sea/grid.hpp"
#include "sea/solids.hpp"
#include "sea/spec.hpp"
#include "sea/statics.hpp"
#include "sea/surface.hpp"
#include "sea/tile.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace broadside::sea {

inline constexpr std::size_t spawn_count = 4;
inline constexpr std::size_t max_marks = 64;        ///< Of each kind: pickup points, whirlpools and springs.
inline constexpr std::size_t max_breakables = 8192; ///< Cells of wall, arch and ice.

struct Spawn {
    Cell cell;
    Angle heading;

    [[nodiscard]] Vec position() const { return centre_of(cell); }

    friend bool operator==(Spawn, Spawn) = default;
};

/// The places on a chart that matter to play.
struct Marks {
    std::array<Spawn, spawn_count> spawns{}; ///< On a generated sea, the first two face each other, as do the last two.
    Cell lighthouse;           ///< About equally far from all spawns. A typed chart may have only water there.
    std::vector<Cell> pickups; ///< Never empty.
    std::vector<Cell> whirlpools;
    std::vector<Cell> springs; ///< Upwellings and river mouths.

    friend bool operator==(const Marks&, const Marks&) = default;
};

/// All that a chart file holds.
struct Sections {
    Biome biome = Biome::tropic;
    Marks marks;
    Terrain terrain;
    Statics statics;
    Grid<Tile> tiles;
    Grid<Level> levels;

    friend bool operator==(const Sections&, const Sections&) = default;
};

/// A sea. It never changes: what shells have broken is kept in `Breaches`.
class Chart {
public:
    /// Throws std::runtime_error if too many cells are breakable.
    explicit Chart(Sections sections);

    [[nodiscard]] std::int32_t width() const { return sections_.tiles.width(); }
    [[nodiscard]] std::int32_t height() const { return sections_.tiles.height(); }
    [[nodiscard]] Box box() const { return sections_.tiles.box(); }
    [[nodiscard]] bool contains(Cell cell) const { return sections_.tiles.contains(cell); }
    /// The position of the south-east corner.
    [[nodiscard]] Vec extent() const { return {cells(width()), cells(height())}; }

    [[nodiscard]] Biome biome() const { return sections_.biome; }
    [[nodiscard]] const Marks& marks() const { return sections_.marks; }
    [[nodiscard]] const Terrain& terrain() const { return sections_.terrain; }
    [[nodiscard]] const Statics& statics() const { return sections_.statics; }
    [[nodiscard]] const Grid<Tile>& tiles() const { return sections_.tiles; }
    [[nodiscard]] const Grid<Level>& levels() const { return sections_.levels; }
    [[nodiscard]] const Sections& sections() const { return sections_; }

    /// The surface at the corners of a cell; nothing if it holds no water.
    [[nodiscard]] std::optional<Corners> corners(Cell cell) const;

    /// How far the water at `position` carries things in one tick.
    [[nodiscard]] Vec current_at(Vec position) const {
        const Drift drift = currents_.at(cell_at(position));
        return {drift.east, drift.south};
    }

    /// Nothing that could stop a hull, a shot or the eye is nearer to `position` than this. One look-up.
    [[nodiscard]] Distance sea_room(Vec position) const { return pixels(sea_room_.at(cell_at(position))); }

    /// The cells that shells can break, row by row.
    [[nodiscard]] std::span<const Cell> breakables() const { return breakables_; }

    /// A cell's place in `breakables()`, if it has one.
    [[nodiscard]] std::optional<std::size_t> breakable_index(Cell cell) const;

    friend bool operator==(const Chart& a, const Chart& b) { return a.sections_ == b.sections_; }

private:
    struct Drift {
        std::int8_t east = 0;
        std::int8_t south = 0;
    };

    Sections sections_;
    Grid<Drift> currents_;
    Grid<std::uint8_t> sea_room_;
    std::vector<Cell> breakables_;
};

} // namespace broadside::sea
