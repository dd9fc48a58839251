#include "view/ships/footprint.hpp"

namespace broadside::view {

Footprint::Footprint(std::span<const Spot> corners) {
    Spot from = corners.back();
    for (const Spot to : corners) {
        const int end = rounded_up(std::max(from.y, to.y));
        for (int y = rounded_up(std::min(from.y, to.y)); y < end; ++y) {
            const float share = (static_cast<float>(y) - from.y) / (to.y - from.y);
            const auto x = static_cast<std::int8_t>(rounded_up(mix(from.x, to.x, share)));
            run(y) = {std::min(run(y).first, x), std::max(run(y).end, x)};
        }
        from = to;
    }
    for (int y = -reach; y <= reach; ++y) {
        if (run(y).first < run(y).end) {
            top_ = std::min(top_, y);
            bottom_ = y;
        } else {
            run(y) = {};
        }
    }
}

void Footprint::paint(const Canvas& canvas, Point at, Paint paint) const {
    for (int y = top_; y <= bottom_; ++y) {
        canvas.fill_row(at.y + y, at.x + run(y).first, at.x + run(y).end, paint);
    }
}

void Footprint::paint_grown(const Canvas& canvas, Point at, Paint paint) const {
    for (int y = top_ - 1; y <= bottom_ + 1; ++y) {
        const int first = std::min({run(y).first - 1, +run(y - 1).first, +run(y + 1).first});
        const int end = std::max({run(y).end + 1, +run(y - 1).end, +run(y + 1).end});
        canvas.fill_row(at.y + y, at.x + first, at.x + end, paint);
    }
}

void Footprint::paint_rim(const Canvas& canvas, Point at, Point side, Paint paint) const {
    for (int y = top_; y <= bottom_; ++y) {
        const Run own = run(y);
        const Run beside = run(y + side.y);
        const int inner_first = std::clamp<int>(beside.first - side.x, own.first, std::max(own.first, own.end));
        const int inner_end = std::max(inner_first, beside.end - side.x);
        canvas.fill_row(at.y + y, at.x + own.first, at.x + std::min<int>(inner_first, own.end), paint);
        canvas.fill_row(at.y + y, at.x + inner_end, at.x + own.end, paint);
    }
}

} // namespace broadside::view
