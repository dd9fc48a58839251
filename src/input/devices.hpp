#pragma once

#include "input/bindings.hpp"
#include "input/menu_press.hpp"

#include <memory>
#include <span>
#include <vector>

union SDL_Event;

namespace broadside::crew {
struct Controls;
}

namespace broadside::input {

inline constexpr int max_dead_zone = 60;

/// How the player has set the devices up.
struct Preferences {
    Bindings bindings;
    /// How far a stick must move before it counts, in percent.
    int dead_zone = 25;
    bool rumble = true;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Turns SDL's events into menu presses, and into each player's controls.
class Devices {
public:
    Devices();
    ~Devices();

    /// Starts SDL's pad support, which can be slow: call it after the first picture. Without it, keys still work.
    void open_pads();
    void set_preferences(const Preferences& preferences);

    /// Give it every event.
    void handle(const SDL_Event& event);

    /// The presses since the last call, and repeats of a held direction. Call it once a frame, in battle too.
    std::vector<MenuPress> take_menu_presses(std::uint32_t now_ms);

    /// Says who plays, and forgets earlier taps: call it as a battle starts or resumes. A lone player has every
    /// device, and the only player on the keyboard has all of it and the mouse.
    void set_players(std::span<const Device> players);

    /// One tick of a player's input: what is held, and whatever was tapped since the last call.
    crew::Controls take_controls(std::size_t player);

    /// False while the player's pad is unplugged.
    [[nodiscard]] bool connected(Device device) const;
    /// What was pressed last, so that prompts can name its buttons.
    [[nodiscard]] Device last_used() const;

    /// Shakes the player's pad, if they hold one. Strength is in percent.
    void rumble(std::size_t player, int strength, std::uint32_t duration_ms);

    /// The layout that a player would have among these players. A lone player's follows what was used last.
    [[nodiscard]] Layout layout_of(Device device, std::span<const Device> players) const;
    /// What to press, for prompts: "W", "SPACE", "RT". Empty if nothing is bound.
    [[nodiscard]] std::string label(Layout layout, Action action) const;
    [[nodiscard]] std::string label(Device device, MenuAction action) const;
    [[nodiscard]] std::string label(Control control) const;

    /// While typing, keys that make text make no menu presses, and Backspace repeats.
    void set_typing(bool typing);
    /// The UTF-8 typed since the last call.
    std::string take_text();

    /// Keeps the next press of any control from the menus, for `take_captured`. Esc and Start still get through.
    void set_capturing(bool capturing);
    std::optional<Control> take_captured();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace broadside::input
