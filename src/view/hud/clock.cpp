#include "view/hud/clock.hpp"

#include "view/gfx/panel.hpp"
#include "view/gfx/text.hpp"

#include <fmt/format.h>

namespace broadside::view {
namespace {

constexpr wire::Tick last_seconds = wire::seconds(10);
constexpr wire::Tick storm_looms = wire::seconds(30);

std::string minutes_and_seconds(wire::Tick ticks) {
    const int seconds = (ticks + wire::ticks_per_second - 1) / wire::ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

wire::Tick ticks_to_go(const Moment& moment) {
    const wire::Tick until_storm = std::max(moment.setup.rules.storm_start - moment.world.clock, 0);
    return world::time_left(moment.setup, moment.world).value_or(until_storm);
}

std::string clock_heading(const Moment& moment, bool brief) {
    switch (moment.setup.mode) {
    case world::Mode::last_afloat:
        if (!moment.world.storm.active && !world::time_left(moment.setup, moment.world) &&
            ticks_to_go(moment) <= storm_looms) {
            return brief ? "Storm" : "Storm in";
        }
        return (brief ? "R" : "Round ") + std::to_string(moment.world.round);
    case world::Mode::lighthouse:
        return (brief ? "To " : "First to ") + std::to_string(moment.setup.rules.lighthouse_goal);
    default: return brief ? "" : "Time left";
    }
}

} // namespace

void draw_clock(const Canvas& canvas, Rect area, const Moment& moment) {
    const auto left = ticks_to_go(moment);
    const bool storm = moment.world.storm.active && !world::time_left(moment.setup, moment.world);
    const std::string time = storm ? "Storm" : minutes_and_seconds(left);
    const bool urgent = storm || left <= last_seconds;
    const Colour colour = urgent && moment.lamp(30) ? Colour::flame : Colour::white;
    const int middle = area.centre().x;

    draw_panel(canvas, area, urgent ? Colour::flame : Colour::steel_dark);
    if (area.height < 2 * text_height({.font = Font::bold})) {
        const std::string heading = clock_heading(moment, true);
        draw_text(canvas, {middle, area.y + 3}, heading.empty() ? time : heading + "  " + time,
                  {.colour = colour, .align = Align::centre});
        return;
    }
    draw_text(canvas, {middle, area.y + 4}, clock_heading(moment, false),
              {.colour = Colour::steel_light, .align = Align::centre});
    draw_text(canvas, {middle, area.y + 12}, time, {.font = Font::bold, .colour = colour, .align = Align::centre});
}

} // namespace broadside::view
