#include "view/scenery/patch.hpp"

#include <cstring>

namespace broadside::view::scenery {
namespace {

/// Draws a patch where there is room for all of it. Rows of a known length copy without a call.
void draw_whole(const Patch& patch, const Canvas& canvas, Point corner, int beat) {
    Colour* const first = canvas.address(corner);
    const std::ptrdiff_t stride = canvas.address(corner + Point{0, 1}) - first;
    const Colour* const source = patch.image.row(0);
    for (int y = 0; y < patch_side; ++y) {
        std::memcpy(first + y * stride, source + y * patch_side, patch_side);
    }
    Colour unseen{};
    for (const Flicker flicker : patch.flickers) {
        // Choosing the address, not whether to store, leaves no branch to mispredict.
        const std::array<Colour*, 2> targets{&unseen, first + flicker.place().y * stride + flicker.place().x};
        *targets[flicker.lit(beat) ? 1 : 0] = flicker.colour();
    }
}

} // namespace

void Patch::draw(const Canvas& canvas, Point corner, int beat) const {
    const Rect area = image.bounds().moved(corner);
    if (intersection(area, canvas.bounds()) == area) {
        draw_whole(*this, canvas, corner, beat);
        return;
    }
    Image whole(patch_side, patch_side);
    draw_whole(*this, whole, {}, beat);
    canvas.copy(whole, corner);
}

} // namespace broadside::view::scenery
