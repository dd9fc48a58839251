#pragma once

#include "app/parts/helms.hpp"
#include "app/parts/slow_replay.hpp"

namespace broadside::app {

/// A party's match, played or watched. It gives way to the results when the match ends.
class BattleScreen final : public Screen {
public:
    /// `muster` is the screen below, which leaving a LAN battle closes too.
    BattleScreen(Context& shared, std::shared_ptr<Party> party, Screen& muster);

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;
    void lose_attention() override;
    void begin_frame() override;
    void draw(const Canvas& canvas) override;

    [[nodiscard]] bool has_scene() const override { return true; }
    void draw_scene(const Canvas& canvas) override;
    [[nodiscard]] audio::Music music() const override;
    [[nodiscard]] bool shows_cursor() const override { return spectating() || party_->autopilot; }

private:
    /// False while a LAN game has no timeline, as when it is fetching one again.
    bool follow_timeline();
    void play_tick();
    void show_tick();
    void watch_pads();
    void open_menu();
    void leave();
    void follow_another(int step);
    [[nodiscard]] std::vector<PromptBar> prompts() const;
    [[nodiscard]] bool spectating() const { return party_->match().player_ships().empty(); }
    [[nodiscard]] bool paused() const { return !party_->on_lan() && !on_top(); }

    std::shared_ptr<Party> party_;
    Screen& muster_;
    Helms helms_;
    std::shared_ptr<const match::Timeline> timeline_;
    std::shared_ptr<view::BattleView> view_;
    std::optional<SlowReplay> slow_replay_;
    /// As laid out for the scene last drawn.
    std::vector<PromptBar> prompts_;
    wire::ShipId followed_{};
    bool was_on_top_ = false;
    /// The view missed ticks while the window was minimised.
    bool view_is_stale_ = false;
};

} // namespace broadside::app
