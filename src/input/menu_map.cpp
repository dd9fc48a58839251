#include "input/menu_map.hpp"

#include "input/sdl_controls.hpp"

#include <algorithm>

namespace broadside::input {
namespace {

struct FixedControl {
    Control control;
    MenuAction action;
};

/// The one fixed key that is a letter, so it gives way to typing and to a half that binds it.
constexpr Control extra_key = key(SDL_SCANCODE_R);

/// Prompts name the first for each action.
constexpr auto fixed_keys = std::to_array<FixedControl>({
    {key(SDL_SCANCODE_UP), MenuAction::up},
    {key(SDL_SCANCODE_DOWN), MenuAction::down},
    {key(SDL_SCANCODE_LEFT), MenuAction::left},
    {key(SDL_SCANCODE_RIGHT), MenuAction::right},
    {key(SDL_SCANCODE_RETURN), MenuAction::confirm},
    {key(SDL_SCANCODE_KP_ENTER), MenuAction::confirm},
    {key(SDL_SCANCODE_BACKSPACE), MenuAction::back},
    {extra_key, MenuAction::extra},
    {key(SDL_SCANCODE_DELETE), MenuAction::extra},
    {key(SDL_SCANCODE_PAGEUP), MenuAction::previous},
    {key(SDL_SCANCODE_TAB), MenuAction::next},
    {key(SDL_SCANCODE_PAGEDOWN), MenuAction::next},
    {key(SDL_SCANCODE_ESCAPE), MenuAction::escape},
});

constexpr auto fixed_buttons = std::to_array<FixedControl>({
    {button(SDL_CONTROLLER_BUTTON_DPAD_UP), MenuAction::up},
    {button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), MenuAction::down},
    {button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), MenuAction::left},
    {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), MenuAction::right},
    {axis_minus(SDL_CONTROLLER_AXIS_LEFTY), MenuAction::up},
    {axis_plus(SDL_CONTROLLER_AXIS_LEFTY), MenuAction::down},
    {axis_minus(SDL_CONTROLLER_AXIS_LEFTX), MenuAction::left},
    {axis_plus(SDL_CONTROLLER_AXIS_LEFTX), MenuAction::right},
    {button(SDL_CONTROLLER_BUTTON_A), MenuAction::confirm},
    {button(SDL_CONTROLLER_BUTTON_B), MenuAction::back},
    {button(SDL_CONTROLLER_BUTTON_B), MenuAction::escape}, // Only for prompts: the row above is found first.
    {button(SDL_CONTROLLER_BUTTON_X), MenuAction::extra},
    {button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), MenuAction::previous},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), MenuAction::next},
    {button(SDL_CONTROLLER_BUTTON_START), MenuAction::start},
});

struct Borrowed {
    Action action;
    MenuAction menu_action;
};

constexpr auto borrowed_actions = std::to_array<Borrowed>({
    {Action::faster, MenuAction::up},
    {Action::slower, MenuAction::down},
    {Action::port, MenuAction::left},
    {Action::starboard, MenuAction::right},
    {Action::guns, MenuAction::confirm},
    {Action::torpedoes, MenuAction::back},
    {Action::pickup, MenuAction::extra},
    {Action::previous_target, MenuAction::previous},
    {Action::next_target, MenuAction::next},
});

/// The first row of a table that has that value in that column.
template <class Row, std::size_t Size, class Value>
std::optional<Row> row_with(const std::array<Row, Size>& table, Value Row::* column, Value value) {
    const auto found = std::ranges::find(table, value, column);
    return found == table.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::optional<MenuAction> key_action(const Bindings& bindings, Control control, bool typing) {
    const std::optional<Slot> in_half = bindings.find(Layout::left_keys, control);
    const auto fixed = row_with(fixed_keys, &FixedControl::control, control);
    if (fixed && (control != extra_key || !(typing || in_half))) {
        return fixed->action;
    }
    const std::optional<Slot> slot = in_half ? in_half : bindings.find(Layout::keyboard, control);
    const auto borrowed = slot && !typing ? row_with(borrowed_actions, &Borrowed::action, slot->action) : std::nullopt;
    return borrowed ? std::optional(borrowed->menu_action) : std::nullopt;
}

std::optional<Device> half_with(const Bindings& bindings, Control control) {
    if (const std::optional<Slot> slot = bindings.find(Layout::left_keys, control)) {
        return slot->layout == Layout::left_keys ? Device::left_keys : Device::right_keys;
    }
    // Prompts name these two for the right half's joining and leaving.
    const bool on_right = control == key(SDL_SCANCODE_RETURN) || control == key(SDL_SCANCODE_BACKSPACE);
    return on_right ? std::optional(Device::right_keys) : std::nullopt;
}

std::optional<MenuAction> pad_action(Control control) {
    const auto fixed = row_with(fixed_buttons, &FixedControl::control, control);
    return fixed ? std::optional(fixed->action) : std::nullopt;
}

Control menu_control(const Bindings& bindings, Device device, MenuAction action) {
    if (is_pad(device)) {
        return row_with(fixed_buttons, &FixedControl::action, action)->control;
    }
    if (const auto borrowed = row_with(borrowed_actions, &Borrowed::menu_action, action);
        borrowed && device == Device::left_keys) {
        if (const Control control = first_of(bindings.of(Layout::left_keys, borrowed->action))) {
            return control;
        }
    }
    return row_with(fixed_keys, &FixedControl::action, action).value_or(FixedControl{}).control;
}

} // namespace broadside::input
