#pragma once

#include "view/frame.hpp"
#include "view/gfx/canvas.hpp"
#include "world/events.hpp"
#include "world/setup.hpp"
#include "world/world.hpp"

#include <memory>

namespace broadside::view {

/// The picture of one match: the sea, the ships, their effects and the HUD.
class BattleView {
public:
    /// Keeps its own copy of the setup.
    explicit BattleView(const world::Setup& setup);
    BattleView(BattleView&&) noexcept;
    BattleView& operator=(BattleView&&) noexcept;
    ~BattleView();

    /// Call once for each tick, with the world after it and what happened in it. The world may be a prediction.
    void observe(const world::World& world, std::span<const world::Event> events);

    /// Forgets smoke, wakes and the like after a seek. Observing the 120 ticks before a moment brings them back.
    void reset();

    /// Fills a canvas of the size of `screen`. Until a tick has been observed, it shows the match's start.
    /// Only what the canvas's clip covers is painted, so a widening clip spreads the cost of a new sea. The HUD
    /// appears when it reaches the full height.
    /// The first picture is exact, so it serves as a still. Later ones keep to time: after a far jump, some of the sea
    /// is rough for a frame or two.
    void draw(const Canvas& canvas, const Frame& frame);

    /// The middle of the first view last drawn: where to listen from, and where roaming starts.
    [[nodiscard]] Vec centre() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace broadside::view
