#include "couch.hpp"

#include <rapidcheck.h>

#include <set>

namespace broadside::input {

TEST_CASE_METHOD(Couch, "Binding a key that is in use swaps the two, across the keyboard's halves") {
    Preferences preferences;
    const auto rival = preferences.bindings.bind({Layout::left_keys, Action::guns}, key(SDL_SCANCODE_UP));
    CHECK(rival == Slot{Layout::right_keys, Action::faster});
    devices.set_preferences(preferences);
    seat({Device::left_keys, Device::right_keys});
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_F);
    CHECK(tick(0) == Controls{.guns = true});
    CHECK(tick(1) == Controls{.ahead = true});
    CHECK(menu().front().action == MenuAction::up);

    preferences.bindings.reset(Layout::left_keys);
    CHECK(preferences.bindings == Bindings());
}

TEST_CASE("No rebinding leaves one key with two jobs") {
    REQUIRE(rc::check([](const std::vector<std::array<std::uint8_t, 3>>& changes) {
        Bindings bindings;
        for (const auto& [where, action, code] : changes) {
            bindings.bind({all_layouts[where % 3], all_actions[action % action_count], where / 3 % places_per_binding},
                          key(static_cast<SDL_Scancode>(SDL_SCANCODE_A + code % 26)));
        }
        std::multiset<std::pair<bool, std::string>> used;
        for (const Layout layout : {Layout::keyboard, Layout::left_keys, Layout::right_keys}) {
            for (const Action action : all_actions) {
                for (const Control control : bindings.of(layout, action)) {
                    const std::pair job{layout == Layout::keyboard, name_of(control)};
                    RC_ASSERT(!control || !used.contains(job));
                    used.insert(job);
                }
            }
        }
    }));
}

TEST_CASE("Every key has a name that finds it again") {
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        const Control control = key(static_cast<SDL_Scancode>(code));
        REQUIRE(control_named(name_of(control), false) == control);
    }
    CHECK(control_named("a", true) == button(SDL_CONTROLLER_BUTTON_A));
    CHECK_FALSE(can_bind(Layout::keyboard, key(SDL_SCANCODE_ESCAPE)));
    CHECK_FALSE(can_bind(Layout::pad, key(SDL_SCANCODE_A)));
}

} // namespace broadside::input
