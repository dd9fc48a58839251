#pragma once

#include "crew/controls.hpp"
#include "crew/handling.hpp"

namespace broadside::crew {

/// What a bot wants of the helm.
struct HelmOrder {
    Telegraph telegraph = Telegraph::full;
    std::int32_t rudder = 0;

    [[nodiscard]] bool astern() const { return telegraph == Telegraph::astern; }

    /// The telegraph moves a notch for each press, so it is pressed only on every other tick.
    [[nodiscard]] Controls controls(Telegraph now, Tick tick) const {
        const bool press = tick % 2 == 0;
        return {.ahead = press && now < telegraph,
                .astern = now == Telegraph::astern ? telegraph == now : press && now > telegraph,
                .rudder = rudder};
    }
};

} // namespace broadside::crew
