#pragma once

#include "view/effects/swarm.hpp"

namespace broadside::view {

/// A star of light that becomes a fireball, which soon burns out and leaves a cloud.
struct Blast {
    static constexpr int reach = 80;

    Spot position;
    float radius = 0;

    [[nodiscard]] wire::Tick life() const;

    /// The light and the fire.
    void draw(const Canvas& canvas, Age age) const;
    void draw_smoke(const Canvas& canvas, Age age) const;
    /// The glare on the water round it.
    void draw_glare(const Canvas& canvas, Age age) const;
};

} // namespace broadside::view
