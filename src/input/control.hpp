#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace broadside::input {

/// One thing that can be pressed: a key by its position, a mouse or pad button, or one direction of a pad's axis.
struct Control {
    enum class Kind : std::uint8_t { none, key, mouse, button, axis_minus, axis_plus };

    Kind kind = Kind::none;
    /// SDL's number for the scancode, button or axis.
    std::uint16_t code = 0;

    [[nodiscard]] constexpr bool on_pad() const { return kind >= Kind::button; }
    constexpr explicit operator bool() const { return kind != Kind::none; }
    friend constexpr bool operator==(Control, Control) = default;
};

/// What the settings file calls it. Keys are named for their place on a US keyboard.
std::string name_of(Control control);

/// The control of that name, in any case. Pads and keyboards have separate names: each has an "A".
std::optional<Control> control_named(std::string_view name, bool on_pad);

/// What decides the words printed on a device.
struct Markings {
    /// SDL's keycode for the key at a scancode, under the keyboard layout in use.
    std::int32_t (*keycode_at)(std::uint16_t scancode) = nullptr;
    bool playstation = false;
};

/// What is printed on it, in capitals. Empty for none.
std::string label_of(Control control, Markings markings);

} // namespace broadside::input
