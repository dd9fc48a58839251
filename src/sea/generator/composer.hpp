#pragma once

#include "sea/generator/arena.hpp"

namespace broadside::sea {

/// Draws a feature of about that many cells across.
using Feature = Stamp (*)(std::int32_t size, Random& random);

enum class Zone : std::uint8_t {
    arena,    ///< As near to the fighting as there is room.
    landmark, ///< The same, but a little may lie beyond the chart's edge, and a sea with no room is drawn again.
    coast,    ///< Against the chart's edge, with as much of it showing as there is room for.
    anywhere, ///< Wherever the sea is emptiest.
};

/// Lays features on a sea so that they keep out of the arena's lanes, and ships can pass between them.
class Composer {
public:
    Composer(const Arena& arena, Random& random);

    /// Whether a stamp with its centre on the middle would keep out of the lanes.
    [[nodiscard]] bool fits_middle(const Stamp& stamp) const;

    /// Lays a stamp with its centre on the middle, less whatever would block a lane.
    void lay_on_middle(Stamp stamp);

    /// False if no place was found for it.
    bool place(const Stamp& stamp, Zone zone);

    /// Sets aside open water, beyond the arena, for one more whirlpool.
    std::optional<Cell> reserve_whirlpool();

    /// Water for a spring, near enough to a whirlpool for a race to run between them.
    std::optional<Cell> find_spring(Cell whirlpool);

    /// Water close under an island's shore near the fighting, where a river could come out.
    std::optional<Cell> find_river_mouth();

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }

private:
    struct Outline {
        Box bounds;
        Box focus; ///< The part that should be in view: its flooded walls if it has any, or else all of it.
        std::vector<Cell> cells; ///< All but the water.
    };

    static Outline outline_of(const Stamp& stamp);
    [[nodiscard]] bool clashes(const Outline& outline, Cell shift) const;
    /// How well a feature there would suit the zone; nothing if it would not do.
    [[nodiscard]] std::optional<std::int32_t> merit(const Outline& outline, Cell shift, Zone zone) const;
    [[nodiscard]] std::int32_t loneliness(Cell cell) const;
    [[nodiscard]] bool spares_spawns(Cell cell) const;
    std::optional<Cell> find_pool(Cell from, std::int32_t nearest, std::int32_t furthest, std::int32_t radius);
    void lay(const Stamp& stamp, const Outline& outline, Cell shift);

    const Arena& arena_;
    Random& random_;
    Grid<Tile> tiles_;
    Mask taken_;
    std::vector<Cell> laid_; ///< The centre of each feature.
    std::vector<Cell> pools_;
};

} // namespace broadside::sea
