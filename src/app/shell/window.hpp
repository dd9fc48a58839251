#pragma once

#include "app/settings/settings.hpp"
#include "app/shell/output.hpp"
#include "app/shell/ticker.hpp"

namespace broadside::app {

/// SDL's video, for as long as this lives.
class VideoSystem {
public:
    /// Throws if there is no display.
    VideoSystem();
    VideoSystem(const VideoSystem&) = delete;
    VideoSystem& operator=(const VideoSystem&) = delete;
    ~VideoSystem();
};

/// The game's window. It needs a `VideoSystem`.
class Window {
public:
    /// Opens at the saved size, or else at the largest scale that fits the display. Throws on failure.
    explicit Window(const Settings& settings);

    /// Give it every event. It notes a new size in `settings`.
    void handle(const SDL_Event& event, Settings& settings);

    void present(const view::Image& canvas, const Settings& settings);

    /// A hidden cursor is kept inside, so that firing with the mouse never clicks on another window.
    void show_cursor(bool shown);

    /// Does nothing if the window has the keyboard already.
    void ask_for_attention();

    [[nodiscard]] view::Point to_canvas(view::Point point) const;
    [[nodiscard]] bool minimised() const { return minimised_; }

    /// The time from one refresh of the display to the next, if pictures wait for it.
    [[nodiscard]] std::optional<Microseconds> refresh_period() const;

private:
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<Output> output_;
    bool fullscreen_;
    bool scanlines_ = false;
    bool minimised_ = false;
    bool cursor_shown_ = true;
    bool stale_ = true;
};

} // namespace broadside::app
