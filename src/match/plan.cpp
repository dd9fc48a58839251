#include "match/plan.hpp"

#include "core/random.hpp"
#include "sea/generate.hpp"
#include "wire/name.hpp"

#include <algorithm>

namespace broadside::match {
namespace {

constexpr std::array<std::string_view, wire::max_ships> bot_names{"Gannet", "Petrel", "Skua", "Tern"};
constexpr std::uint64_t bot_class_stream = 0xb07;

/// One of each class, in an order that the seed decides.
std::array<world::ShipClass, wire::max_ships> bot_classes(std::uint64_t seed) {
    auto classes = world::all_classes;
    Random random(seed, bot_class_stream);
    for (std::size_t left = classes.size(); left > 1; --left) {
        std::swap(classes[left - 1], classes[random.index(left)]);
    }
    return classes;
}

/// Most people keep the default name, and "Captain sank Captain" tells nobody anything.
void number_namesakes(std::vector<world::Seat>& seats) {
    for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
        const std::string stem(wire::cut_to(seat->name, wire::max_name_bytes - 2));
        const auto is_namesake = [&](const world::Seat& other) { return other.name == seat->name; };
        for (int number = 2; std::any_of(seats.begin(), seat, is_namesake); ++number) {
            seat->name = stem + ' ' + std::to_string(number);
        }
    }
}

void deal_teams(std::vector<world::Seat>& seats, std::span<const Entrant> people) {
    const auto choice_of = [&](std::size_t seat) { return seat < people.size() ? people[seat].team : std::nullopt; };
    const std::size_t team_size = (seats.size() + 1) / 2;
    std::array<std::size_t, 2> members{};
    const auto enrol = [&](std::size_t seat, world::Team wanted) {
        const auto first_choice = static_cast<std::size_t>(wanted);
        const std::size_t team = members[first_choice] < team_size ? first_choice : 1 - first_choice;
        ++members[team];
        seats[seat].team = static_cast<world::Team>(team);
    };
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (const auto choice = choice_of(seat)) {
            enrol(seat, *choice);
        }
    }
    // Near rivals have neighbouring seats, so alternating starts each ship opposite a foe.
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (!choice_of(seat)) {
            enrol(seat, static_cast<world::Team>(seat % 2));
        }
    }
}

} // namespace

std::vector<world::Seat> seats_for(const Plan& plan, std::span<const Entrant> people) {
    std::vector<world::Seat> seats;
    const auto classes = bot_classes(plan.sea.seed);
    for (std::size_t seat = 0; seat < std::min(people.size() + plan.bots, wire::max_ships); ++seat) {
        if (seat < people.size()) {
            seats.push_back({.name = people[seat].name, .ship_class = people[seat].ship_class});
        } else {
            seats.push_back({.name = std::string(bot_names[seat]), .ship_class = classes[seat], .bot = plan.skill});
        }
    }
    number_namesakes(seats);
    deal_teams(seats, people);
    return seats;
}

world::Setup make_setup(const Plan& plan, std::span<const Entrant> people) {
    return {
        .chart = plan.chart ? plan.chart : std::make_shared<const sea::Chart>(sea::generate(plan.sea)),
        .seed = plan.sea.seed,
        .mode = plan.mode,
        .teams = plan.teams,
        .time_limit = plan.time_limit,
        .seats = seats_for(plan, people),
    };
}

} // namespace broadside::match
