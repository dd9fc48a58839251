#pragma once

#include "app/party/party.hpp"
#include "app/ui/drawing.hpp"

namespace broadside::app {

/// A map of the sea that a match would be played on, with each ship's start. It is made again only when that changes.
class SeaPreview {
public:
    void draw(const Canvas& canvas, Rect area, const Lineup& lineup);

private:
    std::optional<sea::SeaSpec> spec_;
    std::shared_ptr<const sea::Chart> own_chart_;
    std::shared_ptr<const sea::Chart> chart_;
    view::Image map_;
};

} // namespace broadside::app
