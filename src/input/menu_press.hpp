#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace broadside::input {

/// What one player holds. A pad keeps its number when it is unplugged and comes back.
enum class Device : std::uint8_t { left_keys, right_keys, pad_1, pad_2, pad_3, pad_4 };

inline constexpr std::array all_devices{Device::left_keys, Device::right_keys, Device::pad_1,
                                        Device::pad_2,     Device::pad_3,      Device::pad_4};
inline constexpr std::size_t max_pads = 4;

constexpr bool is_pad(Device device) {
    return device >= Device::pad_1;
}

enum class MenuAction : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,  ///< Enter, Space, a half's guns key; A
    back,     ///< Backspace, a half's torpedo key; B
    extra,    ///< R, Delete, a half's pickup key; X
    previous, ///< Page Up; the left shoulder
    next,     ///< Page Down, Tab, a half's target key; the right shoulder
    escape,   ///< Esc: goes back in a menu, and opens one in battle
    start,    ///< Start: goes ahead in a menu, and opens one in battle
};

struct MenuPress {
    MenuAction action{};
    Device device{};
    /// A direction that is still held, and not a new press.
    bool repeated = false;
    /// A key of neither half, such as Space, so that `device` is only the half that was used last.
    bool shared_key = false;

    [[nodiscard]] constexpr bool goes_back() const {
        return action == MenuAction::back || action == MenuAction::escape;
    }
    [[nodiscard]] constexpr bool opens_menu() const {
        return action == MenuAction::escape || action == MenuAction::start;
    }
    friend constexpr bool operator==(MenuPress, MenuPress) = default;
};

} // namespace broadside::input
