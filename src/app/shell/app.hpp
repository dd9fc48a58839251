#pragma once

#include "app/launch.hpp"
#include "app/shell/scene_painter.hpp"
#include "app/shell/window.hpp"
#include "app/storage/recorder.hpp"

namespace broadside::app {

/// The game in its window. It reads SDL's events, but owns no clock or socket, so a test can run it at any pace.
class App {
public:
    /// `seed` decides every sea that the launch does not. Throws if there is no display.
    App(const Launch& launch, SettingsFile settings, Network& network, std::uint64_t seed);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    /// Leaves any LAN game, and saves the recording and the settings.
    ~App();

    /// Takes the waiting events, runs the ticks that are due, and shows a picture. False once the player has quit.
    bool frame(Microseconds now);

    /// The time before which another frame would be wasted.
    [[nodiscard]] Microseconds next_frame() const;

    /// Whether pictures show the moment between two ticks. Frames that come once a tick are fresher without it.
    void set_blending(bool blending) { blending_ = blending; }
    [[nodiscard]] bool follows_display() const { return window_.refresh_period().has_value(); }

    [[nodiscard]] const view::Image& picture() const { return picture_; }
    /// The last match played or watched, or null.
    [[nodiscard]] std::shared_ptr<const match::Timeline> last_match() const { return context_.last_match; }

private:
    void open_screens(const Launch& launch);
    void take_input();
    void handle(const SDL_Event& event);
    void handle_shortcut(const SDL_Event& event);
    void run_ticks();
    void keep_house();
    void draw();
    void save_screenshot();

    VideoSystem video_;
    Recorder recorder_;
    Context context_;
    Window window_;
    ScenePainter scene_;
    Ticker ticker_;
    view::Image picture_{view::screen.width, view::screen.height};
    view::Point mouse_;
    bool blending_ = true;
    bool has_drawn_ = false;
    bool screenshot_wanted_ = false;
};

} // namespace broadside::app
