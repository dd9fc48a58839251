#include "match/lan_game.hpp"

#include "match/lobby_choices.hpp"

#include <fmt/format.h>

namespace broadside::match {
namespace {

/// The watching clock counts 256ths of a tick.
constexpr std::int64_t clock_steps = 256;

/// A spectator stays this far behind the log's end, so that the gaps between fetches do not show.
constexpr Tick watching_delay = 15;
constexpr Tick max_watching_lag = wire::seconds(1);

std::vector<session::Player> to_players(std::span<const Entrant> people) {
    std::vector<session::Player> players(people.size());
    std::transform(people.begin(), people.end(), players.begin(), to_player);
    return players;
}

session::Options node_options(const LanOptions& options) {
    session::Options node = options.node;
    node.players = to_players(options.people);
    node.plan = to_lobby_plan(options.plan);
    return node;
}

/// Ticks reach the timeline one by one or as fetched bytes; a playback that trails it hears the events of both.
world::Events events_to_end(Playback& playback) {
    world::Events events;
    while (playback.step()) {
        events.insert(events.end(), playback.events().begin(), playback.events().end());
    }
    return events;
}

} // namespace

LanGame::LanGame(const LanOptions& options)
    : autopilot_(options.autopilot), node_(node_options(options), log_), view_(node_.view()) {
    log_.set_chart(options.plan.chart);
}

void LanGame::receive(session::Microseconds now, std::span<const wire::Packet> packets) {
    node_.update(now, packets);
    const std::uint8_t incarnation = std::exchange(view_, node_.view()).incarnation;
    follow_timeline();
    if (following_ && view_.incarnation != incarnation) {
        following_->crews.release_all(); // Bots have sailed our ships since our captains last saw them.
    }
    find_player_ships();
    clock_ = now * wire::ticks_per_second / (session::one_second / clock_steps);
    watched_until_ = std::max(watched_until_, clock_ - max_watching_lag * clock_steps);
}

bool LanGame::due() const {
    if (!following_ || following_->timeline != log_.timeline()) {
        return false;
    }
    if (node_.stage() == session::Stage::playing && !following_->timeline->world().finished()) {
        return node_.due().has_value();
    }
    return clock_ - watched_until_ >= clock_steps && !shown().finished();
}

std::uint8_t LanGame::blend() const {
    const std::int64_t waited = std::min(clock_ - watched_until_, clock_steps - 1);
    return following_ && following_->prediction ? node_.blend() : static_cast<std::uint8_t>(waited);
}

void LanGame::set_people(std::span<const Entrant> people) {
    node_.set_players(to_players(people));
}

void LanGame::set_plan(const Plan& plan) {
    log_.set_chart(plan.chart);
    node_.set_plan(to_lobby_plan(plan));
}

std::string LanGame::closure() const {
    switch (view_.closure) {
    case session::Closure::removed: return "player one removed you from the lobby";
    case session::Closure::other_version:
        return fmt::format("that game speaks version {} of the protocol, and this one speaks version {}",
                           view_.other_version, session::protocol_version);
    case session::Closure::bad_log: return "the match that was sent cannot be played: " + log_.refusal();
    case session::Closure::left:
    case session::Closure::none: break;
    }
    return "you left the game";
}

void LanGame::advance(std::span<const crew::Controls> players) {
    if (const auto tick = node_.due(); tick && !following_->timeline->world().finished()) {
        play(*tick, players);
    } else {
        watch();
    }
}

const world::World& LanGame::shown() const {
    return following_->prediction ? following_->prediction->world() : following_->playback.world();
}

const world::Events& LanGame::events() const {
    return following_->prediction ? following_->prediction->news() : following_->playback.events();
}

world::Readout LanGame::readout(wire::ShipId ship) const {
    return following_ ? following_->crews.readout(ship) : world::Readout{};
}

void LanGame::follow_timeline() {
    const std::shared_ptr<const Timeline> timeline = log_.timeline();
    if (timeline && (!following_ || following_->timeline != timeline)) {
        following_.emplace(Following{timeline, Crews(autopilot_.value_or(world::Skill::normal)), Playback(timeline)});
    }
}

void LanGame::find_player_ships() {
    if (view_.stage != session::Stage::playing && view_.stage != session::Stage::watching) {
        return; // The results screen still wants to know which ships were ours.
    }
    const std::vector<session::Seat>& seats = view_.roster.seats;
    player_ships_.clear();
    for (std::uint8_t couch = 0; couch < wire::max_ships; ++couch) {
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            const wire::ShipId ship = wire::ship_at(seat);
            if (seats[seat].node == view_.self && seats[seat].couch == couch && following_ &&
                following_->timeline->setup().has(ship)) {
                player_ships_.push_back(ship);
            }
        }
    }
}

void LanGame::play(Tick tick, std::span<const crew::Controls> players) {
    const Timeline& timeline = *following_->timeline;
    if (!following_->prediction) {
        following_->playback.seek(timeline.ticks());
        following_->prediction.emplace();
    }
    Prediction& prediction = *following_->prediction;
    prediction.rebuild(timeline, node_, tick, events_to_end(following_->playback));

    wire::PlayMessages messages;
    for (const wire::ShipId ship : timeline.setup().ships()) {
        if (node_.owns(ship)) {
            const auto controls = autopilot_ ? std::nullopt : controls_for(ship, player_ships_, players);
            following_->crews.steer(timeline.setup(), ship, prediction.world(), timeline.world(), controls, messages);
        } else {
            following_->crews.release(ship);
        }
    }
    node_.submit(messages);
    prediction.extend(timeline, node_);
    watched_until_ = clock_;
}

void LanGame::watch() {
    watched_until_ += clock_steps;
    const Timeline& timeline = *following_->timeline;
    if (following_->prediction && timeline.world().finished()) {
        // The last ticks' events, the winner among them, have only now been confirmed.
        following_->prediction->rebuild(timeline, node_, timeline.ticks(), events_to_end(following_->playback));
        return;
    }
    following_->prediction.reset();
    Playback& playback = following_->playback;
    if (timeline.ticks() - playback.tick() > max_watching_lag) {
        playback.seek(timeline.ticks() - watching_delay);
    }
    playback.step();
}

} // namespace broadside::match
