#pragma once

#include "app/settings/name.hpp"
#include "input/devices.hpp"

#include <string>
#include <vector>

namespace broadside::app {

/// What a player can choose about this computer. None of it reaches the world's rules.
struct Settings {
    /// Always as `clean_name` leaves it.
    std::string name{default_name};

    /// In percent.
    int effects_volume = 80;
    int music_volume = 70;

    bool fullscreen = false;
    /// From 640 x 360 to 7680 x 4320 once loaded, whatever the file said.
    int window_width = 1280;
    int window_height = 720;
    bool scanlines = false;
    bool shake = true;
    bool flash = true;

    input::Preferences controls;

    /// The teaching prompts that have done their job, as "keyboard.steer".
    std::vector<std::string> learned;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings, and the file that keeps them.
class SettingsFile {
public:
    /// Never throws. A missing file gives the defaults; so does a broken one, with a warning that names its line.
    /// The path is UTF-8.
    explicit SettingsFile(std::string path);

    Settings& values() { return values_; }
    [[nodiscard]] const Settings& values() const { return values_; }

    /// Puts what has changed into the file, unless that is broken. Never throws: the first failure leaves a warning.
    void save();

    /// One line for the player, handed over once.
    std::optional<std::string> take_warning();

private:
    std::string path_;
    Settings values_;
    Settings saved_;
    bool has_warned_ = false;
    std::optional<std::string> warning_;
};

} // namespace broadside::app
