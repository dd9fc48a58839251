#pragma once

#include "app/parts/footage.hpp"
#include "app/parts/highlights.hpp"
#include "app/party/party.hpp"
#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// The score, the awards and the best sinking of a party's last match, and the way to the next.
class ResultsScreen final : public MenuScreen {
public:
    /// `view` is the battle's own, whose sea is painted already.
    ResultsScreen(Context& shared, std::shared_ptr<Party> party, std::shared_ptr<view::BattleView> view);

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;
    void tick() override;

    [[nodiscard]] bool has_scene() const override { return true; }
    void draw_scene(const Canvas& canvas) override;
    [[nodiscard]] audio::Music music() const override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    void rewind();
    [[nodiscard]] Footage::Speed speed() const;
    [[nodiscard]] bool listening() const;

    std::shared_ptr<Party> party_;
    std::shared_ptr<const match::Timeline> timeline_;
    std::shared_ptr<view::BattleView> view_;
    Footage footage_;
    std::optional<world::Event> best_;
    std::vector<Award> awards_;
    /// On a LAN, the ships of the people at this computer.
    std::vector<wire::ShipId> ours_;
    Vec viewpoint_;
    view::Image inset_;
    wire::Tick age_ = 0;
};

} // namespace broadside::app
