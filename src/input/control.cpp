#include "input/control.hpp"

#include "input/sdl_controls.hpp"

#include <algorithm>
#include <array>

namespace broadside::input {
namespace {

struct NamedControl {
    Control control;
    std::string_view name;
    std::string_view label;
    std::string_view playstation_label;
};

constexpr auto named_controls = std::to_array<NamedControl>({
    {mouse(SDL_BUTTON_LEFT), "Mouse Left", "LEFT CLICK"},
    {mouse(SDL_BUTTON_MIDDLE), "Mouse Middle", "MIDDLE CLICK"},
    {mouse(SDL_BUTTON_RIGHT), "Mouse Right", "RIGHT CLICK"},
    {mouse(SDL_BUTTON_X1), "Mouse 4", "MOUSE 4"},
    {mouse(SDL_BUTTON_X2), "Mouse 5", "MOUSE 5"},
    {button(SDL_CONTROLLER_BUTTON_A), "A", "A", "CROSS"},
    {button(SDL_CONTROLLER_BUTTON_B), "B", "B", "CIRCLE"},
    {button(SDL_CONTROLLER_BUTTON_X), "X", "X", "SQUARE"},
    {button(SDL_CONTROLLER_BUTTON_Y), "Y", "Y", "TRIANGLE"},
    {button(SDL_CONTROLLER_BUTTON_BACK), "Back", "BACK", "SHARE"},
    {button(SDL_CONTROLLER_BUTTON_START), "Start", "START", "OPTIONS"},
    {button(SDL_CONTROLLER_BUTTON_LEFTSTICK), "Left Stick Click", "L3"},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSTICK), "Right Stick Click", "R3"},
    {button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER), "Left Shoulder", "LB", "L1"},
    {button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER), "Right Shoulder", "RB", "R1"},
    {button(SDL_CONTROLLER_BUTTON_DPAD_UP), "D-pad Up", "D-PAD UP"},
    {button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), "D-pad Down", "D-PAD DOWN"},
    {button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), "D-pad Left", "D-PAD LEFT"},
    {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), "D-pad Right", "D-PAD RIGHT"},
    {axis_minus(SDL_CONTROLLER_AXIS_LEFTX), "Stick Left", "STICK LEFT"},
    {axis_plus(SDL_CONTROLLER_AXIS_LEFTX), "Stick Right", "STICK RIGHT"},
    {axis_minus(SDL_CONTROLLER_AXIS_LEFTY), "Stick Up", "STICK UP"},
    {axis_plus(SDL_CONTROLLER_AXIS_LEFTY), "Stick Down", "STICK DOWN"},
    {axis_minus(SDL_CONTROLLER_AXIS_RIGHTX), "Right Stick Left", "R-STICK LEFT"},
    {axis_plus(SDL_CONTROLLER_AXIS_RIGHTX), "Right Stick Right", "R-STICK RIGHT"},
    {axis_minus(SDL_CONTROLLER_AXIS_RIGHTY), "Right Stick Up", "R-STICK UP"},
    {axis_plus(SDL_CONTROLLER_AXIS_RIGHTY), "Right Stick Down", "R-STICK DOWN"},
    {axis_plus(SDL_CONTROLLER_AXIS_TRIGGERLEFT), "Left Trigger", "LT", "L2"},
    {axis_plus(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), "Right Trigger", "RT", "R2"},
});

const NamedControl* entry_for(Control control) {
    const auto found = std::ranges::find(named_controls, control, &NamedControl::control);
    return found == named_controls.end() ? nullptr : &*found;
}

std::string key_name(std::uint16_t code) {
    const auto scancode = static_cast<SDL_Scancode>(code);
    const char* name = SDL_GetScancodeName(scancode);
    // SDL leaves some keys nameless, and gives two keys one name.
    return SDL_GetScancodeFromName(name) == scancode ? name : "Key " + std::to_string(code);
}

std::string key_label(std::uint16_t code, SDL_Keycode keycode) {
    switch (keycode) {
    case SDLK_RETURN: return "ENTER";
    case SDLK_ESCAPE: return "ESC";
    case SDLK_PAGEUP: return "PAGE UP";
    case SDLK_PAGEDOWN: return "PAGE DOWN";
    case SDLK_UP: return "↑";
    case SDLK_DOWN: return "↓";
    case SDLK_LEFT: return "←";
    case SDLK_RIGHT: return "→";
    default: break;
    }
    // Keys in scripts other than Latin carry their US letter as well, and the fonts can draw that.
    constexpr SDL_Keycode last_latin = 0x17f;
    const bool latin = keycode > SDLK_SPACE && keycode <= last_latin;
    std::string label = latin || (keycode & SDLK_SCANCODE_MASK) != 0 ? SDL_GetKeyName(keycode) : key_name(code);
    SDL_strupr(label.data());
    return label;
}

} // namespace

std::string name_of(Control control) {
    if (control.kind == Control::Kind::key) {
        return key_name(control.code);
    }
    const NamedControl* entry = entry_for(control);
    return std::string(entry ? entry->name : "");
}

std::optional<Control> control_named(std::string_view name, bool on_pad) {
    const auto is_called = [wanted = std::string(name), on_pad](Control control) {
        return control.on_pad() == on_pad && SDL_strcasecmp(name_of(control).c_str(), wanted.c_str()) == 0;
    };
    for (const NamedControl& entry : named_controls) {
        if (is_called(entry.control)) {
            return entry.control;
        }
    }
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        if (const Control control = key(static_cast<SDL_Scancode>(code)); is_called(control)) {
            return control;
        }
    }
    return std::nullopt;
}

std::string label_of(Control control, Markings markings) {
    if (control.kind == Control::Kind::key) {
        return key_label(control.code, markings.keycode_at(control.code));
    }
    const NamedControl* entry = entry_for(control);
    if (!entry) {
        return {};
    }
    const bool renamed = markings.playstation && !entry->playstation_label.empty();
    return std::string(renamed ? entry->playstation_label : entry->label);
}

} // namespace broadside::input
