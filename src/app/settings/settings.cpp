#include "app/settings/settings.hpp"

#include "app/settings/settings_text.hpp"
#include "app/storage/files.hpp"

#include <utility>

namespace broadside::app {
namespace {

constexpr std::size_t max_settings_bytes = std::size_t{64} * 1024;

Settings read_settings(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::status(path, ignored).type() == std::filesystem::file_type::not_found) {
        return {};
    }
    const wire::Bytes bytes = read_file(path, max_settings_bytes);
    return naming_file(path, [&] { return settings_from_toml(as_text(bytes)); });
}

} // namespace

SettingsFile::SettingsFile(std::string path) : path_(std::move(path)) {
    try {
        saved_ = read_settings(path_from_utf8(path_));
        values_ = saved_;
    } catch (const std::runtime_error& error) {
        has_warned_ = true;
        warning_ = std::string(error.what()) + "; using the default settings, and saving none until it is mended";
    }
}

void SettingsFile::save() {
    if (values_ == saved_) {
        return;
    }
    try {
        // The player may have edited the file since it was read, or changed it from a second window.
        const Path path = path_from_utf8(path_);
        write_file(path, as_bytes(settings_to_toml(with_changes(read_settings(path), saved_, values_))));
        saved_ = values_;
    } catch (const std::runtime_error& error) {
        if (!std::exchange(has_warned_, true)) {
            warning_ = std::string("Settings not saved: ") + error.what();
        }
    }
}

std::optional<std::string> SettingsFile::take_warning() {
    return std::exchange(warning_, std::nullopt);
}

} // namespace broadside::app
