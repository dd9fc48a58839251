#pragma once

#include "app/shell/viewport.hpp"
#include "view/gfx/image.hpp"

#include <memory>

struct SDL_Window;

namespace broadside::app {

/// How bright the last row of each scaled pixel is with scanlines on, in percent.
inline constexpr int scanline_brightness = 72;

/// A way of getting the canvas into a window.
class Output {
public:
    virtual ~Output() = default;

    /// `whole` says that what the window shows can no longer be trusted.
    virtual void present(const view::Image& canvas, bool scanlines, bool whole) = 0;
    [[nodiscard]] virtual Viewport viewport() const = 0;
    /// Whether `present` waits for the display's refresh.
    [[nodiscard]] virtual bool synchronised() const = 0;
};

/// Scales on the graphics card, if SDL finds one. Null on failure.
std::unique_ptr<Output> make_renderer_output(SDL_Window* window);

/// Scales what has changed, straight into the window's own pixels. Null if it has none of 32 bits.
std::unique_ptr<Output> make_surface_output(SDL_Window* window);

} // namespace broadside::app
