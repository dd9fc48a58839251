#pragma once

#include "app/parts/sea_preview.hpp"
#include "app/party/party.hpp"
#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// Where a party gathers before and between matches. It stays open under them, and opens each as it begins.
class MusterScreen final : public MenuScreen {
public:
    MusterScreen(Context& shared, std::shared_ptr<Party> party);

    void press(const input::MenuPress& press) override;
    void begin_frame() override;
    void end_frame() override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;
    [[nodiscard]] input::Device hinted_device() const override;
    void go_back() override;
    void refresh();

    // Who does what. The first on the couch works the menu, and each of the others only their own berth.
    [[nodiscard]] bool has_room() const;
    [[nodiscard]] bool asks_to_join(const input::MenuPress& press) const;
    void join(input::Device device);
    void leave_berth(std::size_t place);
    void press_as_guest(std::size_t place, input::MenuAction action);
    void rename(std::size_t place);
    void change_class(std::size_t place, int step);
    void change_team(std::size_t place);
    void change_plan(const std::function<void(match::Plan&)>& change);
    void reroll();
    void go();

    void add_plan_widgets(Widgets& all);
    void add_berth_widgets(Widgets& all, std::size_t place);
    void draw_berths(const Canvas& canvas) const;
    void draw_invitation(const Canvas& canvas, std::size_t place) const;
    void draw_notice(const Canvas& canvas) const;

    std::shared_ptr<Party> party_;
    Lineup lineup_;
    SeaPreview preview_;
    std::int32_t match_shown_ = 0;
};

} // namespace broadside::app
