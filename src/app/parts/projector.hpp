#pragma once

#include "app/parts/footage.hpp"

namespace broadside::app {

/// The replay viewer's machinery: where the match is, how fast it runs, and what the camera looks at.
class Projector {
public:
    explicit Projector(const std::shared_ptr<const match::Timeline>& timeline);
    Projector(const Projector&) = delete;
    Projector& operator=(const Projector&) = delete;

    /// Passes one tick of real time, and returns what is to be heard of it.
    world::Events tick();
    void draw(const view::Canvas& canvas, view::Frame frame);

    /// At the end, it plays again from the start.
    void toggle_pause();
    /// Pauses, and moves one tick either way.
    void step(int direction);
    void seek(wire::Tick tick) { footage_.seek(tick); }
    /// Doubles or halves the speed, from a quarter of real time to sixteen times.
    void change_speed(int step);
    /// To just before the next sinking, or the one before.
    void go_to_sinking(int direction);

    /// Through the action, each ship, and roaming.
    void change_camera(int step);
    /// Starts to roam, if it was not.
    void pan(Vec by);

    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool roaming() const { return watch_.roam.has_value(); }
    [[nodiscard]] std::string speed_text() const;
    [[nodiscard]] std::string camera_text() const;
    [[nodiscard]] const match::Playback& playback() const { return footage_.playback(); }
    [[nodiscard]] Vec centre() const { return view_.centre(); }

private:
    view::BattleView view_;
    Footage footage_;
    Footage::Speed speed_ = Footage::real_time;
    bool paused_ = false;
    view::Watch watch_;
};

} // namespace broadside::app
