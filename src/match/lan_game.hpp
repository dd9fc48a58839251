#pragma once

#include "match/crews.hpp"
#include "match/match.hpp"
#include "match/playback.hpp"
#include "match/prediction.hpp"
#include "match/shared_log.hpp"

namespace broadside::match {

struct LanOptions {
    /// Its `players` and `plan` are filled in from the two below.
    session::Options node;
    std::vector<Entrant> people;
    Plan plan;
    /// Bots of this skill steer our people's ships.
    std::optional<world::Skill> autopilot;
};

/// An evening on a LAN: the lobby, and each match as it comes. It owns no socket or clock. Each frame:
///
///     game.receive(now, socket.receive());
///     while (game.due()) { game.advance(controls); show(game.shown(), game.events()); }
///     socket.send(game.flush());
class LanGame final : public Match {
public:
    explicit LanGame(const LanOptions& options);

    void receive(session::Microseconds now, std::span<const wire::Packet> packets);
    /// Whether `advance` has a tick to play. If so, there is a timeline.
    [[nodiscard]] bool due() const;
    std::vector<wire::Packet> flush() { return node_.flush(); }

    /// How far the clock is from the last tick to the next, from 0 to 255.
    [[nodiscard]] std::uint8_t blend() const;

    /// For the lobby's commands and notices. Choices go through `set_people` and `set_plan`.
    session::Node& node() { return node_; }
    /// As of the last `receive`.
    [[nodiscard]] const session::View& view() const { return view_; }
    void set_people(std::span<const Entrant> people);
    void set_plan(const Plan& plan);
    /// Why the game was closed, as one line.
    [[nodiscard]] std::string closure() const;

    /// The shown world can jump: on joining, after a stall, and at the end, when it becomes the confirmed one.
    void advance(std::span<const crew::Controls> players) override;
    [[nodiscard]] std::shared_ptr<const Timeline> timeline() const override { return log_.timeline(); }
    [[nodiscard]] std::int32_t number() const override { return log_.match_number(); }
    [[nodiscard]] const world::World& shown() const override;
    [[nodiscard]] const world::Events& events() const override;
    [[nodiscard]] std::span<const wire::ShipId> player_ships() const override { return player_ships_; }
    [[nodiscard]] world::Readout readout(wire::ShipId ship) const override;

private:
    /// All that follows one timeline, and starts afresh with the next.
    struct Following {
        std::shared_ptr<const Timeline> timeline;
        Crews crews;
        Playback playback;
        std::optional<Prediction> prediction; ///< Only while we play; otherwise the playback is shown.
    };

    void follow_timeline();
    void find_player_ships();
    void play(Tick tick, std::span<const crew::Controls> players);
    void watch();

    std::optional<world::Skill> autopilot_;
    SharedLog log_;
    session::Node node_;
    session::View view_;
    std::vector<wire::ShipId> player_ships_;
    std::optional<Following> following_;
    /// When we are not playing there is no match clock, so these pace the playback.
    std::int64_t clock_ = 0;
    std::int64_t watched_until_ = 0;
};

} // namespace broadside::match
