#include "sea/generator/fort.hpp"
#include "sea/generator/stamp.hpp"

#include <array>
#include <span>
#include <string_view>

namespace broadside::sea {
namespace {

/// Three rows of three cells: `O` is outside, `X` wall, `.` room and `?` anything.
using Pattern = std::string_view;

struct DecayRule {
    Pattern before;
    std::int32_t percent_each = 0;
    std::span<const Pattern> outcomes;
};

// clang-format off
constexpr std::array<Pattern, 2> corner_outcomes{"OOO" "OOX" "OXX", "OOO" "OOX" "OX."};
constexpr std::array<Pattern, 4> straight_outcomes{"OOO" "XOX" "XXX", "OOO" "XOX" ".X.",
                                                   "OOO" "XOX" ".XX", "OOO" "XOX" "XX."};
constexpr std::array decay_rules{DecayRule{"OOO" "OXX" "OX.", 15, corner_outcomes},
                                 DecayRule{"OOO" "XXX" "?.?", 5, straight_outcomes}};
// clang-format on

constexpr Masonry masonry_for(char symbol) {
    if (symbol == 'O') {
        return Masonry::outside;
    }
    return symbol == 'X' ? Masonry::wall : Masonry::room;
}

/// A pattern's place on the fort, turned so that its rows run along `along`.
struct Window {
    Cell centre;
    Cell along;

    [[nodiscard]] Cell cell(std::size_t index) const {
        const auto number = static_cast<std::int32_t>(index);
        return centre + times(along, number % 3 - 1) + times(turned(along), number / 3 - 1);
    }
};

bool matches(const Grid<Masonry>& cells, const Window& window, Pattern pattern) {
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        if (pattern[index] != '?' && cells[window.cell(index)] != masonry_for(pattern[index])) {
            return false;
        }
    }
    return true;
}

void decay_place(Grid<Masonry>& cells, Cell centre, Random& random) {
    for (const Cell along : square_steps) {
        for (const DecayRule& rule : decay_rules) {
            const Window window{centre, along};
            if (!matches(cells, window, rule.before)) {
                continue;
            }
            const auto drawn = static_cast<std::size_t>(random.below(100) / rule.percent_each);
            for (std::size_t index = 0; drawn < rule.outcomes.size() && index < rule.before.size(); ++index) {
                cells[window.cell(index)] = masonry_for(rule.outcomes[drawn][index]);
            }
            return;
        }
    }
}

} // namespace

void decay(Grid<Masonry>& cells, Random& random) {
    // Only the first walls are places, or a cave-in could eat its way across a room.
    const Grid<Masonry> standing = cells;
    for (const Cell cell : cells.box().grown(-1)) {
        if (standing[cell] == Masonry::wall) {
            decay_place(cells, cell, random);
        }
    }
}

} // namespace broadside::sea
