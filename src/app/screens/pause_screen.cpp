#include "app/screens/pause_screen.hpp"

#include "app/parts/lessons.hpp"
#include "app/screens/settings_screen.hpp"

namespace broadside::app {
namespace {

constexpr Rect pause_plate{135, 118, 150, 124};
constexpr Rect reminder_plate{291, 118, 214, 124};

} // namespace

PauseScreen::PauseScreen(Context& shared, const Party& party, std::function<void()> leave)
    : MenuScreen(shared), party_(party), leave_(std::move(leave)) {}

void PauseScreen::press(const input::MenuPress& press) {
    if (press.action == input::MenuAction::start) {
        go_back();
    } else {
        MenuScreen::press(press);
    }
}

Widgets PauseScreen::widgets() {
    const auto row = [](int place) { return column_row(pause_plate, place).moved({0, 3 + 8 * place}); };
    return {
        button(row(0), "Resume", [this] { go_back(); }),
        button(row(1), "Settings", [this] { context.open<SettingsScreen>(); }),
        button(row(2), "Leave battle", leave_)
            .with_help(party_.on_lan() ? "The others play on without you" : "Back to the muster"),
        button(row(3), "Quit game", [this] { context.screens.close_all(); }),
    };
}

void PauseScreen::draw_page(const Canvas& canvas) {
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, 88}, party_.on_lan() ? "The battle goes on" : "Paused");
    draw_plate(canvas, pause_plate);
    draw_controls(canvas, reminder_plate, context, party_.couch);
}

Hints PauseScreen::hints() const {
    return {{"F11", "Fullscreen", {}},
            {"F12", "Screenshot", {}},
            hint(input::MenuAction::confirm, "Select"),
            hint(input::MenuAction::escape, "Resume")};
}

} // namespace broadside::app
