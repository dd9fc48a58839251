#pragma once

#include "app/party/couch.hpp"
#include "core/random.hpp"
#include "match/match.hpp"
#include "session/roster.hpp"

namespace broadside::app {

/// One of the ships that the next match would have.
struct Berth {
    world::Seat seat;
    /// Who it is, for a person at this computer.
    std::optional<std::size_t> couch_place;
    /// The computer of a person who is elsewhere.
    session::NodeId node{};
    /// Ping and tally.
    std::string note;
};

/// The next match, as the muster shows it.
struct Lineup {
    match::Plan plan;
    std::vector<Berth> berths;
    /// Player one will play a chart file that we have not seen.
    bool unseen_chart = false;
    /// Whether this computer chooses the plan and says GO.
    bool in_charge = true;
    /// Why GO would do nothing now; empty if it would start the match.
    std::string hold_up;
    /// For the muster's notice board.
    std::string notice;
    /// A LAN game that nobody else has found.
    bool lonely = false;

    [[nodiscard]] std::size_t bots() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(berths, [](const Berth& berth) { return berth.seat.bot.has_value(); }));
    }
    [[nodiscard]] std::size_t people() const { return berths.size() - bots(); }
};

/// People who play one match after another: round a couch, or across a LAN.
class Party {
public:
    Party(Couch people, std::optional<world::Skill> pilot) : couch(std::move(people)), autopilot(pilot) {}
    Party(const Party&) = delete;
    Party& operator=(const Party&) = delete;
    virtual ~Party() = default;

    [[nodiscard]] virtual bool on_lan() const = 0;
    [[nodiscard]] virtual Lineup lineup() const = 0;
    virtual void set_plan(const match::Plan& plan) = 0;
    /// Call it after changing `couch`.
    virtual void couch_changed() = 0;
    /// Starts a match, or a rematch.
    virtual void go() = 0;
    virtual void leave() {}
    virtual void send_away(session::NodeId /*node*/) {}
    /// Starts again from nothing: at that address, or else by looking for games.
    virtual void search(std::optional<wire::Address> /*address*/) {}

    /// Whether the match has a tick for us to play in this frame.
    [[nodiscard]] virtual bool tick_due() const = 0;
    virtual void advance(std::span<const crew::Controls> players) = 0;

    /// Goes up with each match that begins, from 0.
    [[nodiscard]] virtual std::int32_t match_number() const = 0;
    /// The latest match; there is one unless `match_number` is 0.
    [[nodiscard]] virtual const match::Match& match() const = 0;
    /// Whether the others have given the match up, so that it will never end.
    [[nodiscard]] virtual bool abandoned() const { return false; }
    /// How far the present is from the match's last tick to its next, from 0 to 1.
    [[nodiscard]] virtual float blend() const = 0;
    /// A line to keep on the battle's screen, or nothing.
    [[nodiscard]] virtual std::string status() const { return {}; }

    Couch couch;
    /// Bots of this skill steer the couch's ships.
    const std::optional<world::Skill> autopilot;
};

/// Gives the plan a new sea, with a seed short enough to read out or to type after `--seed`.
inline void renew_sea(match::Plan& plan, Random& random) {
    plan.chart.reset();
    plan.sea.seed = static_cast<std::uint64_t>(random.below(1'000'000));
}

} // namespace broadside::app
