#pragma once

#include "view/gfx/image.hpp"

#include <map>
#include <string>
#include <string_view>

namespace broadside::view {

/// Named pictures, read from text that any editor can change:
///
///     # A comment.
///     colours w=white s=steel_light
///     sprites gull_up gull_down
///     ww...ww  .......
///     ..w.w..  .ww.ww.
///     ...s...  w..s..w
///
/// A `colours` line gives characters their colours from there on; `.` is always clear. A `sprites` line names one
/// or more pictures of one height, which follow it side by side.
class SpriteSheet {
public:
    /// Throws if the text is malformed, naming `source` and the line.
    SpriteSheet(std::string_view text, std::string_view source);

    /// From a built-in file, by its path below `assets/`. Parse it once: keep the sheet in a `static const`.
    static SpriteSheet load(std::string_view path);

    /// Throws if there is no such sprite.
    const Image& operator[](std::string_view name) const;

    [[nodiscard]] const auto& all() const { return sprites_; }

private:
    std::map<std::string, Image, std::less<>> sprites_;
};

} // namespace broadside::view
