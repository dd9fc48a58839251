#pragma once

#include "input/control.hpp"

#include <array>
#include <cstddef>
#include <optional>

namespace broadside::input {

/// Something that a captain can do.
enum class Action : std::uint8_t {
    faster,
    slower,
    port,
    starboard,
    guns,
    torpedoes,
    pickup,
    next_target,
    previous_target,
    target_1,
    target_2,
    target_3,
    target_4,
};
inline constexpr std::array all_actions{
    Action::faster,    Action::slower,   Action::port,        Action::starboard,       Action::guns,
    Action::torpedoes, Action::pickup,   Action::next_target, Action::previous_target, Action::target_1,
    Action::target_2,  Action::target_3, Action::target_4};
inline constexpr std::size_t action_count = all_actions.size();

/// A set of bindings: the keyboard and mouse for one player, each half of a shared keyboard, and every pad.
enum class Layout : std::uint8_t { keyboard, left_keys, right_keys, pad };
inline constexpr std::array all_layouts{Layout::keyboard, Layout::left_keys, Layout::right_keys, Layout::pad};

/// As the settings file spells them, for good: "next_target", "left_keys".
std::string_view name_of(Action action);
std::string_view name_of(Layout layout);

inline constexpr std::size_t places_per_binding = 3;

/// The controls that do one action. Any place may be empty.
using Binding = std::array<Control, places_per_binding>;

/// The first control in a binding; none if it is empty.
Control first_of(const Binding& binding);

/// Where a control is bound.
struct Slot {
    Layout layout{};
    Action action{};
    std::size_t place = 0;

    friend bool operator==(Slot, Slot) = default;
};

/// Which controls do what. No control does two things in a layout, or in the two halves of the keyboard.
class Bindings {
public:
    /// The defaults.
    Bindings();

    [[nodiscard]] const Binding& of(Layout layout, Action action) const;

    /// Where the control is bound among the layouts that are in use together with this one.
    [[nodiscard]] std::optional<Slot> find(Layout layout, Control control) const;

    /// Binds a control, or with none clears the slot. If the control was in use, the two slots swap what they held,
    /// and the other is returned.
    std::optional<Slot> bind(Slot slot, Control control);

    /// Back to the defaults, along with the layouts that are in use together with this one.
    void reset(Layout layout);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    Control& at(Slot slot);

    std::array<std::array<Binding, action_count>, all_layouts.size()> table_;
};

/// Whether the control is of the layout's kind of device, and is not kept for another job.
bool can_bind(Layout layout, Control control);

} // namespace broadside::input
