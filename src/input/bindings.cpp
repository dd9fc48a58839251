#include "input/bindings.hpp"

#include "input/sdl_controls.hpp"

#include <algorithm>
#include <utility>

namespace broadside::input {
namespace {

/// In the order of `Action`.
using LayoutTable = std::array<Binding, action_count>;

/// Each column suits one way of sitting, and prompts name the column that the player steers with.
constexpr LayoutTable default_keyboard{{
    {key(SDL_SCANCODE_UP), key(SDL_SCANCODE_W)},
    {key(SDL_SCANCODE_DOWN), key(SDL_SCANCODE_S)},
    {key(SDL_SCANCODE_LEFT), key(SDL_SCANCODE_A)},
    {key(SDL_SCANCODE_RIGHT), key(SDL_SCANCODE_D)},
    {key(SDL_SCANCODE_Z), mouse(SDL_BUTTON_LEFT), key(SDL_SCANCODE_SPACE)},
    {key(SDL_SCANCODE_X), mouse(SDL_BUTTON_RIGHT)},
    {key(SDL_SCANCODE_C), mouse(SDL_BUTTON_MIDDLE)},
    {key(SDL_SCANCODE_TAB)},
    {},
    {key(SDL_SCANCODE_1)},
    {key(SDL_SCANCODE_2)},
    {key(SDL_SCANCODE_3)},
    {key(SDL_SCANCODE_4)},
}};

constexpr LayoutTable default_left_keys{{
    {key(SDL_SCANCODE_W)},
    {key(SDL_SCANCODE_S)},
    {key(SDL_SCANCODE_A)},
    {key(SDL_SCANCODE_D)},
    {key(SDL_SCANCODE_F)},
    {key(SDL_SCANCODE_G)},
    {key(SDL_SCANCODE_E)},
    {key(SDL_SCANCODE_Q)},
}};

constexpr LayoutTable default_right_keys{{
    {key(SDL_SCANCODE_UP)},
    {key(SDL_SCANCODE_DOWN)},
    {key(SDL_SCANCODE_LEFT)},
    {key(SDL_SCANCODE_RIGHT)},
    {key(SDL_SCANCODE_SLASH)},
    {key(SDL_SCANCODE_PERIOD)},
    {key(SDL_SCANCODE_COMMA)},
    {key(SDL_SCANCODE_M)},
}};

constexpr LayoutTable default_pad{{
    {button(SDL_CONTROLLER_BUTTON_DPAD_UP), axis_minus(SDL_CONTROLLER_AXIS_LEFTY)},
    {button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), axis_plus(SDL_CONTROLLER_AXIS_LEFTY)},
    {axis_minus(SDL_CONTROLLER_AXIS_LEFTX), button(SDL_CONTROLLER_BUTTON_DPAD_LEFT)},
    {axis_plus(SDL_CONTROLLER_AXIS_LEFTX), button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT)},
    {axis_plus(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), button(SDL_CONTROLLER_BUTTON_A)},
    {axis_plus(SDL_CONTROLLER_AXIS_TRIGGERLEFT), button(SDL_CONTROLLER_BUTTON_B)},
    {button(SDL_CONTROLLER_BUTTON_X)},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER)},
    {button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)},
}};

constexpr std::array default_layouts{default_keyboard, default_left_keys, default_right_keys, default_pad};

bool in_use_together(Layout a, Layout b) {
    const auto is_half = [](Layout layout) { return layout == Layout::left_keys || layout == Layout::right_keys; };
    return a == b || (is_half(a) && is_half(b));
}

} // namespace

std::string_view name_of(Action action) {
    constexpr std::array<std::string_view, action_count> names{
        "faster",      "slower",          "port",     "starboard", "guns",     "torpedoes", "pickup",
        "next_target", "previous_target", "target_1", "target_2",  "target_3", "target_4"};
    return names[static_cast<std::size_t>(action)];
}

std::string_view name_of(Layout layout) {
    constexpr std::array<std::string_view, all_layouts.size()> names{"keyboard", "left_keys", "right_keys", "pad"};
    return names[static_cast<std::size_t>(layout)];
}

Control first_of(const Binding& binding) {
    const auto found = std::ranges::find_if(binding, [](Control control) { return static_cast<bool>(control); });
    return found == binding.end() ? Control{} : *found;
}

Bindings::Bindings() : table_(default_layouts) {}

const Binding& Bindings::of(Layout layout, Action action) const {
    return table_[static_cast<std::size_t>(layout)][static_cast<std::size_t>(action)];
}

Control& Bindings::at(Slot slot) {
    return table_[static_cast<std::size_t>(slot.layout)][static_cast<std::size_t>(slot.action)][slot.place];
}

std::optional<Slot> Bindings::find(Layout layout, Control control) const {
    for (const Layout other : all_layouts) {
        if (!control || !in_use_together(layout, other)) {
            continue;
        }
        for (const Action action : all_actions) {
            for (std::size_t place = 0; place < places_per_binding; ++place) {
                if (of(other, action)[place] == control) {
                    return Slot{other, action, place};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Slot> Bindings::bind(Slot slot, Control control) {
    const std::optional<Slot> rival = find(slot.layout, control);
    if (!rival || *rival == slot) {
        at(slot) = control;
        return std::nullopt;
    }
    std::swap(at(slot), at(*rival));
    return rival;
}

void Bindings::reset(Layout layout) {
    for (const Layout other : all_layouts) {
        if (in_use_together(layout, other)) {
            table_[static_cast<std::size_t>(other)] = default_layouts[static_cast<std::size_t>(other)];
        }
    }
}

bool can_bind(Layout layout, Control control) {
    // The menu, fullscreen and screenshots.
    constexpr std::array reserved{key(SDL_SCANCODE_ESCAPE), button(SDL_CONTROLLER_BUTTON_START), key(SDL_SCANCODE_F11),
                                  key(SDL_SCANCODE_F12)};
    return control.on_pad() == (layout == Layout::pad) && std::ranges::count(reserved, control) == 0 &&
           !name_of(control).empty();
}

} // namespace broadside::input
