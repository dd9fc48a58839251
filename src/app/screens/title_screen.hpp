#pragma once

#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// The logo and the main menu. It is always the bottom screen.
class TitleScreen final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override { return {}; }
    void go_back() override;

    void open_battle();
    void open_lan();
};

} // namespace broadside::app
