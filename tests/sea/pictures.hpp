#pragma once

#include "sea/chart_text.hpp"

#include <string>
#include <vector>

namespace broadside::testing {

inline std::string text_of(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

/// A text chart of 60 x 40 cells of water, with a spawn near each corner and `picture` drawn from cell (20, 15).
inline std::string sea_with(const std::vector<std::string>& picture) {
    std::vector<std::string> rows(40, std::string(60, '~'));
    rows[4][4] = '1';
    rows[4][55] = '2';
    rows[35][4] = '3';
    rows[35][55] = '4';
    for (std::size_t y = 0; y < picture.size(); ++y) {
        rows[15 + y].replace(20, picture[y].size(), picture[y]);
    }
    return text_of(rows);
}

inline sea::Chart chart_with(const std::vector<std::string>& picture) {
    return sea::chart_from_text(sea_with(picture));
}

/// Where a cell of the picture is on the chart.
constexpr Cell pictured(std::int32_t x, std::int32_t y) {
    return {20 + x, 15 + y};
}

} // namespace broadside::testing
