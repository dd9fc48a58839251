#pragma once

#include "sea/solids.hpp"

namespace broadside::sea {

/// Things that are only drawn. The numbers are stored in charts, so new ones go at the end.
enum class Graphic : std::uint16_t {
    boulder,  ///< On a beach.
    shrub,    ///< Inland.
    palm,     ///< A lone slender tree by the shore; a sapling pine in the arctic.
    hut,      ///< On open land, and beside the lighthouse.
    column,   ///< A stump on a fort's paving.
    banner,   ///< On the north-west cell of some towers.
    rock_tip, ///< Breaks the surface of a reef.
    wreck,    ///< An old hull's ribs, on a reef or sandbank.
    brash,    ///< Chips of ice adrift near a floe.
    last = brash,
};

struct Static {
    Graphic graphic = Graphic::boulder;
    Cell cell;
    std::int8_t z = 0;
    std::uint16_t hue = 0; ///< Tells one from another of its kind: the picture chooses a variant by it.

    friend bool operator==(const Static&, const Static&) = default;
};

using StaticBlocks = Blocks<8>;

/// A chart's statics, sorted into blocks. The members are the sections of a chart file.
struct Statics {
    struct Record {
        Graphic graphic = Graphic::boulder;
        std::uint8_t place = 0; ///< Within the block: x in the high half and y in the low.
        std::int8_t z = 0;
        std::uint16_t hue = 0;

        friend bool operator==(Record, Record) = default;
    };

    std::int32_t width = 0;
    std::vector<std::uint32_t> index; ///< Each block's first record, and then the number of records.
    std::vector<Record> records;

    static Statics build(const Box& chart, std::span<const Static> statics);

    /// Those that stand in `area`, block by block.
    [[nodiscard]] std::vector<Static> within(const Box& area) const;

    friend bool operator==(const Statics&, const Statics&) = default;
};

} // namespace broadside::sea
