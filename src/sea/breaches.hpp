#pragma once

#include "sea/chart.hpp"

#include <array>
#include <cstdint>

namespace broadside::sea {

/// Which cells of a chart have been broken. A value of fixed size that lives in the world.
class Breaches {
public:
    [[nodiscard]] bool broken(const Chart& chart, Cell cell) const;

    /// The cell's tile as it looks now.
    [[nodiscard]] Tile tile_at(const Chart& chart, Cell cell) const;

    /// False if the cell cannot be broken, or already is.
    bool shatter(const Chart& chart, Cell cell);

    /// Breaks every cell whose centre is within `radius` of `centre`, and returns how many that was.
    std::int32_t blast(const Chart& chart, Vec centre, Distance radius);

    [[nodiscard]] std::int32_t count() const { return count_; }

    /// Stands for the whole set, in whatever order it was broken: for hashing, and for noticing a change.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    friend bool operator==(const Breaches&, const Breaches&) = default;

private:
    std::array<std::uint8_t, max_breakables / 8> bits_{};
    std::uint64_t digest_ = 0;
    std::int32_t count_ = 0;
};

} // namespace broadside::sea
