#include "match/outcome.hpp"

#include <fmt/format.h>

namespace broadside::match {
namespace {

int number(wire::ShipId ship) {
    return static_cast<int>(ship);
}

std::string when(Tick tick) {
    const Tick seconds = tick / wire::ticks_per_second;
    return fmt::format("{}:{:02} (tick {})", seconds / 60, seconds % 60, tick);
}

std::string describe_sinking(const world::Event& sinking) {
    const std::string what = sinking.by == wire::ShipId::none
                                 ? fmt::format("ship {} sank", number(sinking.ship))
                                 : fmt::format("ship {} sank ship {}", number(sinking.by), number(sinking.ship));
    return fmt::format("{}: {}, {}\n", when(sinking.tick), what, name_of(sinking.cause));
}

std::string describe_result(const Timeline& timeline) {
    if (timeline.state() != LogState::finished) {
        return "unfinished";
    }
    const wire::ShipId winner = timeline.world().winner;
    if (winner == wire::ShipId::none) {
        return "a draw";
    }
    return fmt::format("ship {}{} won", number(winner), timeline.setup().teams ? "'s team" : "");
}

} // namespace

std::string hash_text(const world::World& world) {
    return fmt::format("{:016x}", hash(world));
}

std::string describe_outcome(const Timeline& timeline) {
    const world::Setup& setup = timeline.setup();
    std::string text = fmt::format("{}{}, {} sea, seed {}\n", name_of(setup.mode), setup.teams ? " in teams" : "",
                                   name_of(setup.chart->biome()), setup.seed);
    for (const world::Event& sinking : timeline.sinkings()) {
        text += describe_sinking(sinking);
    }
    text += fmt::format("{}: {}\n", when(timeline.ticks()), describe_result(timeline));
    for (const wire::ShipId ship : setup.ships()) {
        const world::Record& record = timeline.world().record(ship);
        text += fmt::format("ship {}, {}: score {}, {} hits from {} shots\n", number(ship),
                            name_of(setup.seat(ship).ship_class), record.score, record.hits, record.shots);
    }
    return text + fmt::format("hash {}\n", hash_text(timeline.world()));
}

} // namespace broadside::match
