#pragma once

#include "app/party/party.hpp"
#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// The menu over a battle. A LAN battle goes on behind it.
class PauseScreen final : public MenuScreen {
public:
    PauseScreen(Context& shared, const Party& party, std::function<void()> leave);

    void press(const input::MenuPress& press) override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    const Party& party_;
    std::function<void()> leave_;
};

} // namespace broadside::app
