#include "app/shell/app.hpp"

#include "app/party/couch_party.hpp"
#include "app/screens/lan_screen.hpp"
#include "app/screens/muster_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "app/screens/viewer_screen.hpp"
#include "view/gfx/png.hpp"
#include "wire/message.hpp"

#include <SDL.h>

#include <utility>

namespace broadside::app {
namespace {

/// How often a minimised game that nobody waits for looks for events.
constexpr Microseconds doze = session::milliseconds(200);
/// How often one that others wait for plays its ticks: as often as a LAN game sends them.
constexpr Microseconds nap = 3 * session::one_second / wire::ticks_per_second;
/// Screenshots are the size of the usual window, and not of the canvas.
constexpr int screenshot_scale = 2;

std::optional<Pointer::Kind> pointer_kind(const SDL_Event& event) {
    using enum Pointer::Kind;
    switch (event.type) {
    case SDL_MOUSEMOTION: return (event.motion.state & SDL_BUTTON_LMASK) != 0 ? drag : move;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_RIGHT) {
            return right_click;
        }
        return event.button.button == SDL_BUTTON_LEFT ? click : move;
    case SDL_MOUSEBUTTONUP: return release;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y == 0) {
            return std::nullopt;
        }
        return event.wheel.y > 0 ? wheel_up : wheel_down;
    default: return std::nullopt;
    }
}

bool loses_attention(const SDL_Event& event) {
    return event.type == SDL_WINDOWEVENT &&
           (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_MINIMIZED ||
            event.window.event == SDL_WINDOWEVENT_HIDDEN);
}

} // namespace

App::App(const Launch& launch, SettingsFile settings, Network& network, std::uint64_t seed)
    : recorder_(launch.record ? std::optional(path_from_utf8(*launch.record)) : std::nullopt),
      context_{.settings = std::move(settings), .recorder = recorder_, .network = network, .random = Random(seed)},
      window_(context_.settings.values()), scene_(context_) {
    open_screens(launch);
}

App::~App() {
    context_.screens.close_all();
    context_.screens.sweep();
    context_.settings.save();
}

bool App::frame(Microseconds now) {
    context_.now = now;
    context_.ticks_due = has_drawn_ ? ticker_.advance(now) : 0;
    context_.blend = blending_ ? ticker_.blend() : 1;
    take_input();
    context_.minimised = window_.minimised();
    run_ticks();
    context_.screens.sweep();
    if (context_.screens.empty()) {
        return false;
    }
    keep_house();
    if (!window_.minimised()) {
        draw();
    }
    if (!std::exchange(has_drawn_, true)) {
        // These can be slow, so they wait until there is something to look at.
        context_.devices.open_pads();
        context_.audio.open();
    }
    return true;
}

Microseconds App::next_frame() const {
    if (window_.minimised()) {
        return context_.now + (context_.screens.must_keep_running() ? nap : doze);
    }
    if (const auto period = window_.refresh_period()) {
        // Presenting does the waiting. This is for a driver that only claims to, or a window that is covered.
        return context_.now + *period * 3 / 4;
    }
    return ticker_.next_tick();
}

void App::open_screens(const Launch& launch) {
    context_.open<TitleScreen>();
    const wire::Overloaded open{
        [](const TitleStart&) {},
        [&](const LocalStart& start) {
            const auto party = std::make_shared<CouchParty>(context_, start.plan, Couch(start.people), start.autopilot);
            context_.open<MusterScreen>(party);
            party->go();
        },
        [&](const LanStart& start) { context_.open<LanScreen>(start.options, Couch(start.options.people)); },
        [&](const ReplayStart& start) { context_.open<ViewerScreen>(start.timeline); },
    };
    std::visit(open, launch.start);
}

void App::take_input() {
    SDL_Event event;
    while (!context_.screens.empty() && SDL_PollEvent(&event) != 0) {
        handle(event);
    }
    const auto now_ms = static_cast<std::uint32_t>(context_.now / session::milliseconds(1));
    for (const input::MenuPress& press : context_.devices.take_menu_presses(now_ms)) {
        if (!context_.screens.empty()) {
            context_.screens.top().press(press);
        }
    }
}

void App::handle(const SDL_Event& event) {
    window_.handle(event, context_.settings.values());
    context_.devices.handle(event);
    if (event.type == SDL_MOUSEMOTION) {
        mouse_ = window_.to_canvas({event.motion.x, event.motion.y});
    } else if (event.type == SDL_MOUSEBUTTONDOWN) {
        mouse_ = window_.to_canvas({event.button.x, event.button.y});
    }

    if (const auto kind = pointer_kind(event)) {
        context_.screens.top().point({*kind, mouse_});
    } else if (loses_attention(event)) {
        context_.screens.top().lose_attention();
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        handle_shortcut(event);
    } else if (event.type == SDL_QUIT) {
        // SDL sends this for SIGTERM and SIGINT too.
        context_.screens.close_all();
    }
}

void App::handle_shortcut(const SDL_Event& event) {
    const SDL_Keysym key = event.key.keysym;
    if (key.scancode == SDL_SCANCODE_F11 || (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0)) {
        context_.settings.values().fullscreen = !context_.settings.values().fullscreen;
    } else if (key.scancode == SDL_SCANCODE_F12) {
        screenshot_wanted_ = true;
    }
}

void App::run_ticks() {
    context_.screens.for_each(&Screen::begin_frame);
    for (int tick = 0; tick < context_.ticks_due; ++tick) {
        ++context_.age;
        context_.toasts.tick();
        if (!window_.minimised()) {
            context_.screens.for_each(&Screen::tick);
            scene_.tick();
        }
    }
    context_.screens.for_each(&Screen::end_frame);
}

void App::keep_house() {
    const Settings& settings = context_.settings.values();
    context_.devices.set_preferences(settings.controls);
    if (window_.minimised()) {
        context_.audio.set_volumes(0, 0);
    } else {
        context_.audio.set_volumes(settings.effects_volume, settings.music_volume);
    }
    const Screen* scene = context_.screens.scene();
    context_.audio.play(scene != nullptr ? scene->music() : audio::Music::title);
    for (const auto& warning : {context_.settings.take_warning(), recorder_.take_warning()}) {
        if (warning) {
            context_.toasts.warn(*warning);
        }
    }
    const Screen& top = context_.screens.top();
    context_.devices.set_typing(top.takes_text());
    window_.show_cursor(top.shows_cursor());
    if (std::exchange(context_.wants_attention, false)) {
        window_.ask_for_attention();
    }
}

void App::draw() {
    scene_.draw(picture_);
    context_.screens.top().draw(picture_);
    if (std::exchange(screenshot_wanted_, false)) {
        save_screenshot();
    }
    if (context_.screens.top().has_scene()) {
        context_.toasts.draw_over_battle(picture_);
    } else {
        context_.toasts.draw_over_menu(picture_);
    }
    window_.present(picture_, context_.settings.values());
}

void App::save_screenshot() {
    try {
        const Path path = create_new_file(timestamped_path("screenshots", "png"));
        write_file(path, view::encode_png(enlarged(picture_, screenshot_scale)));
        context_.toasts.tell("Screenshot saved as " + to_utf8(path));
    } catch (const std::runtime_error& error) {
        context_.toasts.warn(std::string("The screenshot was not saved: ") + error.what());
    }
}

} // namespace broadside::app
