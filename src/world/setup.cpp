#include "world/setup.hpp"

#include "sea/chart_file.hpp"

#include <fmt/core.h>

#include <stdexcept>

// version u8, mode u8, teams u8, seat count u8, the seats, seed u64, time limit i32, the rules, the chart.
// A seat is class u8, team u8, captain u8 (0 for a person, or 1 + a bot's skill), peer u8, name length u8, name.

namespace broadside::world {
namespace {

constexpr std::uint8_t setup_version = 1;

void write_seat(wire::Writer& out, const Seat& seat) {
    if (seat.name.size() > max_seat_name_bytes) {
        throw std::runtime_error(fmt::format("a captain's name is longer than {} bytes", max_seat_name_bytes));
    }
    out.field(seat.ship_class);
    out.field(seat.team);
    out.field(static_cast<std::uint8_t>(seat.bot ? 1 + static_cast<std::int32_t>(*seat.bot) : 0));
    out.field(seat.peer);
    out.field(static_cast<std::uint8_t>(seat.name.size()));
    out.bytes(wire::Bytes(seat.name.begin(), seat.name.end()));
}

Seat read_seat(wire::Reader& in) {
    Seat seat;
    std::uint8_t captain = 0;
    std::uint8_t name_length = 0;
    in.field(seat.ship_class, all_classes.front(), all_classes.back());
    in.field(seat.team, Team::first, Team::second);
    in.field(captain, 0, all_skills.size());
    in.field(seat.peer, wire::PeerId::first, wire::PeerId::last);
    in.field(name_length, 0, max_seat_name_bytes);
    const wire::ByteView name = in.bytes(name_length);
    seat.name.assign(name.begin(), name.end());
    if (captain > 0) {
        seat.bot = static_cast<Skill>(captain - 1);
    }
    return seat;
}

void expect_sound(const wire::Reader& in) {
    if (!in.ok()) {
        throw std::runtime_error(in.ran_out() ? "the match's setup is cut short" : "the match's setup is damaged");
    }
}

Brief read_brief(wire::Reader& in) {
    const auto version = in.read<std::uint8_t>();
    if (version > setup_version) {
        throw std::runtime_error(
            fmt::format("the match is from a newer game: its setup is version {}, not {}", version, setup_version));
    }
    in.require(version == setup_version);
    Brief brief;
    std::uint8_t seat_count = 0;
    in.field(brief.mode, all_modes.front(), all_modes.back());
    in.field(brief.teams);
    in.field(seat_count, 1, wire::max_ships);
    while (in.ok() && brief.seats.size() < seat_count) {
        brief.seats.push_back(read_seat(in));
    }
    expect_sound(in);
    return brief;
}

} // namespace

wire::Bytes encode_setup(const Setup& setup) {
    if (setup.seats.empty() || setup.seats.size() > wire::max_ships) {
        throw std::runtime_error(fmt::format("a match has one to four ships, not {}", setup.seats.size()));
    }
    if (setup.time_limit < 0 || setup.time_limit > max_time_limit) {
        throw std::runtime_error("a time limit is at most 24 hours");
    }
    wire::Bytes bytes;
    wire::Writer out(bytes);
    out.field(setup_version);
    out.field(setup.mode);
    out.field(setup.teams);
    out.field(static_cast<std::uint8_t>(setup.seats.size()));
    for (const Seat& seat : setup.seats) {
        write_seat(out, seat);
    }
    out.field(setup.seed);
    out.field(setup.time_limit);
    write_rules(out, setup.rules);
    out.bytes(sea::encode_chart(*setup.chart));
    return bytes;
}

Setup decode_setup(wire::ByteView bytes) {
    wire::Reader in(bytes);
    Brief brief = read_brief(in);
    Setup setup{.rules = {}, .mode = brief.mode, .teams = brief.teams, .seats = std::move(brief.seats)};
    in.field(setup.seed);
    in.field(setup.time_limit, 0, max_time_limit);
    expect_sound(in);
    setup.rules = read_rules(in);
    setup.chart = std::make_shared<const sea::Chart>(sea::decode_chart(in.bytes(in.remaining())));
    return setup;
}

Brief decode_brief(wire::ByteView bytes) {
    wire::Reader in(bytes);
    return read_brief(in);
}

} // namespace broadside::world
