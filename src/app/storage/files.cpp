#include "app/storage/files.hpp"

#include "app/storage/file_handle.hpp"

#include <SDL_error.h>
#include <SDL_filesystem.h>
#include <fmt/chrono.h>

#include <ctime>

namespace broadside::app {

Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool has_extension(const Path& path, const char* extension) {
    return SDL_strcasecmp(to_utf8(path.extension()).c_str(), extension) == 0;
}

std::runtime_error file_error(const Path& path, std::string_view cause) {
    return std::runtime_error(fmt::format("{}: {}", to_utf8(path), cause));
}

wire::Bytes read_file(const Path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw file_error(path, error.message());
    }
    if (size > limit) {
        throw file_error(path, fmt::format("too large: {} bytes, and the limit is {}", size, limit));
    }
    return FileHandle(path, "rb").read(static_cast<std::size_t>(size));
}

void write_file(const Path& path, wire::ByteView contents) {
    std::error_code error;
    // Writing through a link keeps the link, which matters to people who keep their settings elsewhere.
    const Path target = std::filesystem::weakly_canonical(path, error);
    if (error || !std::filesystem::is_directory(std::filesystem::absolute(target).parent_path(), error)) {
        throw file_error(path, "its folder does not exist");
    }
    const Path draft = create_new_file(Path(target) += ".new");
    try {
        FileHandle(draft, "wb").write(contents);
        std::filesystem::rename(draft, target, error);
        if (error) {
            throw file_error(path, error.message());
        }
    } catch (const std::runtime_error&) {
        std::filesystem::remove(draft, error);
        throw;
    }
}

Path create_new_file(const Path& wanted) {
    std::error_code ignored; // Opening the file reports the cause.
    std::filesystem::create_directories(wanted.parent_path(), ignored);
    Path path = wanted;
    for (int number = 2;; ++number) {
        try {
            // Exclusive creation, because several copies of the game may start a match in the same second.
            const FileHandle created(path, "wbx");
            return path;
        } catch (const std::runtime_error&) {
            if (!std::filesystem::exists(path, ignored)) {
                throw;
            }
        }
        path.replace_filename((wanted.stem() += fmt::format("-{}", number)) += wanted.extension());
    }
}

Path user_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "broadside"), &SDL_free);
    if (!folder) {
        throw std::runtime_error(fmt::format("no folder for the player's files: {}", SDL_GetError()));
    }
    return path_from_utf8(folder.get());
}

std::string settings_path(const std::optional<std::string>& config) {
    try {
        return config ? *config : to_utf8(user_folder() / "settings.toml");
    } catch (const std::runtime_error&) {
        return {}; // The game can be played without; whatever tries to save there gives the warning.
    }
}

Path timestamped_path(std::string_view folder, std::string_view extension) {
    const std::time_t now = std::time(nullptr);
    return user_folder() / folder / fmt::format("{:%Y-%m-%d_%H-%M-%S}.{}", *std::localtime(&now), extension);
}

} // namespace broadside::app
