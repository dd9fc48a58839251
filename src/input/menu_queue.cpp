#include "input/menu_queue.hpp"

#include <utility>

namespace broadside::input {
namespace {

constexpr std::uint32_t first_repeat_ms = 350;
constexpr std::uint32_t later_repeat_ms = 80;

bool same_hardware(Device a, Device b) {
    return a == b || (!is_pad(a) && !is_pad(b));
}

} // namespace

void MenuQueue::hold(MenuPress press, Control control) {
    std::erase_if(holds_, [&](const Hold& other) { return other.press.device == press.device; });
    holds_.push_back({press, control});
}

void MenuQueue::release(Device device, Control control) {
    std::erase_if(
        holds_, [&](const Hold& held) { return held.control == control && same_hardware(held.press.device, device); });
}

void MenuQueue::release_all(Device device) {
    std::erase_if(holds_, [&](const Hold& held) { return held.press.device == device; });
}

std::vector<MenuPress> MenuQueue::take(std::uint32_t now_ms) {
    for (Hold& held : holds_) {
        if (!held.since_ms) {
            held.since_ms = now_ms;
        } else if (now_ms - *held.since_ms >= (held.press.repeated ? later_repeat_ms : first_repeat_ms)) {
            held.press.repeated = true;
            held.since_ms = now_ms;
            push(held.press);
        }
    }
    return std::exchange(presses_, {});
}

} // namespace broadside::input
