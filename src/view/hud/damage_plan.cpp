#include "view/hud/damage_plan.hpp"

#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

constexpr int plan_columns = world::compartments_a_side;
constexpr int plan_rim = 2;
constexpr int plan_bow = 4; ///< How much longer the foremost compartments are than the others.
constexpr world::Percent noticeable_damage = 25;
constexpr float critical_health = 0.25F;

struct PlanShape {
    Point cell; ///< The size of one compartment, without the line between them.
    Image mask; ///< Laid over the compartments to give them a hull's outline.
};

PlanShape plan_shape(Point cell) {
    const int length = plan_columns * (cell.x + 1) - 1 + plan_bow + cell.y - 4;
    const float taper = static_cast<float>(cell.x) * 2;
    Image hull(length, 2 * cell.y + 1);
    for (int x = 0; x < length; ++x) {
        const float along_bow = std::max(0.0F, 1 - static_cast<float>(length - x) / taper);
        const int reach = std::min(nearest(static_cast<float>(cell.y) * (1 - along_bow * along_bow)), cell.y - 2 + x);
        Canvas(hull).fill({x, cell.y - reach, 1, 2 * reach + 1}, Colour::white);
    }
    const Shade cut_out{{Colour::clear, Colour::navy}, {Colour::white, Colour::clear}};
    return {cell, recoloured(outlined(outlined(hull), Colour::gold), cut_out)};
}

void draw_compartment(const Canvas& canvas, Rect cell, const world::Compartment& room, bool alarm) {
    const Point middle = cell.centre();
    if (room.burning()) {
        const Image& flame = hud_sprite(cell.height > 5 ? "fire_large" : "fire_small");
        canvas.fill(cell, alarm ? Colour::red : Colour::red_dark);
        canvas.clipped(cell).blit(
            flame, {middle.x - flame.width() / 2, cell.bottom() - flame.height() + (cell.height > 5 ? 0 : 1)});
    } else if (room.wrecked()) {
        const int arm = std::min(2, (cell.height - 1) / 2);
        canvas.fill(cell, Colour::navy);
        draw_line(canvas, middle + Point{-arm, -arm}, middle + Point{arm, arm}, Colour::steel_light);
        draw_line(canvas, middle + Point{-arm, arm}, middle + Point{arm, -arm}, Colour::steel_light);
    } else if (room.damage >= noticeable_damage) {
        canvas.fill(cell, Colour::gold);
        for (int y = cell.y; y < cell.bottom(); ++y) {
            for (int x = cell.x + (cell.bottom() - y) % 3; x < cell.right(); x += 3) {
                canvas.plot({x, y}, Colour::gold_dark);
            }
        }
    } else {
        canvas.fill(cell, Colour::steel_shine);
        canvas.fill_row(cell.bottom() - 1, cell.x, cell.right(), Colour::steel_light);
    }
}

} // namespace

void draw_damage_plan(const Canvas& canvas, Point corner, PlanSize size, const Moment& moment, ShipId ship) {
    static const std::array shapes{plan_shape({5, 4}), plan_shape({6, 4}), plan_shape({11, 7})};
    const auto& [cell, mask] = shapes[static_cast<std::size_t>(size)];
    const world::Ship& state = moment.world.ship(ship);

    canvas.fill(mask.bounds().moved(corner), Colour::ink);
    for (std::size_t index = 0; index < world::compartment_count; ++index) {
        const int column = plan_columns - 1 - static_cast<int>(world::kind_of(index));
        const int row = static_cast<int>(world::side_of(index));
        Rect area =
            Rect{column * (cell.x + 1), row * (cell.y + 1), cell.x, cell.y}.moved(corner + Point{plan_rim, plan_rim});
        if (column == plan_columns - 1) {
            area.width = corner.x + mask.width() - plan_rim - area.x;
        }
        const bool alarm = state.magazine_fuse > 0 && world::kind_of(index) == world::CompartmentKind::magazine;
        draw_compartment(canvas, area, state.afloat() ? state.compartments[index] : world::Compartment{.damage = 100},
                         alarm && moment.lamp(6));
    }
    static constexpr Shade sunk{{Colour::gold, Colour::steel_dark}};
    canvas.blit(mask, corner, state.afloat() ? livery_of(ship) : sunk);
    const int thickness = size == PlanSize::panel ? 3 : 2;
    draw_hull_bar(canvas, {corner.x, corner.y + mask.height() + 1, mask.width(), thickness}, moment, ship);
}

void draw_hull_bar(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship) {
    const auto part = [&](float share) {
        return Rect{area.x, area.y, rounded_up(share * static_cast<float>(area.width)), area.height};
    };
    const float health = moment.health(ship);
    const float before_hit = share_of(moment.vessel(ship).recent_hull(), moment.setup.class_rules(ship).hull);
    canvas.fill(area, Colour::steel_shadow);
    canvas.fill(part(moment.afloat(ship) ? before_hit : 0), Colour::white);
    canvas.fill(part(health), health < critical_health && !moment.lamp(12) ? Colour::white : tones_of(ship).mid);
}

} // namespace broadside::view
