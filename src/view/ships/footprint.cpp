#include "view/ships/footprint.hpp"

namespace broadside::view {

Footprint::Footprint(std::span<const Spot> corners) {
    int highest = reach;
    int lowest = -reach;
    Spot from = corners.back();
    for (const Spot to : corners) {
        const int first = rounded_up(std::min(from.y, to.y));
        const int end = rounded_up(std::max(from.y, to.y));
        const float slope = first < end ? (to.x - from.x) / (to.y - from.y) : 0;
        for (int y = first; y < end; ++y) {
            const auto x = static_cast<std::int8_t>(rounded_up(from.x + slope * (static_cast<float>(y) - from.y)));
            run(y) = {std::min(run(y).first, x), std::max(run(y).end, x)};
        }
        highest = std::min(highest, first);
        lowest = std::max(lowest, end);
        from = to;
    }
    for (int y = highest; y < lowest; ++y) {
        if (run(y).first < run(y).end) {
            top_ = std::min(top_, y);
            bottom_ = y;
        } else {
            run(y) = {};
        }
    }
}

void Footprint::paint(Canvas canvas, Point at, Paint paint) const {
    for (int y = top_; y <= bottom_; ++y) {
        canvas.fill_row(at.y + y, at.x + run(y).first, at.x + run(y).end, paint);
    }
}

void Footprint::paint_grown(Canvas canvas, Point at, Paint paint) const {
    for (int y = top_ - 1; y <= bottom_ + 1; ++y) {
        const int first = std::min({run(y).first - 1, +run(y - 1).first, +run(y + 1).first});
        const int end = std::max({run(y).end + 1, +run(y - 1).end, +run(y + 1).end});
        canvas.fill_row(at.y + y, at.x + first, at.x + end, paint);
    }
}

void Footprint::paint_rim(Canvas canvas, Point at, Point side, Paint paint) const {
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
