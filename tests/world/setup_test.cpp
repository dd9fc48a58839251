#include "core/random.hpp"
#include "names.hpp"
#include "support/wild_match.hpp"

#include <set>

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
        seat.name = std::string(max_name_bytes - 2, 'x') + "é";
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

wire::Bytes noise(std::uint64_t seed) {
    Random dice(seed);
    wire::Bytes bytes(3000);
    std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<std::uint8_t>(dice.next()); });
    return bytes;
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

TEST_CASE("a world copies as plain bytes, and its hash notices a change") {
    STATIC_REQUIRE(std::is_trivially_copyable_v<World>);
    STATIC_REQUIRE(sizeof(World) < 5000);
    const Arena arena(destroyers(4, {{{{30, 30}, 1, 1}, '#'}}));
    std::set<std::uint64_t> hashes{hash(arena.now)};
    const auto differs = [&](auto change) {
        World changed = arena.now;
        change(changed);
        return hashes.insert(hash(changed)).second;
    };
    CHECK(differs([](World& w) { ++w.ship(four).pose.position.y; }));
    CHECK(differs([](World& w) { ++w.ship(two).compartments.back().fire; }));
    CHECK(differs([](World& w) { ++w.record(three).score; }));
    CHECK(differs([](World& w) { w.projectiles.push_back({}); }));
    CHECK(differs([&](World& w) { w.breaches.shatter(*arena.setup.chart, {30, 30}); }));
    CHECK_FALSE(differs([](World& w) { w.provisional = true; }));
}

TEST_CASE("any messages under any valid rules leave a sound world, with no event id used twice") {
    std::ptrdiff_t sinkings = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Arena arena = WildMatch(noise(seed)).arena();
        REQUIRE(is_sound(arena));
        std::set<std::uint64_t> ids;
        REQUIRE(std::all_of(arena.events.begin(), arena.events.end(),
                            [&](const Event& event) { return ids.insert(event.id).second; }));
        sinkings += arena.count(EventKind::sunk);
    }
    CHECK(sinkings > 30);
}

TEST_CASE("a hull has ten compartments of differing sizes, each found where it lies") {
    for (const ShipClass ship_class : all_classes) {
        const Hull& hull = hull_of(ship_class);
        std::set<Distance> sizes;
        for (std::size_t i = 0; i < compartment_count; ++i) {
            const Pose pose{{5000, 5000}, Angle{} + degrees(37) * static_cast<Turn>(i)};
            CHECK(compartment_at(hull, pose, compartment_centre(hull, pose, i)) == i);
            sizes.insert(hull.bulkheads[i % compartments_a_side] - hull.bulkheads[i % compartments_a_side + 1]);
        }
        CHECK(sizes.size() >= 4);
    }
}

TEST_CASE("the escape from another hull clears it") {
    Random dice(3);
    const Keel still = keel_of(hull_of(ShipClass::battleship), {{5000, 5000}, {}});
    for (std::int32_t i = 0; i < 500; ++i) {
        const Angle bearing{static_cast<std::uint16_t>(dice.next())};
        Pose pose{Vec{5000, 5000} + towards(bearing, dice.between(0, pixels(40))), {}};
        pose.heading.raw = static_cast<std::uint16_t>(dice.next());
        std::int32_t shoves = 0;
        while (const auto contact = contact_between(keel_of(hull_of(ShipClass::cruiser), pose), still)) {
            pose.position += contact->escape;
            REQUIRE(++shoves < 8);
        }
    }
}
