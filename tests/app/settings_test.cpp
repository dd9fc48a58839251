#include "app/settings/settings_text.hpp"
#include "app/storage/files.hpp"
#include "input/sdl_controls.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "wire/name.hpp"

#include <rapidcheck.h>
#include <utf8.h>

namespace broadside::app {
namespace {

Settings unusual_settings() {
    using input::Action;
    using input::Layout;
    Settings settings{.name = "Zoë \"艦長\" O'Hara\\",
                      .effects_volume = 0,
                      .music_volume = 100,
                      .fullscreen = true,
                      .window_width = 1920,
                      .window_height = 1200,
                      .scanlines = true,
                      .shake = false,
                      .flash = false,
                      .controls = {.dead_zone = 40, .rumble = false},
                      .learned = {"keyboard.steer", "pad.guns"}};
    input::Bindings& bindings = settings.controls.bindings;
    bindings.bind({Layout::keyboard, Action::faster}, input::key(SDL_SCANCODE_Z));
    bindings.bind({Layout::keyboard, Action::port}, {});
    bindings.bind({Layout::left_keys, Action::guns}, input::key(SDL_SCANCODE_SLASH));
    bindings.bind({Layout::right_keys, Action::pickup, 2}, input::key(SDL_SCANCODE_NONUSBACKSLASH));
    bindings.bind({Layout::pad, Action::guns}, input::axis_minus(SDL_CONTROLLER_AXIS_RIGHTY));
    return settings;
}

struct SettingsFolder {
    [[nodiscard]] SettingsFile open() const { return SettingsFile(to_utf8(path)); }
    [[nodiscard]] auto file_count() const {
        return std::distance(std::filesystem::directory_iterator(path.parent_path()), {});
    }

    testing::ScratchFolder folder;
    Path path = path_from_utf8(folder / "settings.toml");
};

} // namespace

TEST_CASE_METHOD(SettingsFolder, "Every setting survives a save") {
    SettingsFile file = open();
    CHECK(file.values() == Settings{});
    file.save();
    CHECK(file_count() == 0);

    file.values() = unusual_settings();
    file.save();
    CHECK_FALSE(file.take_warning());
    CHECK(open().values() == unusual_settings());
    CHECK(file_count() == 1);
}

TEST_CASE_METHOD(SettingsFolder, "Settings are replaced in one step, never written over") {
    write_file(path, as_bytes("name = 'Old'\n"));
    std::filesystem::create_hard_link(path, path_from_utf8(folder / "old"));
    SettingsFile file = open();
    file.values().name = "New";
    file.save();
    CHECK(open().values().name == "New");
    CHECK(SettingsFile(folder / "old").values().name == "Old");
}

TEST_CASE_METHOD(SettingsFolder, "Saving keeps what was changed in the file since it was read") {
    SettingsFile file = open();
    file.values().shake = false;

    SECTION("Another setting") {
        write_file(path, as_bytes("name = 'Ada'\n"));
        file.save();
        CHECK(open().values() == Settings{.name = "Ada", .shake = false});
    }
    SECTION("Half an edit") {
        write_file(path, as_bytes("name = 'Ad"));
        file.save();
        CHECK(as_text(read_file(path, 1000)) == "name = 'Ad");
        CHECK_THAT(file.take_warning().value_or(""), testing::mentions("line 1"));
    }
}

TEST_CASE("Tables nested without end are refused, and do not overflow the stack") {
    std::string key;
    for (int depth = 0; depth < 30'000; ++depth) {
        key += "a.";
    }
    CHECK_THROWS_WITH(settings_from_toml(key + "a = 1"), testing::mentions("dots"));
}

TEST_CASE("Settings with a byte-order mark and CRLF are the same") {
    std::string windows = "\xef\xbb\xbf";
    for (const char letter : settings_to_toml(unusual_settings())) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    CHECK(settings_from_toml(windows) == unusual_settings());
}

TEST_CASE_METHOD(SettingsFolder, "Broken settings are reported by line and left untouched, and defaults are used") {
    const auto [ending, complaint] = GENERATE(table<std::string, std::string>({
        {"\n[sound", "line 3"},
        {"\nversion = 2", "line 3: version must be 1: this file is from a newer Broadside"},
        {"[sound]\nmusic = 101", "line 3: music must be a whole number from 0 to 100"},
        {"[picture]\nshake = 'no'", "line 3: shake must be true or false"},
        {"[picture]\nscanline = true", "line 3: there is no setting \"scanline\""},
        {"\nsound = 5", "line 3: there is no setting \"sound\""},
        {"[bindings.pad]\nguns = ['Space']", "line 3: \"Space\" is not a control"},
        {"[bindings.keyboard]\nguns = 'Escape'", "line 3: \"Escape\" is not a control"},
        {"[bindings.keyboard]\nguns = ['J', 'K', 'L', 'P']", "line 3: guns must be at most 3"},
        {"bindings.left_keys.guns = 'J'\nbindings.right_keys.port = 'j'", "line 3: \"j\" is bound twice"},
    }));
    const std::string broken = "name = 'Ada'\n" + ending;
    write_file(path, as_bytes(broken));
    SettingsFile file = open();
    CHECK(file.values() == Settings{});
    CHECK_THAT(file.take_warning().value_or(""), testing::mentions(complaint));

    file.values().music_volume = 10;
    file.save();
    CHECK(as_text(read_file(path, 1000)) == broken);
    CHECK_FALSE(file.take_warning());
}

TEST_CASE_METHOD(SettingsFolder, "Settings that cannot be saved give one warning") {
    SettingsFile file(folder / "missing/settings.toml");
    file.values().shake = false;
    file.save();
    CHECK_THAT(file.take_warning().value_or(""), testing::mentions("not saved"));
    file.values().flash = false;
    file.save();
    CHECK_FALSE(file.take_warning());
}

TEST_CASE("A nonsense saved window size gives the usual one, and the rest is kept") {
    const std::string size = GENERATE("0", "-5", "12", "99999999999");
    CHECK(settings_from_toml("[picture]\nshake = false\nwidth = " + size + "\nheight = " + size) ==
          Settings{.shake = false});
}

TEST_CASE("A key that the file binds is taken from the action that had it by default") {
    using namespace input;
    const Bindings bindings = settings_from_toml("[bindings.keyboard]\nguns = 'up'").controls.bindings;
    CHECK(bindings.of(Layout::keyboard, Action::guns) == Binding{key(SDL_SCANCODE_UP)});
    CHECK(bindings.of(Layout::keyboard, Action::faster) == Binding{Control{}, key(SDL_SCANCODE_W)});
}

TEST_CASE("Names are cleaned, and cut between characters") {
    const std::string most(wire::max_name_bytes - 2, 'x');
    CHECK(clean_name("") == default_name);
    CHECK(clean_name(" \t\u3000\u200b\u3164\u0301") == default_name);
    CHECK(clean_name("  Zoë \n 艦長 ") == "Zoë 艦長");
    CHECK(clean_name("\x1b[31mRed\x7f\u202e!\u202c") == "[31mRed!");
    CHECK(clean_name("Ren\xe9") == "Ren\ufffd");
    CHECK(clean_name(most + "é") == most + "é");
    CHECK(clean_name(most + "艦") == most);
    CHECK(clean_name(most + "e\u0301") == most);
    CHECK(clean_name(most + "x yz") == most + "x");
    CHECK(clean_name(std::string(100'000, 'x')).size() == wire::max_name_bytes);
}

TEST_CASE("Any bytes make a name that is valid, and that the file keeps") {
    REQUIRE(rc::check([](const std::vector<std::uint8_t>& bytes) {
        const std::string name = clean_name(as_text(bytes));
        RC_ASSERT(!name.empty() && name.size() <= wire::max_name_bytes);
        RC_ASSERT(utf8::is_valid(name));
        RC_ASSERT(std::ranges::none_of(as_bytes(name), [](std::uint8_t byte) { return byte < ' '; }));
        RC_ASSERT(settings_from_toml(settings_to_toml({.name = name})).name == name);
    }));
}

} // namespace broadside::app
