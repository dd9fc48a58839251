#pragma once

#include "view/moment.hpp"

namespace broadside::view {

/// Finds the closest fight and keeps it in the picture, for spectators and the title.
class ActionCamera {
public:
    /// Call once a tick, after the fleet has observed it.
    void observe(const Moment& moment);

    [[nodiscard]] Point centre(const Moment& moment) const { return nearest(mix(before_, latest_, moment.blend)); }

    /// The ship that it will not lose from the picture.
    [[nodiscard]] ShipId star() const { return star_; }

private:
    ShipId star_ = ShipId::none;
    Spot wanted_;
    Spot before_;
    Spot latest_;
};

} // namespace broadside::view
