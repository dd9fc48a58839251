#include "app/parts/wording.hpp"

#include "app/settings/name.hpp"

namespace broadside::app {

std::string spoken(std::string_view name) {
    std::string words(name);
    std::replace(words.begin(), words.end(), '-', ' ');
    return words;
}

std::string_view description_of(world::Mode mode) {
    switch (mode) {
    case world::Mode::last_afloat: return "One life a round, and a storm closes in. First to three rounds wins";
    case world::Mode::deathmatch: return "Sunk ships come back. Most sinkings when the time is up wins";
    case world::Mode::lighthouse: return "Score by holding the water round the lighthouse";
    }
    return {};
}

std::string_view description_of(world::ShipClass ship_class) {
    switch (ship_class) {
    case world::ShipClass::torpedo_boat: return "Fastest, and fragile. Crosses reefs, and lives by torpedoes";
    case world::ShipClass::destroyer: return "The all-rounder";
    case world::ShipClass::cruiser: return "Quick guns";
    case world::ShipClass::battleship: return "Slow and armoured, with the longest reach";
    }
    return {};
}

std::string_view description_of(world::Skill skill) {
    switch (skill) {
    case world::Skill::easy: return "Bots that a newcomer can beat";
    case world::Skill::normal: return "A fair fight";
    case world::Skill::hard: return "Bots that lead their torpedoes, dodge yours and use cover";
    }
    return {};
}

std::string_view score_name(world::Mode mode) {
    return mode == world::Mode::last_afloat ? "Rounds" : "Score";
}

std::string team_name(world::Team team) {
    return team == world::Team::first ? "Team A" : "Team B";
}

std::string captain_name(const world::Seat& seat) {
    return clean_name(seat.name);
}

std::string camera_subject(const world::Setup& setup, wire::ShipId followed) {
    return setup.has(followed) ? captain_name(setup.seat(followed)) : "The action";
}

std::string verdict(std::span<const world::Seat> seats, bool teams, wire::ShipId winner) {
    if (wire::index_of(winner) >= seats.size()) {
        return "A draw";
    }
    const world::Seat& seat = seats[wire::index_of(winner)];
    return (teams ? team_name(seat.team) : captain_name(seat)) + " wins";
}

std::string sinking_text(const world::Setup& setup, const world::Event& sinking) {
    const std::string victim = captain_name(setup.seat(sinking.ship));
    const std::string deed =
        setup.has(sinking.by) ? captain_name(setup.seat(sinking.by)) + " sank " + victim : victim + " sank";
    return deed + " · " + std::string(name_of(sinking.cause));
}

} // namespace broadside::app
