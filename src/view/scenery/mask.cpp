#include "view/scenery/mask.hpp"

namespace broadside::view::scenery {

Mask Mask::of(Rect area) {
    Mask mask;
    mask.add(area);
    return mask;
}

bool Mask::empty() const {
    Row any = 0;
    for (const Row row : rows_) {
        any |= row;
    }
    return any == 0;
}

void Mask::add(Rect area) {
    const Row columns = columns_from(area.x) & ~columns_from(area.right());
    for (int y = std::max(area.y, 0); y < std::min(area.bottom(), work_side); ++y) {
        (*this)[y] |= columns;
    }
}

Mask Mask::moved(int east, int south) const {
    Mask result;
    for (int y = std::max(south, 0); y < work_side + std::min(south, 0); ++y) {
        result[y] = (*this)[y - south] << std::max(east, 0) >> std::max(-east, 0);
    }
    return result;
}

Mask Mask::grown(int times) const {
    Mask result = *this;
    for (int time = 0; time < times; ++time) {
        Row above = 0;
        for (int y = 0; y < work_side; ++y) {
            const Row row = result[y];
            result[y] = row | row << 1 | row >> 1 | above | (y + 1 < work_side ? result[y + 1] : 0);
            above = row;
        }
    }
    return result;
}

Mask Mask::swept(int rows) const {
    Mask result = *this;
    for (int south = std::min(rows, 0); south <= std::max(rows, 0); ++south) {
        result = result | moved(0, south);
    }
    return result;
}

Mask Mask::tidied() const {
    const Mask north = moved(0, 1);
    const Mask south = moved(0, -1);
    return from_rows([&](int y) {
        // The majority of a pixel and its four neighbours.
        const Row row = (*this)[y];
        const Row both_across = row << 1 & row >> 1;
        const Row either_across = row << 1 | row >> 1;
        const Row both_down = north[y] & south[y];
        const Row either_down = north[y] | south[y];
        const Row two = both_across | both_down | (either_across & either_down);
        return (row & two) | (both_across & either_down) | (both_down & either_across);
    });
}

Mask operator~(const Mask& a) {
    return Mask::from_rows([&](int y) { return ~a[y]; });
}

Mask operator&(const Mask& a, const Mask& b) {
    return Mask::from_rows([&](int y) { return a[y] & b[y]; });
}

Mask operator|(const Mask& a, const Mask& b) {
    return Mask::from_rows([&](int y) { return a[y] | b[y]; });
}

Mask operator-(const Mask& a, const Mask& b) {
    return Mask::from_rows([&](int y) { return a[y] & ~b[y]; });
}

Mask pattern(std::initializer_list<std::uint8_t> rows) {
    constexpr Mask::Row every_eighth = 0x0101010101010101;
    const int period = static_cast<int>(rows.size());
    Mask mask;
    for (int y = 0; y < period; ++y) {
        for (int x = 0; x < 8; ++x) {
            mask[y] |= (rows.begin()[y] & 0x80 >> x) != 0 ? every_eighth << x : 0;
        }
    }
    for (int y = period; y < work_side; ++y) {
        mask[y] = mask[y - period];
    }
    return mask;
}

} // namespace broadside::view::scenery
