#pragma once

#include "app/shell/app.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/virtual_pad.hpp"
#include "switchboard.hpp"
#include "view/gfx/text.hpp"

#include <SDL.h>

namespace broadside::testing {

/// Someone sitting at the real game, with a clock of their own. They know only what the picture shows.
class Sitting {
public:
    static constexpr app::Microseconds frame_time = 16'667;
    /// As slow as frames can come without counting as a pause.
    static constexpr app::Microseconds long_frame_time = 140'000;

    Sitting() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "none at all", 1);
        VirtualPad::ignore_real_pads();
        write_settings("[picture]\nwidth = 640\nheight = 360\n");
    }

    void write_settings(std::string_view text) const {
        app::write_file(app::path_from_utf8(folder / "settings.toml"), app::as_bytes(text));
    }

    void launch(const app::Launch& options = {}) {
        game.reset();
        game.emplace(options, app::SettingsFile(folder / "settings.toml"), network, 1);
        settle();
    }

    /// One person against bots on a small sea.
    static app::Launch battle(wire::Tick time_limit = 0, std::size_t people = 1) {
        app::Launch options;
        auto& start = options.start.emplace<app::LocalStart>();
        start.plan.sea = {1, sea::Size::small};
        start.plan.time_limit = time_limit;
        start.people.assign(people, {.name = "Ada"});
        return options;
    }

    void frame(app::Microseconds length = frame_time) {
        now += length;
        running = game->frame(now);
    }

    void wait(double seconds) {
        for (const auto end = now + static_cast<app::Microseconds>(seconds * 1e6); running && now < end;) {
            frame(std::min(long_frame_time, end - now));
        }
    }

    /// Long enough for a new scene to open.
    void settle() {
        frame();
        wait(0.3);
    }

    /// False if it has not happened after a quarter of an hour of the game's time.
    bool wait_until(const std::function<bool()>& done, app::Microseconds length = long_frame_time) {
        for (const auto end = now + 900 * session::one_second; running && now < end && !done();) {
            frame(length);
        }
        return done();
    }

    void wait_for_the_end() {
        REQUIRE(wait_until([this] { return world().finished(); }));
        wait(1);
    }

    [[nodiscard]] const world::World& world() const { return game->last_match()->world(); }
    [[nodiscard]] const world::Setup& setup() const { return game->last_match()->setup(); }

    static void set_key(SDL_Scancode key, bool down) {
        SDL_Event event{};
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}};
        SDL_PushEvent(&event);
    }

    void press(SDL_Scancode key, int times = 1) {
        for (int time = 0; time < times; ++time) {
            set_key(key, true);
            set_key(key, false);
            frame();
        }
    }

    void type(std::string_view text) {
        SDL_Event event{};
        event.text = {.type = SDL_TEXTINPUT};
        text.copy(event.text.text, sizeof event.text.text - 1);
        SDL_PushEvent(&event);
        frame();
    }

    /// At a point of the window.
    void set_button(view::Point at, bool down) {
        SDL_Event event{};
        event.button = {
            .type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y};
        SDL_PushEvent(&event);
        frame();
    }

    void drag_to(view::Point at) {
        SDL_Event event{};
        event.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = at.x, .y = at.y};
        SDL_PushEvent(&event);
        frame();
    }

    void click(view::Point at) {
        set_button(at, true);
        set_button(at, false);
    }

    void click(std::string_view text) {
        const auto place = find(text);
        INFO(text);
        REQUIRE(place);
        click(*place);
    }

    void tell_window(SDL_WindowEventID what) {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
        SDL_PushEvent(&event);
        frame();
    }

    static SDL_Window* window() {
        SDL_Window* found = nullptr;
        // Ids count up, from one or from wherever the last sitting left off.
        for (Uint32 id = 1; found == nullptr && id < 1000; ++id) {
            found = SDL_GetWindowFromID(id);
        }
        return found;
    }

    /// The middle of these words in the picture, in any of the game's plain styles.
    [[nodiscard]] std::optional<view::Point> find(std::string_view text) const {
        for (const view::Font font : {view::Font::bold, view::Font::small}) {
            for (const int spacing : {1, 2}) {
                const view::TextStyle style{.font = font, .spacing = spacing};
                view::Image words(text_width(text, style), text_height(style));
                draw_text(words, {}, text, style);
                if (const auto place = find(words)) {
                    return place;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool shows(std::string_view text) const { return find(text).has_value(); }

    /// In a folder of the user's.
    static std::ptrdiff_t files_in(std::string_view name) {
        std::error_code missing;
        return std::distance(std::filesystem::directory_iterator(app::user_folder() / name, missing), {});
    }

    ScratchFolder folder;
    Switchboard network;
    std::optional<app::App> game;
    app::Microseconds now = 0;
    bool running = true;

private:
    [[nodiscard]] std::optional<view::Point> find(const view::Image& words) const {
        const view::Image& picture = game->picture();
        const auto first_ink =
            static_cast<int>(std::find(words.row(0), words.row(words.height()), view::Colour::white) - words.row(0));
        const auto lies_at = [&](int left, int top) {
            const view::Colour ink = picture.row(top + first_ink / words.width())[left + first_ink % words.width()];
            for (int y = 0; y < words.height(); ++y) {
                for (int x = 0; x < words.width(); ++x) {
                    if ((picture.row(top + y)[left + x] == ink) != (words.row(y)[x] == view::Colour::white)) {
                        return false;
                    }
                }
            }
            return true;
        };
        for (int top = 0; top + words.height() <= picture.height(); ++top) {
            for (int left = 0; left + words.width() <= picture.width(); ++left) {
                if (lies_at(left, top)) {
                    return view::Point{left, top} + words.bounds().centre();
                }
            }
        }
        return std::nullopt;
    }
};

} // namespace broadside::testing
