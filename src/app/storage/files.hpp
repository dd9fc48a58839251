#pragma once

#include "wire/bytes.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

// Every failure here throws std::runtime_error with one line that names the file and the cause.

namespace broadside::app {

using Path = std::filesystem::path;

/// Paths are UTF-8 on the command line and on screen, whatever the system keeps.
Path path_from_utf8(std::string_view text);
std::string to_utf8(const Path& path);

/// `extension` has its dot, and matches in either case.
bool has_extension(const Path& path, const char* extension);

inline std::string_view as_text(wire::ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline wire::ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// An error about `path`, for the caller to throw.
std::runtime_error file_error(const Path& path, std::string_view cause);

/// Returns `action()`, and puts the file's name in front of any error from it.
auto naming_file(const Path& path, auto action) {
    try {
        return action();
    } catch (const std::runtime_error& error) {
        throw file_error(path, error.what());
    }
}

/// A file longer than `limit` is refused before it is read.
wire::Bytes read_file(const Path& path, std::size_t limit);

/// Replaces the file in one step, so that a failure leaves the old one whole. Its folder must exist.
void write_file(const Path& path, wire::ByteView contents);

/// Creates an empty file that did not exist: `wanted`, or else that name with "-2", "-3"... Makes its folder too.
Path create_new_file(const Path& wanted);

/// Where the settings, `replays/` and `screenshots/` go. Throws if it cannot be made.
Path user_folder();

/// `config` if it is given, or else the settings file in the user's folder. Empty if there is no such folder.
std::string settings_path(const std::optional<std::string>& config);

/// A name for a file made now, in a folder of the user's: `folder/2027-01-02_21-30-05.extension`.
Path timestamped_path(std::string_view folder, std::string_view extension);

} // namespace broadside::app
