#include "view/hud/banners.hpp"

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
        style.colour = Colour::ink;
        draw_text(canvas, top + Point{0, style.scale}, notice.headline, style);
        style.colour = notice.colour;
        draw_text(canvas, top, notice.headline, style);
        // The lower part is a step darker, like the letters of the title.
        style.outline = Colour::clear;
        style.colour = notice.colour == Colour::gold    ? Colour::flame
                       : notice.colour == Colour::white ? Colour::steel_shine
                                                        : notice.colour;
        draw_text(canvas.clipped({0, top.y + height * 4 / 7, screen.width, height}), top, notice.headline, style);
        top.y += height + style.scale + 5;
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

} // namespace

void draw_banner(const Canvas& canvas, const Pane& pane, const Moment& moment) {
    const bool cramped = pane.area.height < screen.height;
    const Point top{pane.area.centre().x, pane.area.y + (!cramped ? 62 : pane.area.y == 0 ? 28 : 8)};
    const ShipId own = pane.players.size() == 1 ? pane.players.front().ship : ShipId::none;
    const bool sunk = own != ShipId::none && !moment.afloat(own);
    const bool fresh = sunk && (moment.vessel(own).ticks_wrecked() < sunk_banner_life ||
                                moment.setup.mode != world::Mode::last_afloat);

    if (fresh && moment.world.phase == world::Phase::battle) {
        draw_headline(canvas, top, why_sunk(moment.setup, moment.world, own), pane.area.width < screen.width ? 1 : 2);
    } else if (const auto notice = announcement(moment.setup, moment.world)) {
        const bool counting = moment.world.phase == world::Phase::countdown;
        draw_headline(canvas, top, *notice, cramped ? 2 : counting ? 4 : 3);
    }
}

void draw_alert(const Canvas& canvas, Rect plate, const Moment& moment, const Player& player) {
    const bool afloat = moment.afloat(player.ship);
    if (afloat && moment.world.phase != world::Phase::battle) {
        return;
    }
    const auto notice = afloat ? trouble_of(moment.world, player.ship, player.readout)
                               : why_sunk(moment.setup, moment.world, player.ship);
    if (!notice) {
        return;
    }
    std::vector<std::string> lines{notice->detail.empty() ? notice->headline
                                                          : notice->headline + " · " + notice->detail};
    if (text_width(lines.front(), {}) > plate.width - 6) {
        lines = wrapped(notice->headline + "\n" + notice->detail, plate.width - 6, {});
    }
    const bool below = plate.y < screen.height / 2;
    int y = below ? plate.bottom() : plate.y - alert_height * static_cast<int>(lines.size());
    for (const std::string& line : lines) {
        const int width = text_width(line, {}) + 6;
        const int x = plate.x < screen.width / 2 ? plate.x : plate.right() - width;
        fill_rounded(canvas, {x, y, width, alert_height}, Colour::ink);
        draw_text(canvas, {x + 3, y + 2}, line, {.colour = notice->colour});
        y += alert_height;
    }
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
