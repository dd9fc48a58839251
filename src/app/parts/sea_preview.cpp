#include "app/parts/sea_preview.hpp"

#include "sea/generate.hpp"
#include "view/scenery/overview.hpp"

namespace broadside::app {

void SeaPreview::draw(const Canvas& canvas, Rect area, const match::Plan& plan, std::size_t ships) {
    if (spec_ != plan.sea || own_chart_ != plan.chart) {
        spec_ = plan.sea;
        own_chart_ = plan.chart;
        survey(plan.chart ? *plan.chart : sea::generate(plan.sea), area.grown(-1));
    }
    const Point corner = centred(map_, area.centre());
    canvas.fill(map_.bounds().moved(corner).grown(1), Colour::ink);
    canvas.copy(map_, corner);
    for (std::size_t place = 0; place < ships; ++place) {
        view::draw_pennant(canvas, corner + starts_.at(place), wire::ship_at(place));
    }
}

void SeaPreview::survey(const sea::Chart& chart, Rect area) {
    map_ = view::overview_of(chart, area.width, area.height);
    for (std::size_t place = 0; place < starts_.size(); ++place) {
        const Vec spawn = chart.marks().spawns.at(place).position();
        starts_[place] = {spawn.x * map_.width() / chart.extent().x, spawn.y * map_.height() / chart.extent().y};
    }
}

} // namespace broadside::app
