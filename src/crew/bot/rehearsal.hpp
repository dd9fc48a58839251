#pragma once

#include "crew/bot/helm_order.hpp"
#include "crew/bot/wake.hpp"
#include "crew/helm.hpp"

namespace broadside::crew {

/// A ship as some orders would leave it. It sails a copy of the real helm, so the real ship will do exactly the same
/// unless another interferes.
struct Rehearsal {
    Helm helm;
    Wake wake;
    world::Pose pose;
    Tick tick = 0;
    HelmOrder order; ///< The last that it was given.
    Tick longest_linger = 0;
    Tick aground = 0; ///< Time spent against land.
    Tick fouled = 0;  ///< Time spent against other hulls.
    Tick backing = 0; ///< Time spent going astern.

    /// Sails on, and ends with a fix.
    void sail(const Aboard& aboard, HelmOrder next, Tick time);

    /// Whether it is going somewhere, bow or stern first, and has open water to go on into.
    [[nodiscard]] bool is_clear(const Aboard& aboard) const;

    /// A quick guess at the longest that it will have lingered, if it turns as `next` says and then runs straight.
    [[nodiscard]] Tick guess_linger(const Aboard& aboard, HelmOrder next) const;
};

} // namespace broadside::crew
