#include "app/parts/highlights.hpp"

#include <fmt/format.h>

namespace broadside::app {
namespace {

using world::Record;

struct Honour {
    std::string_view title;
    /// Takes the figure.
    std::string_view reason;
    /// A smaller figure than this is nothing to boast of.
    std::int32_t least = 0;
    std::int32_t (*figure)(const Record&) = nullptr;
};

constexpr std::int32_t fewest_shots_for_accuracy = 8;

constexpr std::array<Honour, 9> honours{{
    {"Scourge", "{} ships sunk", 2, [](const Record& record) { return record.sinkings; }},
    {"Dead eye", "{}% of shots hit", 20,
     [](const Record& record) { return record.shots < fewest_shots_for_accuracy ? 0 : accuracy_of(record); }},
    {"Torpedo ace", "{} torpedo hits", 2, [](const Record& record) { return record.torpedo_hits; }},
    {"Keeper", "{} s at the lighthouse", 5,
     [](const Record& record) { return record.lighthouse_time / wire::ticks_per_second; }},
    {"Battering ram", "{} rammings", 2, [](const Record& record) { return record.rams; }},
    {"Beachcomber", "{} crates taken", 2, [](const Record& record) { return record.crates; }},
    {"Wrecker", "{} blocks broken", 4, [](const Record& record) { return record.walls_broken; }},
    {"Trigger happy", "{} shots fired", 10, [](const Record& record) { return record.shots; }},
    {"Shell magnet", "{} damage taken", 2, [](const Record& record) { return record.damage_taken; }},
}};

/// Nobody, if the best figure is shared or too small.
std::optional<Award> earned(const Honour& honour, const world::Setup& setup, const world::World& world) {
    std::int32_t best = honour.least - 1;
    wire::ShipId holder{};
    for (const wire::ShipId ship : setup.ships()) {
        if (const std::int32_t figure = honour.figure(world.record(ship)); figure >= best) {
            holder = figure > best ? ship : wire::ShipId::none;
            best = figure;
        }
    }
    if (holder == wire::ShipId::none) {
        return std::nullopt;
    }
    return Award{honour.title, holder, fmt::format(fmt::runtime(honour.reason), best)};
}

int spectacle_of(const world::Event& sinking, const world::Setup& setup) {
    using enum world::Cause;
    constexpr std::array dullest_first{scuttled, storm, fire, shell, mine, torpedo, ram, magazine};
    static_assert(dullest_first.size() == world::cause_count);
    constexpr int by_a_person = 4;
    const bool person = setup.has(sinking.by) && !setup.seat(sinking.by).bot;
    const auto rank = static_cast<int>(std::ranges::find(dullest_first, sinking.cause) - dullest_first.begin());
    return rank + (person ? by_a_person : 0);
}

} // namespace

std::vector<Award> awards_for(const world::Setup& setup, const world::World& world) {
    std::vector<Award> firsts;
    std::vector<Award> extras;
    for (const Honour& honour : honours) {
        if (const auto award = earned(honour, setup, world)) {
            const auto same_ship = [&](const Award& other) { return other.ship == award->ship; };
            (std::any_of(firsts.begin(), firsts.end(), same_ship) ? extras : firsts).push_back(*award);
        }
    }
    firsts.insert(firsts.end(), extras.begin(), extras.end());
    firsts.resize(std::min(firsts.size(), wire::max_ships));
    return firsts;
}

std::optional<world::Event> best_sinking(const match::Timeline& timeline) {
    std::optional<world::Event> best;
    for (const world::Event& sinking : timeline.sinkings()) {
        // Of equals the later wins, since more hung on it.
        if (!best || spectacle_of(sinking, timeline.setup()) >= spectacle_of(*best, timeline.setup())) {
            best = sinking;
        }
    }
    return best;
}

std::vector<wire::ShipId> standings(const world::Setup& setup, const world::World& world) {
    const auto merit = [&](wire::ShipId ship) {
        const Record& record = world.record(ship);
        const bool won = setup.has(world.winner) && setup.allied(ship, world.winner);
        return std::tuple(won, record.score, record.sinkings, record.damage_dealt, -static_cast<int>(ship));
    };
    std::vector ships(setup.ships().begin(), setup.ships().end());
    std::sort(ships.begin(), ships.end(), [&](wire::ShipId a, wire::ShipId b) { return merit(a) > merit(b); });
    return ships;
}

std::int32_t accuracy_of(const Record& record) {
    return record.shots > 0 ? record.hits * 100 / record.shots : 0;
}

} // namespace broadside::app
