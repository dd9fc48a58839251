#include "view/hud/banners.hpp"

#include "view/gfx/motion.hpp"
#include "view/gfx/panel.hpp"
#include "view/gfx/shapes.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/label_places.hpp"
#include "view/hud/plates.hpp"
#include "view/hud/wording.hpp"

namespace broadside::view {
namespace {

constexpr wire::Tick sunk_banner_life = wire::seconds(5);
constexpr int high_banner = 56;
constexpr int low_banner = 230;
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
void draw_medallion(const Canvas& canvas, Point centre, const Moment& moment) {
    const float gone = 1 - share_of((moment.world.phase_left - 1) % wire::ticks_per_second + 1, wire::ticks_per_second);
    const float radius = 19 + 5 * (1 - eased(gone * 4));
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

/// High in the pane, unless there is more room below its ship.
Point clear_of_subject(const Pane& pane, const Moment& moment) {
    constexpr int banner_height = 40;
    constexpr int badge_height = 30;
    const bool tall = pane.area.height == screen.height;
    const int high = tall ? high_banner : below_top_row(pane).y + 10;
    const int low = tall ? low_banner : std::min(pane.area.bottom(), screen.height - card_size.height) - banner_height;
    const int ship = pane.on_screen(moment.position(pane.subject)).y;
    const int room_above = ship - badge_height - (high + banner_height);
    return {pane.area.centre().x, room_above >= std::min(low - ship, banner_height) ? high : low};
}

/// Split views share one, where they meet. Ships that start all round one view leave its middle free.
Point announcement_top(const Layout& layout, const Moment& moment) {
    const Point middle = screen.centre();
    if (layout.panes.size() > 2) {
        return {middle.x, middle.y - 42};
    }
    if (layout.panes.size() == 1 && layout.panes[0].subject != ShipId::none) {
        return clear_of_subject(layout.panes[0], moment);
    }
    const bool starting = layout.panes.size() == 1 && moment.world.phase == world::Phase::countdown;
    return {middle.x, starting ? middle.y - 30 : high_banner};
}

} // namespace

void draw_banners(const Canvas& canvas, const Layout& layout, const Moment& moment) {
    std::size_t losses = 0;
    for (const Pane& pane : layout.panes) {
        if (pane.players.size() == 1 && has_fresh_loss(moment, pane.players.front().ship)) {
            const Point top =
                pane.subject == ShipId::none ? Point{screen.centre().x, high_banner} : clear_of_subject(pane, moment);
            draw_headline(canvas.clipped(pane.area), top,
                          why_sunk(moment.setup, moment.world, pane.players.front().ship), 2);
            ++losses;
        }
    }
    if (const auto notice = announcement(moment.setup, moment.world); notice && losses < layout.panes.size()) {
        const Point top = announcement_top(layout, moment);
        if (moment.world.phase == world::Phase::countdown) {
            draw_medallion(canvas, top + Point{0, 12}, moment);
        }
        draw_headline(canvas, top, *notice, 3);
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
