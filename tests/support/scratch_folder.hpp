#pragma once

#include "app/storage/files.hpp"

#include <SDL_stdinc.h>

#include <random>

namespace broadside::testing {

/// An empty folder that stands in for the user's data folder, and goes when this does.
class ScratchFolder {
public:
    ScratchFolder() {
        std::filesystem::create_directories(path_);
        SDL_setenv("XDG_DATA_HOME", app::to_utf8(path_).c_str(), 1);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    /// The UTF-8 path of a file in it.
    std::string operator/(std::string_view name) const { return app::to_utf8(path_ / app::path_from_utf8(name)); }

private:
    app::Path path_ = std::filesystem::temp_directory_path() /
                      app::path_from_utf8("broadside тест 海 " + std::to_string(std::random_device{}()));
};

} // namespace broadside::testing
