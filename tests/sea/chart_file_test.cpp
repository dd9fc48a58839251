#include "core/random.hpp"
#include "pictures.hpp"
#include "sea/chart_file.hpp"
#include "sea/generate.hpp"
#include "sea/packing.hpp"
#include "support/catch.hpp"
#include "support/chart_bytes.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

using namespace broadside;
using namespace broadside::sea;
using namespace broadside::testing;

namespace {

wire::Bytes sample_file() {
    return encode_chart(chart_with({"..X.#A#T", ".L..::,*", "~~~~~~~@"}));
}

/// A well-sealed file of a chart that has been tampered with.
wire::Bytes file_after(const std::function<void(Sections&)>& tamper) {
    Sections sections = generate({1, Size::small, Biome::tropic}).sections();
    tamper(sections);
    return encode_sections(sections);
}

wire::Bytes unpacked(wire::Reader& in, std::size_t record_size, std::size_t count) {
    wire::Bytes records;
    unpack_records(in, record_size, count, [&](wire::ByteView record, std::size_t copies) {
        for (; copies > 0; --copies) {
            records.insert(records.end(), record.begin(), record.end());
        }
    });
    return records;
}

/// The records of each section in turn, as another program would read them from the format's description.
std::vector<wire::Bytes> raw_sections(const wire::Bytes& file) {
    constexpr std::array<std::size_t, 14> record_sizes{1, 4, 2, 2, 2, 2, 2, 4, 5, 3, 4, 6, 1, 1};
    wire::Reader in(wire::ByteView(file).subspan(18));
    std::vector<wire::Bytes> sections;
    sections.reserve(record_sizes.size());
    for (const std::size_t size : record_sizes) {
        sections.push_back(unpacked(in, size, in.read<std::uint32_t>()));
    }
    REQUIRE(in.ok());
    REQUIRE(in.remaining() == 8);
    return sections;
}

} // namespace

TEST_CASE("both formats survive a round trip") {
    const Size size = GENERATE(from_range(all_sizes));
    const Biome biome = GENERATE(from_range(all_biomes));
    for (std::uint64_t seed = 0; seed < (size == Size::small ? 8 : 2); ++seed) {
        const Chart chart = generate({seed, size, biome});
        REQUIRE(decode_chart(encode_chart(chart)) == chart);
        REQUIRE(chart_from_text(chart_to_text(chart)) == chart);
    }
}

TEST_CASE("a chart file is laid out as documented") {
    Sections sections = chart_with({"#"}).sections();
    sections.statics = Statics::build(sections.tiles.box(), std::array{Static{Graphic::hut, {11, 5}, -2, 0x1234}});
    const wire::Bytes file = encode_sections(sections);
    CHECK(wire::Bytes(file.begin(), file.begin() + 14) ==
          wire::Bytes{'B', 'S', 'C', 'H', 'A', 'R', 'T', 0x1a, 1, 0, 60, 0, 40, 0});

    const std::vector<wire::Bytes> raw = raw_sections(file);
    CHECK(raw[6].size() == 64 * 64 * 2);
    CHECK(raw[7].size() == 4 * 3 * 4);
    CHECK(raw[8].size() == 16 * 16 * 5);
    CHECK(raw[9] == wire::Bytes{128 - 6, 18, 0x1f});
    CHECK(raw[10].size() == (8 * 5 + 1) * 4);
    CHECK(raw[11] == wire::Bytes{3, 0, 0x35, 0xfe, 0x34, 0x12});
    CHECK(raw[12][15 * 64 + 20] == static_cast<std::uint8_t>(Tile::sea_wall));
}

TEST_CASE("packing restores any records") {
    Random random(1);
    for (std::int32_t trial = 0; trial < 300; ++trial) {
        const std::size_t size = 1 + random.index(3);
        wire::Bytes records(size * random.index(600));
        std::generate(records.begin(), records.end(),
                      [&] { return static_cast<std::uint8_t>(random.one_in(1 + trial) ? random.next() : 0); });
        wire::Bytes packed;
        wire::Writer out(packed);
        pack_records(records, size, out);
        wire::Reader in(packed);
        REQUIRE(unpacked(in, size, records.size() / size) == records);
        REQUIRE((in.ok() && in.remaining() == 0));
    }
}

TEST_CASE("a run that goes past the end of its section is refused") {
    const wire::Bytes packed = GENERATE(wire::Bytes{130, 7}, wire::Bytes{3, 7, 7, 7, 7});
    wire::Reader in(packed);
    CHECK(unpacked(in, 1, 3).size() <= 3);
    CHECK_FALSE(in.ok());
}

TEST_CASE("a chart file cut anywhere is refused as cut short") {
    const wire::Bytes file = sample_file();
    for (std::size_t size = 0; size < file.size(); ++size) {
        REQUIRE_THROWS_WITH(decode_chart(wire::ByteView(file).first(size)), mentions("cut short"));
    }
}

TEST_CASE("a changed or added byte is refused") {
    wire::Bytes file = sample_file();
    for (std::size_t at = 0; at < file.size(); ++at) {
        wire::Bytes changed = file;
        changed[at] ^= 0x10;
        REQUIRE_THROWS_AS(decode_chart(changed), std::runtime_error);
    }
    file.push_back(0);
    CHECK_THROWS_WITH(decode_chart(file), mentions("corrupt"));
}

TEST_CASE("the header says what is wrong with it") {
    const auto with_byte = [](std::size_t at, std::uint8_t value) {
        wire::Bytes file = sample_file();
        file[at] = value;
        return resealed(file);
    };
    CHECK_THROWS_WITH(decode_chart(with_byte(0, 'P')), mentions("not a Broadside chart"));
    CHECK_THROWS_WITH(decode_chart(with_byte(8, 2)), mentions("newer game"));
    CHECK_THROWS_WITH(decode_chart(with_byte(8, 0)), mentions("corrupt"));
    CHECK_THROWS_WITH(decode_chart(with_byte(11, 0xff)), mentions("the limit is 256 x 256"));
    CHECK_THROWS_WITH(decode_chart(with_byte(12, 0)), mentions("corrupt"));
    CHECK_THROWS_WITH(decode_chart(with_byte(21, 0xff)), mentions("corrupt, in its biome")); // A count of billions.
}

TEST_CASE("sections that disagree are refused by name, even with a good checksum") {
    const auto check = [](const std::string& reason, const std::function<void(Sections&)>& tamper) {
        CHECK_THROWS_WITH(decode_chart(file_after(tamper)), mentions(reason));
    };
    check("biome", [](Sections& s) { s.biome = Biome{3}; });
    check("lighthouse", [](Sections& s) { s.marks.lighthouse.x = 80; });
    check("pickups", [](Sections& s) { s.marks.pickups.clear(); });
    check("whirlpools", [](Sections& s) { s.marks.whirlpools.resize(max_marks + 1); });
    check("springs", [](Sections& s) { s.marks.springs.push_back({0, 45}); });
    check("base", [](Sections& s) { s.terrain.base[5].flags = Flags{0x80}; });
    check("first index", [](Sections& s) { s.terrain.first_index[0] = 1'000'000; });
    check("second index", [](Sections& s) { s.terrain.second_index.back() = {1'000'000, 1}; });
    check("second index", [](Sections& s) { s.terrain.solids.pop_back(); });
    check("statics index", [](Sections& s) { s.statics.index[3] = 1'000'000; });
    check("statics", [](Sections& s) { s.statics.records[0].place = 0x09; });
    check("statics", [](Sections& s) { s.statics.records[0].graphic = Graphic{999}; });
    check("tiles", [](Sections& s) { s.tiles[{1, 1}] = Tile{200}; });
    check("levels", [](Sections& s) { s.levels[{1, 1}] = Level{252}; });
    check("no room for a ship at spawn 2", [](Sections& s) { s.marks.spawns[1].cell = s.marks.lighthouse; });
    check("no room for a ship at spawn 4", [](Sections& s) { s.marks.spawns[3].cell = {200, 200}; });
    check("no room for a ship at spawn 1", [](Sections& s) { s.marks.spawns[1] = s.marks.spawns[0]; });
}

TEST_CASE("damage under a good checksum is refused, or gives a chart that can be written again") {
    const wire::Bytes file = sample_file();
    Random random(2);
    std::int32_t refused = 0;
    for (std::int32_t trial = 0; trial < 1000; ++trial) {
        wire::Bytes changed = file;
        const std::size_t at = random.index(changed.size());
        changed[at] = static_cast<std::uint8_t>(random.next());
        try {
            const Chart chart = decode_chart(resealed(changed));
            REQUIRE(decode_chart(encode_chart(chart)) == chart);
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    CHECK(refused > 300);
}
