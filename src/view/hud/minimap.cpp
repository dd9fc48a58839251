#include "view/hud/minimap.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"
#include "view/scenery/overview.hpp"

namespace broadside::view {
namespace {

constexpr int map_border = 3;

const Image& blip_of(ShipId ship) {
    static const std::array blips{outlined(hud_sprite("blip_1")), outlined(hud_sprite("blip_2")),
                                  outlined(hud_sprite("blip_3")), outlined(hud_sprite("blip_4"))};
    return blips[wire::index_of(ship)];
}

} // namespace

Minimap::Minimap(const sea::Chart& chart, int max_width, int max_height)
    : overview_(overview_of(chart, max_width - 2 * map_border, max_height - 2 * map_border)),
      scale_(static_cast<float>(overview_.width()) / in_pixels(chart.extent().x)) {}

Rect Minimap::size() const {
    return {0, 0, overview_.width() + 2 * map_border, overview_.height() + 2 * map_border};
}

void Minimap::draw(const Canvas& canvas, Point corner, const Moment& moment, const Pane* pane) const {
    const world::World& world = moment.world;
    draw_panel(canvas, size().moved(corner));
    const Canvas map = canvas.part(size().moved(corner).grown(-map_border));
    map.copy(overview_, {});
    if (world.storm.active) {
        draw_storm_on(map, world.storm.calm);
    }
    if (const world::Circle& water = world.lighthouse.water; water.radius > 0) {
        draw_ring(map, spot_of(water.centre) * scale_, Spot{1, 1} * (in_pixels(water.radius) * scale_ + 1),
                  tones_of(world.lighthouse.holder).mid);
    }
    if (pane != nullptr) {
        const Point first = nearest(spot_of(pane->top_left) * scale_);
        const Point size = nearest(spot_of(Point{pane->area.width, pane->area.height}) * scale_);
        draw_corners(map, {first.x, first.y, size.x, size.y}, 3, Colour::steel_shine);
    }
    for (const world::Crate& crate : world.crates) {
        const Point at = nearest(spot_of(crate.position) * scale_);
        map.fill({at.x - 1, at.y - 1, 2, 2}, moment.lamp(30) ? Colour::white : Colour::earth);
    }
    for (const ShipId ship : moment.setup.ships()) {
        const Point at = nearest(moment.position(ship) * scale_);
        if (moment.afloat(ship)) {
            map.blit(blip_of(ship), centred(blip_of(ship), at), livery_of(ship));
        } else if (moment.above_water(ship)) {
            map.blit(hud_sprite("sunk"), centred(hud_sprite("sunk"), at));
        }
    }
}

void Minimap::draw_storm_on(const Canvas& map, const world::Circle& calm) const {
    const Spot centre = spot_of(calm.centre) * scale_;
    const float radius = in_pixels(calm.radius) * scale_;
    const Paint cloud{Colour::ink, solid / 2};
    for (int y = 0; y < map.height(); ++y) {
        const float rise = static_cast<float>(y) - centre.y;
        const float reach = std::sqrt(std::max(0.0F, radius * radius - rise * rise));
        map.fill_row(y, 0, rounded_up(centre.x - reach), cloud);
        map.fill_row(y, rounded_up(centre.x + reach), map.width(), cloud);
    }
    draw_ring(map, centre, {radius + 1, radius + 1}, Colour::steel_light);
}

} // namespace broadside::view
