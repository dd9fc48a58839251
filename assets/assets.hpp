#pragma once

#include <string_view>

namespace broadside::assets {

/// The contents of a built-in file, by its path below `assets/`. Throws if there is none.
std::string_view file(std::string_view path);

} // namespace broadside::assets
