#include "app/cli/report.hpp"

#include "app/settings/name.hpp"
#include "match/outcome.hpp"
#include "match/playback.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace broadside::app {
namespace {

using Json = nlohmann::ordered_json;

Json ship_json(const match::Timeline& timeline, wire::ShipId ship) {
    const world::Seat& seat = timeline.setup().seat(ship);
    const world::Record& record = timeline.world().record(ship);
    return {
        {"id", ship},
        {"name", clean_name(seat.name)},
        {"class", name_of(seat.ship_class)},
        {"bot", seat.bot ? Json(name_of(*seat.bot)) : Json()},
        {"team", timeline.setup().teams ? Json(static_cast<int>(seat.team) + 1) : Json()},
        {"score", record.score},
        {"shots", record.shots},
        {"hits", record.hits},
    };
}

Json result_json(const match::Timeline& timeline) {
    Json ships = Json::array();
    for (const wire::ShipId ship : timeline.setup().ships()) {
        ships.push_back(ship_json(timeline, ship));
    }
    Json sinkings = Json::array();
    for (const world::Event& sinking : timeline.sinkings()) {
        sinkings.push_back(
            {{"tick", sinking.tick}, {"ship", sinking.ship}, {"by", sinking.by}, {"cause", name_of(sinking.cause)}});
    }
    const world::Doubts& doubts = timeline.world().doubts;
    return {
        {"ticks", timeline.ticks()},
        {"hash", match::hash_text(timeline.world())},
        {"finished", timeline.state() == match::LogState::finished},
        {"winner", timeline.world().winner},
        {"mode", name_of(timeline.setup().mode)},
        {"seed", timeline.setup().seed},
        {"ships", ships},
        {"sinkings", sinkings},
        {"refused", doubts.refused},
        {"clamped", doubts.clamped},
    };
}

/// A message's fields, as the members of a JSON object. They are all numbers, so nothing needs escaping.
std::string fields_of(const wire::PlayMessage& message) {
    const auto number = [](auto value) { return static_cast<int>(value); };
    const wire::Overloaded describe{
        [&](const wire::Update& m) {
            return fmt::format(FMT_COMPILE(R"("ship":{},"x":{},"y":{},"heading":{})"), number(m.ship), m.x, m.y,
                               m.heading);
        },
        [&](const wire::Fire& m) {
            return fmt::format(
                R"("ship":{},"munition":{},"x":{},"y":{},"dx":{},"dy":{},"speed":{},"target":{},"hit_chance":{})",
                number(m.ship), number(m.munition), m.x, m.y, m.dx, m.dy, m.speed, number(m.target), m.hit_chance);
        },
        [&](const wire::Lock& m) { return fmt::format(R"("ship":{},"target":{})", number(m.ship), number(m.target)); },
        [&](const wire::Goodbye& m) { return fmt::format(R"("ship":{})", number(m.ship)); },
        [&](const wire::Use& m) { return fmt::format(R"("ship":{})", number(m.ship)); },
        [&](const wire::Cut& m) { return fmt::format(R"("peer":{})", number(m.peer)); },
        [&](const wire::Join& m) {
            return fmt::format(R"("peer":{},"incarnation":{})", number(m.peer), m.incarnation);
        },
    };
    return std::visit(describe, message);
}

} // namespace

void print_result(std::ostream& out, const match::Timeline& timeline, bool as_json) {
    out << (as_json ? result_json(timeline).dump() + '\n' : match::describe_outcome(timeline));
}

void print_messages(std::ostream& out, const std::shared_ptr<const match::Timeline>& timeline) {
    for (match::Playback playback(timeline); out && playback.step();) {
        for (const wire::PlayMessage& message : playback.messages()) {
            out << fmt::format(R"({{"tick":{},"type":"{}","hex":"{:02x}",{}}})", playback.tick() - 1, name_of(message),
                               fmt::join(wire::encode(message), ""), fields_of(message))
                << '\n';
        }
    }
}

} // namespace broadside::app
