#include "view/hud/plates.hpp"

#include "view/gfx/panel.hpp"
#include "view/hud/damage_plan.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/instruments.hpp"

namespace broadside::view {
namespace {

constexpr TextStyle plate_label{.colour = Colour::steel_light};
constexpr int score_width = 20;

std::string class_title(const Moment& moment, ShipId ship) {
    std::string title(world::name_of(moment.setup.seat(ship).ship_class));
    std::replace(title.begin(), title.end(), '-', ' ');
    return title;
}

/// Draws the plate and what all of them begin with, and returns a canvas with its origin at the plate's corner.
Canvas begin_plate(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship) {
    const Canvas plate = canvas.from(area.corner());
    draw_panel(canvas, area, moment.afloat(ship) ? tones_of(ship).mid : Colour::steel_dark);
    draw_pennant(plate, {9, 11}, ship);
    return plate;
}

/// Rounds won are lamps, when there is room for one for each that is needed. Other scores are numbers.
void draw_score(const Canvas& plate, int right, int width, const Moment& moment, ShipId ship) {
    constexpr int lamp_pitch = 6;
    const int score = moment.world.record(ship).score;
    const int needed = moment.setup.rules.rounds_to_win;
    const int middle = right - width / 2;
    const int top = moment.setup.teams ? 4 : 8;
    if (moment.setup.mode == world::Mode::last_afloat && needed * lamp_pitch <= width) {
        for (int round = 0; round < needed; ++round) {
            plate.blit(hud_sprite(round < score ? "round_won" : "round_open"),
                       {middle - needed * lamp_pitch / 2 + round * lamp_pitch, top + 1}, livery_of(ship));
        }
    } else {
        const std::string digits = std::to_string(score);
        const bool fits = text_width(digits, {.font = Font::bold}) <= width;
        draw_text(plate, {middle, top}, digits, {.font = fits ? Font::bold : Font::small, .align = Align::centre});
    }
    if (moment.setup.teams) {
        draw_team_tag(plate, {middle - 4, 12}, moment.setup.seat(ship).team);
    }
}

void draw_captain(const Canvas& plate, Rect area, const Moment& moment, ShipId ship) {
    const bool stand_in = !moment.setup.seat(ship).bot && !moment.world.record(ship).person;
    const std::string status = !moment.afloat(ship) ? "sunk" : stand_in ? "bot at helm" : class_title(moment, ship);
    draw_text(plate, {area.x, 5}, fitted(short_name(moment.setup, ship), area.width, {}), {});
    draw_text(plate, {area.x, 13}, status, {.colour = moment.afloat(ship) ? Colour::steel_light : Colour::red_light});
}

void draw_telegraph_scale(const Canvas& plate, Point top, world::Telegraph telegraph) {
    using enum world::Telegraph;
    const bool backing = telegraph == astern;
    for (const world::Telegraph setting : {full, half, slow, backing ? astern : stop}) {
        const bool chosen = setting == telegraph;
        if (chosen) {
            plate.fill({top.x - 14, top.y - 1, 29, 7}, backing ? Colour::red_light : Colour::gold);
        }
        draw_text(plate, top, name_of(setting),
                  {.colour = chosen ? Colour::ink : Colour::steel, .align = Align::centre});
        top.y += 8;
    }
}

void draw_rudder(const Canvas& plate, Point middle, std::int32_t rudder) {
    constexpr int travel = 18;
    const int swing = rudder * travel / 100;
    plate.fill({middle.x - travel, middle.y, 2 * travel + 1, 1}, Colour::steel_shadow);
    plate.fill({middle.x + std::min(swing, 0), middle.y, std::abs(swing), 1}, Colour::steel);
    plate.fill({middle.x + swing - 1, middle.y - 1, 3, 3}, Colour::steel_shine);
}

} // namespace

void draw_card(const Canvas& canvas, Point corner, const Moment& moment, ShipId ship) {
    const Canvas plate = begin_plate(canvas, card_size.moved(corner), moment, ship);
    draw_damage_plan(plate, {17, 3}, PlanSize::card, moment, ship);
    draw_score(plate, card_size.width - 3, 15, moment, ship);
}

void draw_strip(const Canvas& canvas, Rect area, const Moment& moment, ShipId ship, const Player* player) {
    const bool roomy = area.width >= split_strip_size.width;
    const Canvas plate = begin_plate(canvas, area, moment, ship);
    draw_damage_plan(plate, {17, 3}, roomy ? PlanSize::strip : PlanSize::card, moment, ship);
    draw_score(plate, area.width - 2, score_width, moment, ship);

    int x = roomy ? 63 : 58;
    const int end = area.width - 2 - score_width;
    if (player == nullptr || !moment.afloat(ship)) {
        draw_captain(plate, {x, 0, end - x, area.height}, moment, ship);
        return;
    }
    if (roomy) {
        draw_dial(plate, {x + 11, 17}, DialSize::small, player->readout.telegraph);
        x += 27;
    }
    const bool backing = player->readout.telegraph == world::Telegraph::astern;
    draw_text(plate, {x, 5}, name_of(player->readout.telegraph),
              {.colour = backing ? Colour::red_light : Colour::white});
    draw_gun_bars(plate, {x, 14, 27, 3}, moment, ship);
    x += 30;
    draw_torpedo_rack(plate, {x, 4}, end - 16 - x, moment, ship);
    draw_held_pickup(plate, {end - 14, 3}, moment, ship, player->use_key, 19);
}

void draw_own_panel(const Canvas& canvas, Point corner, const Moment& moment, const Player& player) {
    const ShipId ship = player.ship;
    const Canvas plate = canvas.from(corner);
    draw_panel(plate, own_panel_size, tones_of(ship).mid);
    for (const int divider : {84, 166, 234}) {
        plate.fill({divider, 5, 1, own_panel_size.height - 9}, Colour::steel_shadow);
    }
    const std::string title = class_title(moment, ship);
    const bool fits = text_width(title, {.font = Font::bold}) <= 65;
    draw_pennant(plate, {9, 9}, ship);
    draw_text(plate, {17, fits ? 6 : 7}, title, {.font = fits ? Font::bold : Font::small});
    draw_damage_plan(plate, {7, 17}, PlanSize::panel, moment, ship);

    draw_dial(plate, {109, 30}, DialSize::large, player.readout.telegraph);
    draw_rudder(plate, {109, 37}, player.readout.rudder);
    draw_telegraph_scale(plate, {148, 8}, player.readout.telegraph);

    draw_text(plate, {171, 9}, "guns", plate_label);
    draw_gun_bars(plate, {194, 9, 35, 5}, moment, ship);
    draw_text(plate, {171, 26}, "torp", plate_label);
    draw_torpedo_rack(plate, {194, 22}, 35, moment, ship);

    draw_text(plate, {248, 9}, "use", {.colour = plate_label.colour, .align = Align::centre});
    draw_held_pickup(plate, {241, 19}, moment, ship, player.use_key, 24);
}

} // namespace broadside::view
