#pragma once

#include "wire/bytes.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace broadside::testing {

/// A recorded match, and the outcome that it must always give.
struct PinnedLog {
    std::string name;
    wire::Bytes log;
    std::string outcome;
};

template <class Container = std::string>
Container contents_of(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return Container(std::istreambuf_iterator<char>(file), {});
}

inline std::vector<PinnedLog> pinned_logs(const std::filesystem::path& tests_folder) {
    std::vector<PinnedLog> pins;
    for (std::filesystem::path path : std::filesystem::directory_iterator(tests_folder / "logs")) {
        if (path.extension() == ".bslog") {
            pins.push_back({path.stem().string(), contents_of<wire::Bytes>(path)});
            pins.back().outcome = contents_of(path.replace_extension(".txt"));
        }
    }
    std::sort(pins.begin(), pins.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    return pins;
}

} // namespace broadside::testing
