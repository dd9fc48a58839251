#include "view/hud/banners.hpp"

#include "view/effects/scatter.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr wire::Tick sunk_banner_life = wire::seconds(5);
constexpr int alert_height = 9;

/// Large letters with a drop shadow, and a line of small ones on a plate below them.
void draw_headline(const Canvas& canvas, Point top, const Notice& notice, int scale) {
    TextStyle style{.font = Font::bold, .align = Align::centre, .outline = Colour::ink, .scale = scale};
    while (style.scale > 1 && text_width(notice.headline, style) > canvas.width() - 16) {
        --style.scale;
    }
    if (!notice.headline.empty()) {
        const int height = text_height(style);
        style.colour = Colour::clear;
        draw_text(canvas, top + Point{0, style.scale}, notice.headline, style);
        style.colour = notice.colour;
        draw_text(canvas, top, notice.headline, style);
        // The lower part is a deeper tone, like the letters of the title.
        constexpr Shade deeper{
            {Colour::white, Colour::steel_shine}, {Colour::gold, Colour::flame}, {Colour::red_light, Colour::red}};
        style.outline = Colour::clear;
        style.colour = style.scale > 1 ? deeper(notice.colour) : Colour::clear;
        draw_text(canvas.clipped({0, top.y + height * 5 / 7, screen.width, height}), top, notice.headline, style);
        top.y += height + 3 * style.scale + 3;
    }
    if (!notice.detail.empty()) {
        const TextStyle line{.font = canvas.width() < screen.width ? Font::small : Font::bold,
                             .colour = notice.headline.empty() ? notice.colour : Colour::white,
                             .align = Align::centre};
        const int width = text_width(notice.detail, line) + 14;
        draw_panel(canvas, {top.x - width / 2, top.y, width, text_height(line) + 8}, notice.colour);
        draw_text(canvas, top + Point{0, 4}, notice.detail, line);
    }
}

/// The brass-rimmed disc behind the countdown, which swells as each second begins.
void draw_medallion(const Canvas& canvas, Point centre, float radius, const Moment& moment) {
    const float gone = 1 - share_of((moment.world.phase_left - 1) % wire::ticks_per_second + 1, wire::ticks_per_second);
    radius += 5 * (1 - eased(gone * 4));
    const Spot middle = spot_of(centre) - Spot{0.5F, 0.5F};
    fill_disc(canvas, middle, radius + 1, Colour::ink);
    fill_disc(canvas, middle, radius, Colour::gold_dark);
    fill_disc(canvas, middle - Spot{0.5F, 0.7F}, radius - 0.8F, Colour::gold);
    fill_disc(canvas, middle, radius - 2.2F, Colour::ink);
    fill_disc(canvas, middle, radius - 3.2F, Colour::steel_shadow);
}

bool has_fresh_loss(const Moment& moment, ShipId ship) {
    const bool respawning = moment.setup.mode != world::Mode::last_afloat;
    return moment.world.phase == world::Phase::battle && !moment.afloat(ship) &&
           (respawning || moment.vessel(ship).ticks_wrecked() < sunk_banner_life);
}

/// High in the pane, unless its ship is there. Where ships start all round one view, they leave its middle free.
Point banner_top(const Pane& pane, const Moment& moment) {
    const Point middle = pane.area.centre();
    const bool cramped = pane.area.height < screen.height;
    const int high = pane.area.y + (!cramped ? 56 : pane.area.y == 0 ? 34 : 10);
    if (pane.subject == ShipId::none) {
        return {middle.x, moment.world.phase == world::Phase::countdown ? middle.y - 30 : high};
    }
    const int ship = pane.on_screen(moment.position(pane.subject)).y;
    const int clearance = cramped ? 96 : 110;
    return {middle.x, ship - high > clearance ? high : middle.y + (cramped ? 26 : 36)};
}

} // namespace

void draw_banner(const Canvas& canvas, const Pane& pane, const Moment& moment) {
    if (pane.players.size() == 1 && has_fresh_loss(moment, pane.players.front().ship)) {
        const Notice loss = why_sunk(moment.setup, moment.world, pane.players.front().ship);
        draw_headline(canvas, banner_top(pane, moment), loss, pane.area == screen ? 2 : 1);
    } else if (const auto notice = announcement(moment.setup, moment.world)) {
        const Point top = banner_top(pane, moment);
        const bool cramped = pane.area.height < screen.height;
        if (moment.world.phase == world::Phase::countdown) {
            draw_medallion(canvas, top + Point{0, cramped ? 8 : 12}, cramped ? 13 : 19, moment);
        }
        draw_headline(canvas, top, *notice, cramped ? 2 : 3);
    }
}

Rect draw_alert(const Canvas& canvas, Rect plate, const Moment& moment, const Player& player, bool own_pane) {
    const bool afloat = moment.afloat(player.ship);
    if (afloat ? moment.world.phase != world::Phase::battle : own_pane && has_fresh_loss(moment, player.ship)) {
        return {};
    }
    const auto notice = afloat ? trouble_of(moment.world, player.ship, player.readout)
                               : why_sunk(moment.setup, moment.world, player.ship);
    if (!notice) {
        return {};
    }
    std::vector<std::string> lines{notice->detail.empty() ? notice->headline
                                                          : notice->headline + " · " + notice->detail};
    if (text_width(lines.front(), {}) > plate.width - 6) {
        lines = wrapped(notice->headline + "\n" + notice->detail, plate.width - 6, {});
    }
    const bool below = plate.y < screen.height / 2;
    int y = below ? plate.bottom() : plate.y - alert_height * static_cast<int>(lines.size());
    Rect area;
    for (const std::string& line : lines) {
        const int width = text_width(line, {}) + 6;
        const int x = plate.x < screen.width / 2 ? plate.x : plate.right() - width;
        const Rect tab{x, y, width, alert_height};
        area = enclosing(area, tab);
        fill_rounded(canvas, tab, Colour::ink);
        draw_text(canvas, {x + 3, y + 2}, line, {.colour = notice->colour});
        y += alert_height;
    }
    return area;
}

void draw_wound(const Canvas& canvas, const Pane& pane, const Moment& moment) {
    constexpr float wound_ticks = 14;
    constexpr int rim = 5;
    if (!moment.flash || pane.players.size() != 1) {
        return;
    }
    const float fresh = 1 - moment.vessel(pane.players.front().ship).since_hit(moment.now()) / wound_ticks;
    for (int inset = 0; fresh > 0 && inset < rim; ++inset) {
        const float strength = std::min(fresh, 1.0F) * share_of(rim - inset, rim);
        draw_box(canvas, pane.area.grown(-inset), {Colour::red, nearest(solid * strength)});
    }
}

} // namespace broadside::view
