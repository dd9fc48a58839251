#include "app/screens/settings_screen.hpp"

#include "app/screens/controls_screen.hpp"
#include "app/screens/name_screen.hpp"

namespace broadside::app {
namespace {

constexpr Rect settings_plate{160, 56, 320, 276};

/// The row at which each group after the first starts.
constexpr std::array settings_groups{1, 3, 7, 11};

Rect settings_row(int row) {
    constexpr int row_pitch = 19;
    constexpr int group_gap = 8;
    const auto gaps = static_cast<int>(std::ranges::upper_bound(settings_groups, row) - settings_groups.begin());
    return {settings_plate.x + 6, settings_plate.y + 9 + row * row_pitch + gaps * group_gap, settings_plate.width - 12,
            17};
}

/// A row that does something, and says what on its right.
Widget action_row(Rect area, std::string label, std::string value, std::function<void()> press) {
    Widget row = button(area, std::move(label), std::move(press));
    row.value = std::move(value);
    return row;
}

} // namespace

Widgets SettingsScreen::widgets() {
    Settings& settings = context.settings.values();
    const bool taught = !settings.learned.empty();
    return {
        action_row(settings_row(0), "Name", settings.name, [this] { ask_name(); })
            .with_help("What other captains call you"),
        slider(settings_row(1), "Effects", settings.effects_volume).with_help("Guns, engines, bells and menus"),
        slider(settings_row(2), "Music", settings.music_volume).with_help("The title and battle tunes"),
        toggle(settings_row(3), "Fullscreen", settings.fullscreen).with_help("F11 switches it at any time"),
        toggle(settings_row(4), "Scanlines", settings.scanlines).with_help("The look of an arcade monitor"),
        toggle(settings_row(5), "Shake", settings.shake).with_help("The view shakes when you are hit"),
        toggle(settings_row(6), "Flash", settings.flash).with_help("Bright flashes from hits and lightning"),
        action_row(settings_row(7), "Controls", "Change…", [this] { context.open<ControlsScreen>(); })
            .with_help("See and change keys and pad buttons"),
        slider(settings_row(8), "Dead zone", settings.controls.dead_zone, 0, input::max_dead_zone)
            .with_help("Raise it if a pad steers by itself"),
        toggle(settings_row(9), "Rumble", settings.controls.rumble).with_help("Pads shake when you are hit"),
        action_row(settings_row(10), "Prompts", taught ? "Show again" : "Showing", [this] { teach_again(); })
            .with_help("Each prompt in battle goes once you have used its control"),
        button(settings_row(11), "Done", [this] { go_back(); }),
    };
}

void SettingsScreen::draw_page(const Canvas& canvas) {
    canvas.fill(view::darker);
    draw_heading(canvas, {settings_plate.centre().x, settings_plate.y - 28}, "Settings");
    draw_plate(canvas, settings_plate);
    for (const int first_row : settings_groups) {
        const Rect row = settings_row(first_row);
        canvas.fill({row.x + 6, row.y - 5, row.width - 12, 1}, Colour::steel_shadow);
    }
}

void SettingsScreen::go_back() {
    context.settings.save();
    MenuScreen::go_back();
}

void SettingsScreen::ask_name() {
    std::string& name = context.settings.values().name;
    context.open<NameScreen>(name, [&name](const std::string& chosen) { name = chosen; });
}

void SettingsScreen::teach_again() {
    context.settings.values().learned.clear();
    context.toasts.tell("Your next battle will teach the controls");
}

} // namespace broadside::app
