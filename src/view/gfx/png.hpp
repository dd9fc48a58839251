#pragma once

#include "view/gfx/image.hpp"

#include <cstdint>
#include <vector>

namespace broadside::view {

/// The bytes of a PNG file of `image`. Clear pixels come out as ink.
std::vector<std::uint8_t> encode_png(const Image& image);

} // namespace broadside::view
