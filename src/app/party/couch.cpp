#include "app/party/couch.hpp"

#include <algorithm>

namespace broadside::app {

Couch::Couch(std::vector<match::Entrant> people) : people_(std::move(people)) {
    deal_devices(0);
}

Couch::Couch(const std::string& name, input::Device device)
    : people_{{.name = name}}, devices_{device}, chosen_(true) {}

std::optional<std::size_t> Couch::place_of(input::Device device) const {
    const auto found = std::find(devices_.begin(), devices_.end(), device);
    return found == devices_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - devices_.begin()));
}

void Couch::join(const std::string& name, input::Device device) {
    people_.push_back({.name = name});
    devices_.push_back(device);
    chosen_ = true;
}

void Couch::leave(std::size_t place) {
    people_.erase(people_.begin() + static_cast<std::ptrdiff_t>(place));
    devices_.erase(devices_.begin() + static_cast<std::ptrdiff_t>(place));
    chosen_ = true;
}

void Couch::deal_devices(std::size_t pads) {
    if (chosen_) {
        return;
    }
    using enum input::Device;
    const std::size_t count = people_.size();
    // A lone player has every device anyway, and is known by Enter's half of the keyboard.
    const std::size_t on_keys = count == 1 ? 1 : std::min<std::size_t>(2, count - std::min(count, pads));
    devices_ = on_keys == 2 ? std::vector{left_keys, right_keys} : std::vector(on_keys, right_keys);
    for (const input::Device pad : {pad_1, pad_2, pad_3, pad_4}) {
        if (devices_.size() < count) {
            devices_.push_back(pad);
        }
    }
}

} // namespace broadside::app
