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

    /// Lays a stamp with its corner on `corner`, less whatever would block a lane.
    void lay_across_lanes(Stamp stamp, Cell corner);

    /// The same, with its centre on the middle.
    void lay_on_middle(Stamp stamp);

    /// Lays a stamp that is the size of the chart, less whatever is on water that is taken.
    void lay_in_free_water(Stamp stamp);

    /// False if no place was found for it.
    bool place(const Stamp& stamp, Zone zone);

    /// Sets aside open water beyond the arena for one more whirlpool, if there is any.
    void reserve_whirlpool();

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }
    /// Where no more may be laid.
    [[nodiscard]] const Mask& taken() const { return taken_; }
    /// The arena's comes first.
    [[nodiscard]] const std::vector<Cell>& whirlpools() const { return whirlpools_; }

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
    [[nodiscard]] bool suits_a_whirlpool(Cell centre) const;
    void lay_except(Stamp stamp, Cell shift, const Mask& spared);
    void lay(const Stamp& stamp, const Outline& outline, Cell shift);

    const Arena& arena_;
    Random& random_;
    Grid<Tile> tiles_;
    Mask taken_;
    std::vector<Cell> laid_; ///< The centre of each feature.
    std::vector<Cell> whirlpools_;
};

} // namespace broadside::sea
