#pragma once

#include "app/ui/drawing.hpp"
#include "match/plan.hpp"

namespace broadside::app {

/// A map of the sea that a plan would be played on, with each ship's start. It is made again only when that changes.
class SeaPreview {
public:
    void draw(const Canvas& canvas, Rect area, const match::Plan& plan, std::size_t ships);

private:
    void survey(const sea::Chart& chart, Rect area);

    std::optional<sea::SeaSpec> spec_;
    std::shared_ptr<const sea::Chart> own_chart_;
    view::Image map_;
    std::array<Point, wire::max_ships> starts_{};
};

} // namespace broadside::app
