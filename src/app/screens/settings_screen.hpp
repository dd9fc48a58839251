#pragma once

#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// Every setting. Changes take effect at once, and are saved on leaving.
class SettingsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    void go_back() override;

    void ask_name();
    void teach_again();
};

} // namespace broadside::app
