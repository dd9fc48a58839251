#include "view/scenery/patch.hpp"

#include <cstring>

namespace broadside::view::scenery {

void Patch::show(int beat) {
    Colour* const pixels = image_.row(0);
    const std::optional<int> before = std::exchange(shown_, beat);
    for (const Flicker flicker : flickers_) {
        if (flicker.beats().include(beat) != (before && flicker.beats().include(*before))) {
            flicker.toggle(pixels);
        }
    }
}

void Patch::draw(const Canvas& canvas, Point corner, int beat) {
    if (shown_ != beat) {
        show(beat);
    }
    const Rect area = intersection(image_.bounds().moved(corner), canvas.bounds());
    if (area.empty() || area.width < patch_side) {
        canvas.copy(image_, corner);
        return;
    }
    // Rows of a known length copy without a call.
    const Canvas target = canvas;
    const Colour* source = image_.row(area.y - corner.y);
    for (int y = area.y; y < area.bottom(); ++y, source += patch_side) {
        std::memcpy(target.address({area.x, y}), source, patch_side);
    }
}

void Patch::draw_overhead(const Canvas& canvas, Point corner) const {
    if (overhead_.width() > 0) {
        canvas.blit(overhead_, corner);
    }
}

} // namespace broadside::view::scenery
