#include "app/storage/replay_files.hpp"
#include "sitting.hpp"

// The faults that players report in other games: time, window, sound and folders.

using namespace broadside;
using testing::Sitting;

TEST_CASE_METHOD(Sitting, "A match runs at the same speed at any refresh rate") {
    const int rate = GENERATE(30, 60, 144, 240);
    launch(battle());
    const wire::Tick first = world().tick;
    const app::Microseconds start = now;
    for (int count = 1; count <= rate; ++count) {
        frame(start + count * session::one_second / rate - now);
    }
    CHECK(world().tick - first == wire::ticks_per_second);
}

TEST_CASE("Ticks and their blend move on by the same amount in every frame") {
    const int rate = GENERATE(30, 60, 144, 240);
    app::Ticker ticker;
    int ticks = -ticker.advance(0) + 1;
    for (int count = 1; count <= 10 * rate; ++count) {
        ticks += ticker.advance(count * session::one_second / rate);
        REQUIRE(std::abs(ticks + double{ticker.blend()} - 60.0 * count / rate) < 0.001);
    }
}

TEST_CASE_METHOD(Sitting, "Ships move between two ticks on a fast display") {
    launch(battle());
    wait(4);
    frame(game->next_frame() - now);
    const view::Image on_the_tick = game->picture();
    const wire::Tick tick = world().tick;
    now += 15'000;
    frame(0);
    CHECK(world().tick == tick);
    CHECK_FALSE(game->picture() == on_the_tick);
}

TEST_CASE_METHOD(Sitting, "Nothing races to catch up after a stall or a pause") {
    launch(battle());
    const wire::Tick before = world().tick;
    frame(60 * session::one_second);
    CHECK(world().tick == before + 1);

    press(SDL_SCANCODE_ESCAPE);
    wait(2);
    press(SDL_SCANCODE_ESCAPE);
    CHECK(world().tick == before + 2);
}

TEST_CASE_METHOD(Sitting, "A menu sleeps between ticks, and a minimised game pauses, draws nothing and dozes") {
    launch();
    for (int count = 0; count < 3; ++count) {
        frame(game->next_frame() - now);
        CHECK(game->next_frame() - now > 16'000);
    }

    launch(battle());
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    const view::Image picture = game->picture();
    const wire::Tick tick = world().tick;
    wait(1);
    CHECK(game->next_frame() - now >= 100'000);
    CHECK(world().tick == tick);
    CHECK(game->picture() == picture);
    tell_window(SDL_WINDOWEVENT_RESTORED);
    CHECK(shows("Resume"));
}

TEST_CASE_METHOD(Sitting, "Every pixel of the picture is in a window of any shape, and clicks land where they point") {
    const auto [width, height, scale] =
        GENERATE(table<int, int, int>({{1024, 768, 1}, {1600, 1200, 2}, {2560, 1080, 3}, {3440, 1800, 5}}));
    launch();
    SDL_SetWindowSize(window(), width, height);
    // The first frame fills the window, and the rest write only what has changed.
    settle();

    const SDL_Surface& surface = *SDL_GetWindowSurface(window());
    const view::Point corner{(width - 640 * scale) / 2, (height - 360 * scale) / 2};
    int wrong = 0;
    for (int y = 0; y < 360 * scale; ++y) {
        const auto* row = static_cast<const Uint32*>(surface.pixels) + (corner.y + y) * surface.pitch / 4 + corner.x;
        for (int x = 0; x < 640 * scale; ++x) {
            const view::Rgb rgb = view::palette()[static_cast<std::size_t>(game->picture().row(y / scale)[x / scale])];
            wrong += (row[x] & 0xffffffU) == (Uint32{rgb.red} << 16U | Uint32{rgb.green} << 8U | rgb.blue) ? 0 : 1;
        }
    }
    CHECK(wrong == 0);

    const view::Point word = find("Replays").value();
    click(corner + view::Point{word.x * scale, word.y * scale});
    CHECK(shows("No battles yet"));
}

TEST_CASE("On a dense display the picture uses every pixel, and points are turned into them") {
    constexpr app::Viewport port({2880, 1800});
    constexpr view::Point points{1440, 900};
    CHECK(port.area == view::Rect{160, 180, 2560, 1440});
    CHECK(port.to_canvas({80, 90}, points) == view::Point{0, 0});
    CHECK(port.to_canvas({1359, 809}, points) == view::Point{639, 359});
    CHECK_FALSE(view::screen.contains(port.to_canvas({79, 90}, points)));
}

TEST_CASE_METHOD(Sitting, "A nonsense saved size still opens a usable window") {
    const std::string size = GENERATE("0", "-5", "4000", "99999999");
    write_settings("[picture]\nwidth = " + size + "\nheight = " + size + "\n");
    launch();
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    const SDL_Surface& surface = *SDL_GetWindowSurface(window());
    CHECK((surface.w >= 640 && surface.w <= display.w));
    CHECK((surface.h >= 360 && surface.h <= display.h));
    CHECK(shows("Battle"));
}

TEST_CASE_METHOD(Sitting, "No display gives a message") {
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    SDL_setenv("DISPLAY", "", 1);
    CHECK_THROWS_WITH(launch(), Catch::Matchers::StartsWith("there is no display"));
}

TEST_CASE_METHOD(Sitting, "With no sound device a match plays to its results") {
    launch(battle(wire::seconds(6)));
    wait_for_the_end();
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    CHECK(shows("Rematch"));
}

TEST_CASE_METHOD(Sitting, "A folder that cannot be written gives one warning, and matches go on") {
    // A file in the folder's way stops even the superuser, whom permissions would not.
    app::write_file(app::user_folder() / "replays", {});
    launch(battle(wire::seconds(10)));
    CHECK(shows("not being recorded"));
    // A prompt that is learned is a setting to save, which must not bring a second warning.
    std::filesystem::remove(app::path_from_utf8(folder / "settings.toml"));
    std::filesystem::create_directory(app::path_from_utf8(folder / "settings.toml"));
    wait(3);
    press(SDL_SCANCODE_LEFT);
    wait_for_the_end();
    CHECK_FALSE(shows("not being recorded"));
    CHECK_FALSE(shows("not saved"));

    press(SDL_SCANCODE_RETURN);
    wait(1);
    CHECK(world().tick > 0);
    CHECK_FALSE(world().finished());
    CHECK_FALSE(shows("not being recorded"));
}

#ifdef __linux__
TEST_CASE_METHOD(Sitting, "A full disk gives a warning, and the match goes on") {
    app::Launch options = battle(wire::seconds(3));
    options.record = "/dev/full";
    launch(options);
    CHECK(shows("No space left"));
    wait_for_the_end();
    CHECK(shows("Rematch"));
}
#endif

TEST_CASE_METHOD(Sitting, "Closing the window keeps the recording and the settings, in a folder of any script") {
    launch(battle());
    wait(3);
    press(SDL_SCANCODE_LEFT);
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    frame();
    CHECK_FALSE(running);
    const wire::Tick played = world().tick;
    game.reset();

    REQUIRE(app::list_replays().size() == 1);
    CHECK(app::load_replay(app::list_replays().front())->ticks() == played);
    CHECK(app::SettingsFile(folder / "settings.toml").values().learned == std::vector<std::string>{"keyboard.steer"});
}
