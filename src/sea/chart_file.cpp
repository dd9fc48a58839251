#include "sea/chart_file.hpp"

#include "sea/packing.hpp"
#include "sea/soundness.hpp"
#include "wire/checksum.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::array<std::uint8_t, 8> chart_magic{'B', 'S', 'C', 'H', 'A', 'R', 'T', 0x1a};
constexpr std::uint16_t chart_version = 1;
constexpr std::size_t header_bytes = chart_magic.size() + 2 + 2 + 2 + 4;
constexpr std::size_t checksum_bytes = 8;
constexpr std::int32_t z_bias = 128;

/// Stores `value + bias` as a `Stored`.
template <class Stored>
void field_as(wire::Writer& io, auto value, std::int32_t bias = 0) {
    io.field(static_cast<Stored>(value + bias));
}

template <class Stored, class Value>
void field_as(wire::Reader& io, Value& value, std::int32_t bias = 0) {
    value = static_cast<Value>(io.read<Stored>() - bias);
}

/// One record of any section, for reading and writing alike.
template <class Record>
void record_layout(auto& io, Record& record) {
    if constexpr (std::is_same_v<Record, Cell>) {
        field_as<std::uint8_t>(io, record.x);
        field_as<std::uint8_t>(io, record.y);
    } else if constexpr (std::is_same_v<Record, Ground>) {
        field_as<std::uint8_t>(io, record.height);
        io.field(record.flags, Flags::none, Flags::all);
    } else if constexpr (std::is_same_v<Record, Terrain::Run>) {
        std::uint32_t start = record.start;
        std::uint8_t count = record.count;
        io.field(start, 0, Terrain::Run::last_start);
        io.field(count, 0, max_solids_in_cell);
        record = Terrain::Run::of(start, count);
    } else if constexpr (std::is_same_v<Record, Solid>) {
        field_as<std::uint8_t>(io, record.z, z_bias);
        io.field(record.height);
        io.field(record.flags, Flags::none, Flags::all);
    } else if constexpr (std::is_same_v<Record, Statics::Record>) {
        io.field(record.graphic, Graphic{}, Graphic::last);
        io.field(record.place);
        field_as<std::uint8_t>(io, record.z);
        io.field(record.hue);
    } else if constexpr (std::is_same_v<Record, Spawn>) {
        record_layout(io, record.cell);
        io.field(record.heading.raw);
    } else if constexpr (std::is_same_v<Record, Tile>) {
        io.field(record, Tile{}, static_cast<Tile>(tile_count - 1));
    } else if constexpr (std::is_same_v<Record, Level>) {
        io.field(record);
        io.require(is_water(record) || record >= Level::open);
    } else {
        io.field(record);
    }
}

template <class Record>
wire::Bytes unpacked_bytes(std::span<const Record> records) {
    wire::Bytes bytes;
    wire::Writer out(bytes);
    for (Record record : records) {
        record_layout(out, record);
    }
    return bytes;
}

template <class Record>
std::size_t record_size() {
    return unpacked_bytes<Record>(std::array<Record, 1>{}).size();
}

template <class Record>
void write_section(wire::Writer& out, const std::vector<Record>& records) {
    out.field(static_cast<std::uint32_t>(records.size()));
    pack_records(unpacked_bytes<Record>(records), record_size<Record>(), out);
}

class SectionReader {
public:
    SectionReader(wire::ByteView body, const Box& box) : in_(body), box_(box) {}

    /// The count is checked before anything is allocated for it.
    template <class Record>
    std::vector<Record> read(std::string_view name, std::size_t fewest, std::size_t most) {
        const std::size_t count = in_.read<std::uint32_t>();
        require_sound(in_.ok() && fewest <= count && count <= most, name);
        std::vector<Record> records;
        records.reserve(count);
        unpack_records(in_, record_size<Record>(), count, [&](wire::ByteView bytes, std::size_t copies) {
            wire::Reader fields(bytes);
            Record record{};
            record_layout(fields, record);
            in_.require(fields.ok());
            records.insert(records.end(), copies, record);
        });
        require_sound(in_.ok(), name);
        return records;
    }

    template <class Record>
    std::vector<Record> read(std::string_view name, std::size_t count) {
        return read<Record>(name, count, count);
    }

    template <class Record>
    std::vector<Record> read_blocks(std::string_view name) {
        return read<Record>(name, BaseBlocks::count(box_.width, box_.height) * BaseBlocks::cells_each);
    }

    template <class Record>
    Grid<Record> read_grid(std::string_view name) {
        const std::vector<Record> records = read_blocks<Record>(name);
        Grid<Record> grid(box_.width, box_.height);
        for (const Cell cell : box_) {
            grid[cell] = records[BaseBlocks::offset_of(cell, box_.width)];
        }
        return grid;
    }

    [[nodiscard]] bool finished() const { return in_.remaining() == 0; }

private:
    wire::Reader in_;
    Box box_;
};

wire::Bytes body_of(const Sections& sections) {
    wire::Bytes body;
    wire::Writer out(body);
    write_section(out, std::vector{sections.biome});
    write_section(out, std::vector(sections.marks.spawns.begin(), sections.marks.spawns.end()));
    write_section(out, std::vector{sections.marks.lighthouse});
    write_section(out, sections.marks.pickups);
    write_section(out, sections.marks.whirlpools);
    write_section(out, sections.marks.springs);
    write_section(out, sections.terrain.base);
    write_section(out, sections.terrain.first_index);
    write_section(out, sections.terrain.second_index);
    write_section(out, sections.terrain.solids);
    write_section(out, sections.statics.index);
    write_section(out, sections.statics.records);
    write_section(out, in_blocks(sections.tiles));
    write_section(out, in_blocks(sections.levels));
    return body;
}

Sections sections_from(wire::ByteView body, const Box& box) {
    const auto area = static_cast<std::size_t>(box.area());
    const std::size_t index_blocks = IndexBlocks::count(box.width, box.height);
    SectionReader in(body, box);
    Sections sections{.terrain = {.width = box.width}, .statics = {.width = box.width}};
    sections.biome = in.read<Biome>("biome", 1).front();
    std::copy_n(in.read<Spawn>("spawns", spawn_count).begin(), spawn_count, sections.marks.spawns.begin());
    sections.marks.lighthouse = in.read<Cell>("lighthouse", 1).front();
    sections.marks.pickups = in.read<Cell>("pickups", 1, max_marks);
    sections.marks.whirlpools = in.read<Cell>("whirlpools", 0, max_marks);
    sections.marks.springs = in.read<Cell>("springs", 0, max_marks);
    sections.terrain.base = in.read_blocks<Ground>("base");
    sections.terrain.first_index = in.read<std::uint32_t>("first index", index_blocks);
    sections.terrain.second_index = in.read<Terrain::Run>("second index", 0, index_blocks * IndexBlocks::cells_each);
    sections.terrain.solids = in.read<Solid>("solids", 0, area * max_solids_in_cell);
    sections.statics.index = in.read<std::uint32_t>("statics index", StaticBlocks::count(box.width, box.height) + 1);
    sections.statics.records = in.read<Statics::Record>("statics", 0, area);
    sections.tiles = in.read_grid<Tile>("tiles");
    sections.levels = in.read_grid<Level>("levels");
    require_sound(in.finished(), "levels");
    return sections;
}

/// The chart's cells, once the header and the checksum have vouched for the file.
Box checked_header(wire::ByteView bytes) {
    const std::size_t compared = std::min(bytes.size(), chart_magic.size());
    if (!std::equal(chart_magic.begin(), chart_magic.begin() + static_cast<std::ptrdiff_t>(compared), bytes.begin())) {
        throw std::runtime_error("this is not a Broadside chart");
    }
    if (bytes.size() < header_bytes + checksum_bytes) {
        throw std::runtime_error(fmt::format("the chart is cut short: it has only {} bytes", bytes.size()));
    }
    wire::Reader in(bytes.subspan(chart_magic.size()));
    const auto version = in.read<std::uint16_t>();
    if (version > chart_version) {
        throw std::runtime_error(
            fmt::format("the chart is from a newer game: its format is version {}, and this game reads {}", version,
                        chart_version));
    }
    Box box;
    box.width = in.read<std::uint16_t>();
    box.height = in.read<std::uint16_t>();
    if (box.width > max_side || box.height > max_side) {
        throw std::runtime_error(
            fmt::format("the chart is too large: it is {0} x {1} cells, and the limit is {2} x {2}", box.width,
                        box.height, max_side));
    }
    if (const auto size = in.read<std::uint32_t>(); bytes.size() < size) {
        throw std::runtime_error(fmt::format("the chart is cut short: it has {} of its {} bytes", bytes.size(), size));
    }
    if (wire::Reader(bytes.last(checksum_bytes)).read<std::uint64_t>() !=
        wire::checksum(bytes.first(bytes.size() - checksum_bytes))) {
        throw std::runtime_error("the chart is corrupt: its checksum does not match");
    }
    require_sound(version == chart_version && box.area() > 0, "header");
    return box;
}

} // namespace

wire::Bytes encode_sections(const Sections& sections) {
    const wire::Bytes body = body_of(sections);
    wire::Bytes bytes;
    wire::Writer out(bytes);
    out.field(chart_magic);
    out.field(chart_version);
    field_as<std::uint16_t>(out, sections.tiles.width());
    field_as<std::uint16_t>(out, sections.tiles.height());
    out.field(static_cast<std::uint32_t>(header_bytes + body.size() + checksum_bytes));
    out.bytes(body);
    out.field(wire::checksum(bytes));
    return bytes;
}

Chart decode_chart(wire::ByteView bytes) {
    const Box box = checked_header(bytes);
    return sound_chart(sections_from(bytes.subspan(header_bytes, bytes.size() - header_bytes - checksum_bytes), box));
}

} // namespace broadside::sea
