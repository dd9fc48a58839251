#pragma once

#include "input/control.hpp"

#include <SDL.h>

namespace broadside::input {

constexpr Control key(SDL_Scancode scancode) {
    return {Control::Kind::key, static_cast<std::uint16_t>(scancode)};
}

constexpr Control mouse(int number) {
    return {Control::Kind::mouse, static_cast<std::uint16_t>(number)};
}

constexpr Control button(int number) {
    return {Control::Kind::button, static_cast<std::uint16_t>(number)};
}

/// Left or up.
constexpr Control axis_minus(int axis) {
    return {Control::Kind::axis_minus, static_cast<std::uint16_t>(axis)};
}

/// Right or down, or a pulled trigger.
constexpr Control axis_plus(int axis) {
    return {Control::Kind::axis_plus, static_cast<std::uint16_t>(axis)};
}

} // namespace broadside::input
