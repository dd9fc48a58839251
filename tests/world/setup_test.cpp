#include "names.hpp"

namespace {

Setup unusual_setup() {
    Setup setup = quiet_setup({all_classes.begin(), all_classes.end()});
    setup.mode = Mode::lighthouse;
    setup.teams = true;
    setup.seed = 0xfedcba9876543210;
    setup.time_limit = seconds(77);
    setup.seats[1].bot = Skill::hard;
    setup.rules.of(ShipClass::cruiser).hull = 1234;
    for (Seat& seat : setup.seats) {
        seat.name = std::string(max_seat_name_bytes - 2, 'x') + "é";
    }
    return setup;
}

/// Today's rules as a log would hold them, with one tag left out and perhaps another put in.
Rules reread_rules(std::uint16_t dropped, std::optional<std::pair<std::uint16_t, std::int32_t>> added = {}) {
    wire::Bytes today;
    wire::Writer today_out(today);
    write_rules(today_out, default_rules());
    wire::Reader today_in(today);
    std::vector<std::pair<std::uint16_t, std::int32_t>> entries(today_in.read<std::uint16_t>());
    for (auto& [tag, value] : entries) {
        today_in.field(tag);
        today_in.field(value);
    }
    std::erase_if(entries, [&](auto entry) { return entry.first == dropped; });
    if (added) {
        entries.push_back(*added);
    }
    wire::Bytes bytes;
    wire::Writer out(bytes);
    out.field(static_cast<std::uint16_t>(entries.size()));
    for (const auto& [tag, value] : entries) {
        out.field(tag);
        out.field(value);
    }
    wire::Reader in(bytes);
    return read_rules(in);
}

} // namespace

TEST_CASE("a setup survives its encoding") {
    const Setup setup = unusual_setup();
    const wire::Bytes bytes = encode_setup(setup);
    const Setup read = decode_setup(bytes);
    CHECK(read.seats == setup.seats);
    CHECK(read.rules == setup.rules);
    CHECK(*read.chart == *setup.chart);
    CHECK(encode_setup(read) == bytes);

    const Brief brief = decode_brief(wire::ByteView(bytes).first(max_brief_bytes));
    CHECK(brief.mode == Mode::lighthouse);
    CHECK(brief.teams);
    CHECK(brief.seats == setup.seats);
}

TEST_CASE("a bad setup is refused with the reason") {
    Setup setup = unusual_setup();
    wire::Bytes bytes = encode_setup(setup);
    SECTION("cut short") {
        for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 16) {
            CHECK_THROWS_AS(decode_setup(wire::ByteView(bytes).first(size)), std::runtime_error);
        }
    }
    SECTION("from a newer game") {
        bytes[0] = 2;
        CHECK_THROWS_WITH(decode_setup(bytes), mentions("newer game"));
    }
    SECTION("with no such mode") {
        bytes[1] = 3;
        CHECK_THROWS_WITH(decode_brief(bytes), mentions("damaged"));
    }
    SECTION("before it is written") {
        setup.rules.pulse = 0;
        CHECK_THROWS_WITH(encode_setup(setup), mentions("must be from 1"));
        setup.seats[0].name += '!';
        CHECK_THROWS_WITH(encode_setup(setup), mentions("name"));
        setup.seats.clear();
        CHECK_THROWS_WITH(encode_setup(setup), mentions("one to four"));
    }
}

TEST_CASE("rules are stored by tag") {
    constexpr std::uint16_t fire_chance = 65;
    constexpr std::uint16_t pulse = 64;
    CHECK(reread_rules(0) == default_rules());
    CHECK(reread_rules(fire_chance, {{fire_chance, 77}}).fire_chance == 77);
    // A rule that an old log lacks is off, whatever it is today.
    CHECK(default_rules().fire_chance > 0);
    CHECK(reread_rules(fire_chance).fire_chance == 0);
    CHECK_THROWS_WITH(reread_rules(pulse), mentions("rule 64"));
    CHECK_THROWS_WITH(reread_rules(0, {{999, 1}}), mentions("newer game"));
    CHECK_THROWS_WITH(reread_rules(0, {{fire_chance, 101}}), mentions("from 0 to 100"));
}
