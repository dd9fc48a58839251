#include "app/parts/sea_preview.hpp"

#include "sea/generate.hpp"
#include "view/scenery/overview.hpp"
#include "world/step.hpp"

namespace broadside::app {

void SeaPreview::draw(const Canvas& canvas, Rect area, const Lineup& lineup) {
    match::Plan plan = lineup.plan;
    if (spec_ != plan.sea || own_chart_ != plan.chart) {
        spec_ = plan.sea;
        own_chart_ = plan.chart;
        chart_ = plan.chart ? plan.chart : std::make_shared<const sea::Chart>(sea::generate(plan.sea));
        map_ = view::overview_of(*chart_, area.width - 2, area.height - 2);
    }
    const Point corner = centred(map_, area.centre());
    canvas.fill(map_.bounds().moved(corner).grown(1), Colour::ink);
    canvas.copy(map_, corner);
    if (lineup.berths.empty()) {
        return;
    }

    // The world draws lots for the starts, so only it can say whose is whose.
    plan.chart = chart_;
    world::Setup setup = make_setup(plan, {});
    setup.seats.resize(lineup.berths.size());
    std::ranges::transform(lineup.berths, setup.seats.begin(), &Berth::seat);
    const world::World start = world::initial_world(setup);
    for (const wire::ShipId ship : setup.ships()) {
        const Vec place = start.ship(ship).pose.position;
        const Point on_map{place.x * map_.width() / chart_->extent().x, place.y * map_.height() / chart_->extent().y};
        view::draw_pennant(canvas, corner + on_map, ship);
    }
}

} // namespace broadside::app
