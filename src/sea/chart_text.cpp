#include "sea/chart_text.hpp"

#include "sea/chart_file.hpp"
#include "sea/materials.hpp"
#include "sea/survey/open_sea.hpp"
#include "sea/survey/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::string_view spawn_symbols = "1234";
constexpr char pickup_symbol = '+';
constexpr char whirlpool_symbol = '@';
constexpr char spring_symbol = 'U';
constexpr std::string_view biome_label = "biome";
constexpr std::string_view blanks = " \t";

struct Line {
    std::string_view text; ///< Without its ending or trailing blanks.
    std::size_t number = 0;
};

[[noreturn]] void refuse_line(const Line& line, std::string_view reason) {
    throw std::runtime_error(fmt::format("line {}: {}", line.number, reason));
}

[[noreturn]] void refuse_symbol(const Line& line, std::size_t column, std::string_view reason) {
    throw std::runtime_error(fmt::format("line {}, column {}: {}", line.number, column + 1, reason));
}

/// The lines that are not blank.
std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        if (const std::size_t last = line.find_last_not_of(blanks); last != std::string_view::npos) {
            lines.push_back({line.substr(0, last + 1), number});
        }
        if (lines.size() > max_side + 1) {
            break; // Enough to be refused, even with a biome line among them.
        }
    }
    return lines;
}

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

/// Takes the biome's line, if there is one, from before or after the rows.
Biome take_biome(std::vector<Line>& lines) {
    const auto line = std::find_if(lines.begin(), lines.end(), [](const Line& candidate) {
        return in_lower_case(candidate.text.substr(0, biome_label.size())) == biome_label;
    });
    if (line == lines.end()) {
        return Biome::tropic;
    }
    std::string_view name = line->text.substr(biome_label.size());
    name.remove_prefix(std::min(name.find_first_not_of(" \t:="), name.size()));
    const auto biome = biome_named(in_lower_case(name));
    if (!biome) {
        refuse_line(*line, "the biome must be tropic, arctic or citadel");
    }
    lines.erase(line);
    return *biome;
}

std::optional<Tile> tile_typed_as(char symbol) {
    for (std::size_t tile = 0; tile < tile_count; ++tile) {
        if (material_of(static_cast<Tile>(tile)).symbol == symbol) {
            return static_cast<Tile>(tile);
        }
    }
    return std::nullopt;
}

template <class SketchOrMarks>
auto list_typed_as(SketchOrMarks& marks, char symbol) -> decltype(&marks.pickups) {
    switch (symbol) {
    case pickup_symbol: return &marks.pickups;
    case whirlpool_symbol: return &marks.whirlpools;
    case spring_symbol: return &marks.springs;
    default: return nullptr;
    }
}

/// All the bytes of the UTF-8 character that starts the text.
std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < std::min<std::size_t>(text.size(), 4) && (static_cast<std::uint8_t>(text[size]) & 0xc0) == 0x80) {
        ++size;
    }
    return text.substr(0, size);
}

std::string too_large() {
    return fmt::format("the chart is too large: the limit is {0} x {0} cells", max_side);
}

class SketchReader {
public:
    SketchReader(Biome biome, std::int32_t width, std::int32_t height) : sketch_{biome, Grid<Tile>(width, height)} {}

    void read(const Line& line, Cell cell) {
        const auto column = static_cast<std::size_t>(cell.x);
        const char symbol = line.text[column];
        if (const auto tile = tile_typed_as(symbol)) {
            if (*tile == Tile::lighthouse && std::exchange(has_lighthouse_, true)) {
                refuse_symbol(line, column, "a chart has only one lighthouse");
            }
            sketch_.tiles[cell] = *tile;
        } else if (const std::size_t seat = spawn_symbols.find(symbol); seat != std::string_view::npos) {
            if (std::exchange(sketch_.spawns[seat], cell)) {
                refuse_symbol(line, column, fmt::format("there is already a spawn {}", symbol));
            }
        } else if (auto* list = list_typed_as(sketch_, symbol)) {
            if (list->size() == max_marks) {
                refuse_symbol(line, column, fmt::format("a chart has at most {} of \"{}\"", max_marks, symbol));
            }
            list->push_back(cell);
        }
    }

    Sketch take() { return std::move(sketch_); }

private:
    Sketch sketch_;
    bool has_lighthouse_ = false;
};

void check_symbols(const Line& line) {
    const Marks none;
    for (std::size_t column = 0; column < std::min<std::size_t>(line.text.size(), max_side); ++column) {
        const char symbol = line.text[column];
        if (!tile_typed_as(symbol) && spawn_symbols.find(symbol) == std::string_view::npos &&
            !list_typed_as(none, symbol)) {
            refuse_symbol(line, column,
                          fmt::format("unknown character {:?}", first_character(line.text.substr(column))));
        }
    }
}

void check_rows(const std::vector<Line>& rows) {
    if (rows.empty()) {
        throw std::runtime_error("the chart is empty");
    }
    const std::size_t width = rows.front().text.size();
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const Line& row = rows[y];
        check_symbols(row);
        if (y >= max_side || row.text.size() > max_side) {
            refuse_line(row, too_large());
        }
        if (row.number != rows.front().number + y) {
            refuse_line(row, "there is a gap above this row, and a chart's rows must follow one another");
        }
        if (row.text.size() != width) {
            refuse_line(row, fmt::format("this row is {}: it has {} cells, and the first row has {}",
                                         row.text.size() < width ? "cut short" : "too long", row.text.size(), width));
        }
    }
}

} // namespace

std::string chart_to_text(const Chart& chart) {
    Grid<char> symbols = chart.tiles().map([](Tile tile) { return material_of(tile).symbol; });
    for (const char symbol : {pickup_symbol, whirlpool_symbol, spring_symbol}) {
        for (const Cell cell : *list_typed_as(chart.marks(), symbol)) {
            symbols[cell] = symbol;
        }
    }
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        symbols[chart.marks().spawns[seat].cell] = spawn_symbols[seat];
    }

    std::string text;
    for (std::int32_t y = 0; y < chart.height(); ++y) {
        text.append(&symbols[{0, y}], static_cast<std::size_t>(chart.width())) += '\n';
    }
    if (chart.biome() != Biome::tropic) {
        text += fmt::format("{} {}\n", biome_label, name_of(chart.biome()));
    }
    return text;
}

Chart chart_from_text(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.size() > max_chart_bytes) {
        throw std::runtime_error(too_large());
    }
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw std::runtime_error("the chart is saved as UTF-16: save it as UTF-8");
    }
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    std::vector<Line> rows = lines_of(text);
    const Biome biome = take_biome(rows);
    check_rows(rows);

    const Box box{{}, static_cast<std::int32_t>(rows.front().text.size()), static_cast<std::int32_t>(rows.size())};
    SketchReader reader(biome, box.width, box.height);
    for (const Cell cell : box) {
        reader.read(rows[static_cast<std::size_t>(cell.y)], cell);
    }
    return survey(with_sea_room(reader.take()));
}

} // namespace broadside::sea
