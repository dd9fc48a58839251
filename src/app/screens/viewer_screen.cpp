#include "app/screens/viewer_screen.hpp"

#include "app/parts/helms.hpp"

#include <utility>

namespace broadside::app {
namespace {

constexpr Rect viewer_bar{0, 307, 640, 36};
constexpr Rect time_track{12, viewer_bar.y + 8, 616, 5};
constexpr Rect first_tool{8, viewer_bar.y + 19, 22, 15};
constexpr Rect clock_area{124, first_tool.y, 90, first_tool.height};
constexpr Rect speed_area{219, first_tool.y, 126, first_tool.height};
constexpr Rect camera_area{350, first_tool.y, 200, first_tool.height};
constexpr Rect tick_area{555, first_tool.y, 73, first_tool.height};

constexpr wire::Tick skip_length = wire::seconds(5);
constexpr wire::Tick bar_linger = wire::seconds(5);
constexpr Distance pan_speed = pixels(5);
constexpr std::size_t pause_tool = 2;

Widget tool(int place, std::string_view picture, std::string help, std::function<void()> press) {
    const Rect area = first_tool.moved({place * first_tool.width, 0});
    return {.area = area,
            .help = std::move(help),
            .press = std::move(press),
            .draw = [area, picture](const Canvas& canvas, bool focused) {
                if (focused) {
                    draw_highlight(canvas, area);
                }
                canvas.stamp(icon(picture), centred(icon(picture), area.centre()),
                             focused ? Colour::ink : Colour::steel_shine);
            }};
}

/// What is wrong with a log, if anything.
std::string flaw_in(const match::Timeline& timeline) {
    const std::string end = clock_text(timeline.ticks()) + " (tick " + std::to_string(timeline.ticks()) + ")";
    switch (timeline.state()) {
    case match::LogState::unfinished: return "Unfinished: this recording stops at " + end;
    case match::LogState::damaged: return "Damaged: this recording plays only up to " + end;
    case match::LogState::diverged: return "Out of step: this game plays it truly only up to " + end;
    default: return {};
    }
}

} // namespace

ViewerScreen::ViewerScreen(Context& shared, const std::shared_ptr<const match::Timeline>& timeline)
    : MenuScreen(shared), projector_(timeline) {
    context.last_match = timeline;
    context.devices.set_players({});
    focus = pause_tool;
}

void ViewerScreen::press(const input::MenuPress& press) {
    using enum input::MenuAction;
    idle_ = 0;
    if (press.action <= right && projector_.roaming()) {
        return;
    }
    switch (press.action) {
    case up: projector_.change_speed(1); break;
    case down: projector_.change_speed(-1); break;
    case left: skip(-1, press.repeated); break;
    case right: skip(1, press.repeated); break;
    case confirm:
    case start: projector_.toggle_pause(); break;
    case previous: projector_.go_to_sinking(-1); break;
    case next: projector_.go_to_sinking(1); break;
    case extra: projector_.change_camera(1); break;
    default: MenuScreen::press(press);
    }
}

void ViewerScreen::skip(int direction, bool held) {
    if (projector_.paused()) {
        projector_.step(direction);
    } else {
        // Held, it scrubs: by a hundredth of a long match at a time, so that either end is seconds away.
        const wire::Tick stride = held ? std::max(wire::seconds(2), timeline().ticks() / 100) : skip_length;
        projector_.seek(projector_.playback().tick() + direction * stride);
    }
}

void ViewerScreen::point(const Pointer& pointer) {
    using enum Pointer::Kind;
    idle_ = 0;
    if (pointer.kind == click) {
        const bool on_sea = pointer.at.y < viewer_bar.y;
        grip_ = on_sea ? Grip::sea : time_track.grown(5).contains(pointer.at) ? Grip::timeline : Grip::none;
    } else if (pointer.kind != drag) {
        grip_ = Grip::none;
    }
    const Point moved = pointer.at - std::exchange(last_pointer_, pointer.at);

    if (grip_ == Grip::timeline) {
        const std::int64_t along = std::clamp(pointer.at.x - time_track.x, 0, time_track.width);
        scrub_to_ = static_cast<wire::Tick>(along * timeline().ticks() / time_track.width);
    } else if (grip_ == Grip::sea && pointer.kind == drag) {
        projector_.pan({pixels(-moved.x), pixels(-moved.y)});
    } else if (pointer.kind == wheel_up || pointer.kind == wheel_down) {
        projector_.change_speed(pointer.kind == wheel_up ? 1 : -1);
    } else {
        MenuScreen::point(pointer);
    }
}

void ViewerScreen::tick() {
    ++idle_;
    if (const auto target = std::exchange(scrub_to_, std::nullopt)) {
        projector_.seek(*target);
    } else if (grip_ != Grip::timeline && !projector_.paused()) {
        const world::Events heard = projector_.tick();
        context.audio.observe(timeline().setup(), projector_.playback().world(), heard,
                              onlooker_at(projector_.centre()));
    }
    steer_camera();
}

void ViewerScreen::steer_camera() {
    // The helm's controls, because they are held and analogue where menu presses come in steps.
    const crew::Controls held = context.devices.take_controls(0);
    const Vec by{pan_speed * held.rudder / crew::full_rudder,
                 (held.astern ? pan_speed : 0) - (held.ahead ? pan_speed : 0)};
    if (projector_.roaming() && by != Vec{}) {
        projector_.pan(by);
    }
}

bool ViewerScreen::bar_shown() const {
    return idle_ < bar_linger || projector_.paused();
}

void ViewerScreen::draw_scene(const Canvas& canvas) {
    const Settings& settings = context.settings.values();
    projector_.draw(canvas, {.blend = grip_ == Grip::timeline ? 1 : context.blend,
                             .shake = settings.shake,
                             .flash = settings.flash,
                             .footer = bar_shown() ? view::screen.height - viewer_bar.y : 0});
}

void ViewerScreen::draw(const Canvas& canvas) {
    if (bar_shown()) {
        MenuScreen::draw(canvas);
    }
}

Widgets ViewerScreen::widgets() {
    return {
        tool(0, "previous", "Previous sinking", [this] { projector_.go_to_sinking(-1); }),
        tool(1, "step_back", "One tick back", [this] { projector_.step(-1); }),
        tool(2, projector_.paused() ? "play" : "pause", "", [this] { projector_.toggle_pause(); }),
        tool(3, "step_on", "One tick on", [this] { projector_.step(1); }),
        tool(4, "next", "Next sinking", [this] { projector_.go_to_sinking(1); }),
        choice(speed_area, "Speed", projector_.speed_text(), [this](int step) { projector_.change_speed(step); }),
        choice(camera_area, "Camera", projector_.camera_text(), [this](int step) { projector_.change_camera(step); })
            .with_help("Or drag the sea"),
    };
}

void ViewerScreen::draw_page(const Canvas& canvas) {
    canvas.fill(viewer_bar, Colour::navy);
    canvas.fill({viewer_bar.x, viewer_bar.y, viewer_bar.width, 1}, Colour::ink);
    for (const Rect area : {clock_area, speed_area, camera_area, tick_area}) {
        canvas.fill({area.x - 3, area.y + 1, 1, area.height - 2}, Colour::steel_dark);
    }
    draw_timeline(canvas);
    const wire::Tick now = projector_.playback().tick();
    draw_text_in(canvas, clock_area, clock_text(now) + "/" + clock_text(timeline().ticks()),
                 bold_text(Colour::white, Align::centre));
    draw_text_in(canvas, tick_area, "Tick " + std::to_string(now), small_text(Colour::steel, Align::right));
    if (const std::string flaw = flaw_in(timeline()); !flaw.empty()) {
        draw_tag(canvas, {view::screen.centre().x, viewer_bar.y - 16}, flaw, Colour::red_light);
    }
}

void ViewerScreen::draw_timeline(const Canvas& canvas) const {
    const auto x_of = [&](std::int64_t tick) {
        return time_track.x + static_cast<int>(tick * time_track.width / std::max(1, timeline().ticks()));
    };
    const int now = x_of(projector_.playback().tick());
    canvas.fill(time_track.grown(1), Colour::ink);
    canvas.fill(time_track, Colour::steel_shadow);
    canvas.fill({time_track.x, time_track.y, now - time_track.x, time_track.height}, Colour::sea_shelf);
    for (const world::Event& sinking : timeline().sinkings()) {
        const Rect mark{x_of(sinking.tick) - 1, time_track.y - 2, 3, time_track.height + 4};
        fill_rounded(canvas, mark.grown(1), Colour::ink);
        canvas.fill(mark, view::tones_of(sinking.ship).mid);
    }
    const Rect knob{now - 3, time_track.y - 4, 7, time_track.height + 8};
    fill_rounded(canvas, knob, Colour::ink);
    draw_highlight(canvas, knob.grown(-1), {Colour::steel, Colour::white, Colour::white});
}

Hints ViewerScreen::hints() const {
    using enum input::MenuAction;
    const bool paused = projector_.paused();
    Hints all{hint(confirm, paused ? "Play" : "Pause")};
    if (projector_.roaming()) {
        all.push_back({"←↑↓→", "Look around", {}});
    } else {
        all.push_back({"←→", paused ? "Step" : "Skip", {}});
        all.push_back({"↑↓", "Speed", {}});
    }
    all.insert(all.end(), {hint(previous, "Previous"),
                           hint(next, "Next sinking"),
                           hint(extra, "Camera"),
                           {"F12", "Screenshot", {}},
                           hint(escape, "Back")});
    return all;
}

} // namespace broadside::app
