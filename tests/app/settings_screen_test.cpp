#include "input/sdl_controls.hpp"
#include "sitting.hpp"
#include "support/virtual_pad.hpp"

namespace broadside::app {
namespace {

struct AtSettings : testing::Sitting {
    AtSettings() {
        launch();
        click("Settings");
    }

    /// What the file holds once the game has quit.
    Settings saved() {
        game.reset();
        return SettingsFile(folder / "settings.toml").values();
    }

    void tap(testing::VirtualPad& pad, SDL_GameControllerButton button, int times = 1) {
        for (int time = 0; time < times; ++time) {
            pad.tap(button);
            frame();
        }
    }

    static constexpr int rows_to_controls = 7;
};

} // namespace

TEST_CASE_METHOD(AtSettings, "A keyboard alone types a name and rebinds, and a key in use is swapped") {
    press(SDL_SCANCODE_RETURN);
    type(" Zoë ");
    press(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_DOWN, rows_to_controls);
    for (const auto key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_X}) {
        press(key);
    }
    CHECK(shows("Swapped: Torpedoes"));

    const Settings settings = saved();
    CHECK(settings.name == "Zoë");
    using namespace input;
    CHECK(settings.controls.bindings.of(Layout::keyboard, Action::faster)[0] == key(SDL_SCANCODE_X));
    CHECK(settings.controls.bindings.of(Layout::keyboard, Action::torpedoes)[0] == key(SDL_SCANCODE_UP));
}

TEST_CASE_METHOD(AtSettings, "A pad alone spells a name, sets a volume and rebinds") {
    testing::VirtualPad pad;
    tap(pad, SDL_CONTROLLER_BUTTON_A, 3);
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 2);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, rows_to_controls - 1);
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_Y}) {
        tap(pad, button);
    }
    pad.unplug();

    const Settings settings = saved();
    CHECK(settings.name == "AA");
    CHECK(settings.effects_volume == Settings{}.effects_volume - 10);
    CHECK(settings.controls.bindings.of(input::Layout::pad, input::Action::faster)[0] ==
          input::button(SDL_CONTROLLER_BUTTON_Y));
}

TEST_CASE_METHOD(AtSettings, "A mouse alone switches a setting, rebinds and resets") {
    click("Scanlines");
    click("Change");
    click("Tab");
    click(view::Point{5, 5});
    CHECK(shows("Swapped: Guns is now Tab"));
    click("Reset");

    const Settings settings = saved();
    CHECK(settings.scanlines);
    CHECK(settings.controls.bindings == input::Bindings());
}

TEST_CASE_METHOD(AtSettings, "Waiting for a key ends on Esc, on a key that cannot be bound, or by itself") {
    click("Change");
    click("Tab");
    REQUIRE(shows("Cancel"));
    if (const auto key = GENERATE(SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F11, SDL_SCANCODE_UNKNOWN);
        key != SDL_SCANCODE_UNKNOWN) {
        press(key);
    } else {
        wait(7);
    }
    CHECK_FALSE(shows("Cancel"));
    CHECK(shows("Reset"));
    CHECK(saved().controls.bindings == input::Bindings());
}

TEST_CASE_METHOD(AtSettings, "Settings never affect the world") {
    const auto hash_with = [&](std::string_view more) {
        game.reset();
        write_settings("[picture]\nwidth = 640\nheight = 360\n" + std::string(more));
        launch(battle(wire::seconds(8)));
        wait_for_the_end();
        return hash(world());
    };
    const std::uint64_t usual = hash_with("");
    CHECK(hash_with("shake = false\nflash = false\nscanlines = true\n[sound]\neffects = 0\n[pads]\ndead_zone = 0\n") ==
          usual);
}

} // namespace broadside::app
