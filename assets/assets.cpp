#include "assets/assets.hpp"

#include <map>
#include <stdexcept>
#include <string>

namespace broadside::assets {

std::string_view file(std::string_view path) {
    using namespace std::string_view_literals;
    static const std::map<std::string_view, std::string_view> files{
#include <asset_table.inc>
    };
    const auto found = files.find(path);
    if (found == files.end()) {
        throw std::out_of_range("no built-in file is named " + std::string(path));
    }
    return found->second;
}

} // namespace broadside::assets
