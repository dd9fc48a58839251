#pragma once

#include "sea/breaches.hpp"
#include "view/gfx/canvas.hpp"

#include <memory>

namespace broadside::view {

/// The picture of a sea, which is painted a patch at a time and kept. Unless it is hurried, what it draws depends only
/// on its arguments, never on what was drawn before. `top_left` is the pixel of the chart that falls on the canvas's
/// (0, 0).
class Scenery {
public:
    /// `chart` must outlive the scenery.
    explicit Scenery(const sea::Chart& chart);
    Scenery(Scenery&&) noexcept;
    Scenery& operator=(Scenery&&) noexcept;
    ~Scenery();

    /// Covers every pixel of the canvas, which may reach beyond the chart's edge.
    void draw(const Canvas& canvas, Point top_left, float seconds, const sea::Breaches& breaches);

    /// Draws again what torpedoes and wakes pass under, and adds the gulls. It follows `draw` of the same view.
    void draw_overhead(const Canvas& canvas, Point top_left, float seconds) const;

    /// Begins a frame that must be on time. If the camera has jumped to more unseen water than there is time to paint,
    /// the rest is drawn as a mosaic of cells, and fills in over the next frame or two. `paint_ahead` ends the frame.
    void hurry();

    /// Paints a little of what has not been seen yet, nearest the spawns first, so that cameras can jump there.
    /// Call it once a frame. False when nothing is left to do.
    bool paint_ahead();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The whole chart at full size, unbroken.
Image picture_of(const sea::Chart& chart);

} // namespace broadside::view
