#include "view/hud/instruments.hpp"

#include "view/effects/effect_sprites.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"

namespace broadside::view {
namespace {

constexpr int telegraph_settings = static_cast<int>(world::Telegraph::full) + 1;
constexpr int dial_margin = 4;

Colour dial_face(Spot from_pivot, float radius, int setting) {
    const bool large = radius > 12;
    const float out = length(from_pivot);
    const float sectors = std::atan2(std::abs(from_pivot.y), -from_pivot.x) / (tau / 2) * telegraph_settings;
    const int sector = std::min(static_cast<int>(sectors), telegraph_settings - 1);
    const float to_edge = std::abs(sectors - std::round(sectors)) * out * tau / 2 / telegraph_settings;
    if (out >= radius + 1.4F) {
        return Colour::clear;
    }
    if (out < radius + 0.4F && out >= radius - (large ? 1.4F : 0.6F)) {
        return from_pivot.x + from_pivot.y < -radius * 0.3F ? Colour::sand_wet : Colour::gold_dark;
    }
    if (out >= radius - (large ? 2.4F : 1.4F) || out <= radius * 0.36F || (to_edge < 0.5F && from_pivot.y < 0)) {
        return Colour::ink;
    }
    if (sector == 0) {
        return setting == 0 ? Colour::red : Colour::red_dark;
    }
    return sector == setting ? Colour::white : Colour::steel_dark;
}

Image paint_dial(int radius, int setting) {
    constexpr Tones brass{Colour::gold_dark, Colour::gold, Colour::gold_light};
    const int reach = radius + dial_margin;
    const auto size = static_cast<float>(radius);
    Image dial(2 * reach + 1, reach + dial_margin);
    const Canvas face = Canvas(dial).from({reach, reach});
    for (int y = -reach; y <= 0; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            face.plot({x, y}, dial_face(spot_of(Point{x, y}), size, setting));
        }
    }
    Image lever(dial.width(), dial.height());
    const Canvas arm = Canvas(lever).from({reach, reach});
    const Point knob = nearest(direction(((static_cast<float>(setting) + 0.5F) / telegraph_settings - 0.5F) * tau / 2) *
                               (size + 0.5F));
    draw_line(arm, {0, -1}, knob, Colour::gold);
    draw_ball(arm, spot_of(knob), 0.7F + size * 0.06F, brass);
    draw_ball(arm, {0, -1}, 0.6F + size * 0.1F, brass);
    Canvas(dial).blit(outlined(lever), {-1, -1});
    return dial;
}

/// Orange while it fills, and white when it is full.
void draw_reload_bar(const Canvas& canvas, Rect area, float loaded) {
    const int width = static_cast<int>(loaded * static_cast<float>(area.width));
    const bool full = loaded >= 1;
    canvas.fill(area, Colour::steel_shadow);
    canvas.fill({area.x, area.y, width, area.height}, full ? Colour::white : Colour::flame);
    if (area.height > 2) {
        canvas.fill_row(area.bottom() - 1, area.x, area.x + width, full ? Colour::steel_light : Colour::gold_dark);
    }
}

} // namespace

std::string_view name_of(world::Telegraph telegraph) {
    constexpr std::array<std::string_view, telegraph_settings> names{"astern", "stop", "slow", "half", "full"};
    return names[static_cast<std::size_t>(telegraph)];
}

void draw_dial(const Canvas& canvas, Point pivot, DialSize size, world::Telegraph telegraph) {
    static const auto dials = [] {
        std::vector<Image> all;
        for (int setting = 0; setting < telegraph_settings; ++setting) {
            all.push_back(paint_dial(10, setting));
            all.push_back(paint_dial(19, setting));
        }
        return all;
    }();
    const Image& dial = dials[2 * static_cast<std::size_t>(telegraph) + static_cast<std::size_t>(size)];
    canvas.blit(dial, pivot - Point{dial.width() / 2, dial.height() - dial_margin});
}

void draw_gun_bars(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship) {
    const int turrets = static_cast<int>(moment.setup.hull(ship).turrets.size());
    const int pitch = (area.width + 1) / turrets;
    canvas.fill(Rect{area.x, area.y, pitch * turrets - 1, area.height}.grown(1), Colour::ink);
    for (int index = 0; index < turrets; ++index) {
        // Bow to the right, as on the damage plan.
        const Rect bar{area.x + (turrets - 1 - index) * pitch, area.y, pitch - 1, area.height};
        const world::Turret& turret = moment.world.ship(ship).turrets[static_cast<std::size_t>(index)];
        if (turret.silenced > 0 || !moment.afloat(ship)) {
            canvas.fill(bar, {Colour::red_dark, solid / 2});
        } else {
            draw_reload_bar(canvas, bar, 1 - share_of(turret.reload, moment.setup.class_rules(ship).gun_reload));
        }
    }
}

void draw_torpedo_rack(const Canvas& canvas, Point corner, int width, const Moment& moment, ShipId ship) {
    constexpr int pitch = 4;
    const world::Ship& state = moment.world.ship(ship);
    const world::ClassRules& rules = moment.setup.class_rules(ship);
    const int left = state.afloat() ? state.torpedoes : 0;
    const int room = (width + 1) / pitch;
    const int slots = left > room ? 1 : std::clamp(rules.torpedoes, std::max(left, 1), room);
    for (int slot = 0; slot < slots; ++slot) {
        canvas.blit(hud_sprite(slot < left ? "torpedo" : "no_torpedo"), corner + Point{slot * pitch, 0});
    }
    if (left > room) {
        draw_text(canvas, corner + Point{pitch + 1, 1}, std::to_string(left), {.font = Font::bold});
    }
    const float loaded = left > 0 ? 1 - share_of(state.torpedo_reload, rules.torpedo_reload)
                                  : share_of(state.afloat() ? state.torpedo_restock : 0, rules.torpedo_restock + 1);
    draw_reload_bar(canvas, {corner.x, corner.y + 11, room * pitch - 1, 2}, loaded);
}

void draw_held_pickup(const Canvas& canvas, Point corner, const Moment& moment, ShipId ship, std::string_view use_key,
                      int label_width) {
    const Rect slot{corner.x, corner.y, 13, 11};
    const world::Pickup held = moment.afloat(ship) ? moment.world.ship(ship).held : world::Pickup::none;
    const bool empty = held == world::Pickup::none;
    fill_rounded(canvas, slot, empty ? Colour::steel_shadow : moment.lamp(30) ? Colour::gold : Colour::gold_dark);
    canvas.fill(slot.grown(-1), Colour::ink);
    if (!empty) {
        const TextStyle label{.colour = Colour::gold_light, .align = Align::centre};
        canvas.blit(pickup_icon(held), corner + Point{2, 2});
        draw_text(canvas, {slot.centre().x, slot.bottom() + 1}, fitted(use_key, label_width, label), label);
    }
}

} // namespace broadside::view
