#pragma once

#include "app/party/network.hpp"
#include "app/party/party.hpp"
#include "app/shell/context.hpp"
#include "match/lan_game.hpp"

namespace broadside::app {

/// Play across a LAN: the link, the game on it, and its news put into words.
class LanParty final : public Party {
public:
    /// Throws if no port is free.
    LanParty(Context& context, match::LanOptions options, Couch people);
    ~LanParty() override { leave(); }

    [[nodiscard]] bool on_lan() const override { return true; }
    [[nodiscard]] Lineup lineup() const override;
    void set_plan(const match::Plan& plan) override;
    void couch_changed() override { game_->set_people(couch.people()); }
    void go() override { game_->node().go(); }
    void leave() override;
    void send_away(session::NodeId node) override { game_->node().remove(node); }
    void search(std::optional<wire::Address> address) override;

    [[nodiscard]] bool tick_due() const override { return game_->due(); }
    void advance(std::span<const crew::Controls> players) override { game_->advance(players); }

    [[nodiscard]] std::int32_t match_number() const override { return match_number_; }
    [[nodiscard]] const match::Match& match() const override { return *game_; }
    [[nodiscard]] bool abandoned() const override;
    [[nodiscard]] float blend() const override;
    [[nodiscard]] std::string status() const override;

    /// Call these first and last in each frame.
    void receive();
    void send();

    [[nodiscard]] match::LanGame& game() { return *game_; }
    /// The address that we are asking at, if we were given one.
    [[nodiscard]] const std::optional<wire::Address>& target() const { return options_.node.join; }
    /// This computer's address and port, and what a firewall must allow.
    [[nodiscard]] std::string directions() const;

private:
    void open_game();
    void announce(const session::Notice& notice);
    [[nodiscard]] bool ours(wire::ShipId ship) const;
    [[nodiscard]] std::string hold_up() const;
    [[nodiscard]] std::string notice_board(bool lonely) const;

    Context& context_;
    match::LanOptions options_;
    std::unique_ptr<Link> link_;
    std::uint16_t first_port_;
    std::optional<match::LanGame> game_;
    std::int32_t match_number_ = 0;
};

} // namespace broadside::app
