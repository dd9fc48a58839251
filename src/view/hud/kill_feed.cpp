#include "view/hud/kill_feed.hpp"

#include "view/gfx/panel.hpp"
#include "view/hud/hud_style.hpp"
#include "view/hud/wording.hpp"

#include <algorithm>

namespace broadside::view {
namespace {

constexpr wire::Tick news_life = wire::seconds(5);
constexpr std::size_t most_news = 4;
constexpr int feed_line_height = 10;
constexpr int feed_word_gap = 4;

struct FeedWord {
    std::string text;
    Colour colour{};
};

std::vector<FeedWord> feed_words(const world::Setup& setup, const world::Event& event) {
    if (event.kind == world::EventKind::storm_began) {
        return {{"The storm is closing in", Colour::flame}};
    }
    // The number tells captains apart where their colours do not.
    const auto captain = [&](ShipId ship) {
        const std::string number = std::to_string(static_cast<int>(ship));
        const std::string name = short_name(setup, ship);
        return FeedWord{name.ends_with(" " + number) ? name : number + "·" + name, tones_of(ship).mid};
    };
    const FeedWord deed{std::string(deed_of({.cause = event.cause, .by = event.by})), Colour::white};
    if (!setup.has(event.by)) {
        return {captain(event.ship), deed};
    }
    return {captain(event.by), deed, captain(event.ship)};
}

} // namespace

void KillFeed::observe(wire::Tick tick, std::span<const world::Event> events) {
    std::erase_if(news_, [tick](const world::Event& event) { return tick - event.tick > news_life; });
    for (const world::Event& event : events) {
        if (event.kind == world::EventKind::sunk || event.kind == world::EventKind::storm_began) {
            if (news_.size() == most_news) {
                news_.erase(news_.begin());
            }
            news_.push_back(event);
        }
    }
}

void KillFeed::draw(const Canvas& canvas, Point top, Align align, const Moment& moment,
                    std::span<const Rect> prompts) const {
    const int pitch = top.y < screen.height / 2 ? feed_line_height : -feed_line_height;
    for (const world::Event& event : news_) {
        const std::vector<FeedWord> words = feed_words(moment.setup, event);
        int width = feed_word_gap;
        for (const FeedWord& word : words) {
            width += text_width(word.text, {}) + feed_word_gap;
        }
        Rect line{top.x - width * static_cast<int>(align) / 2, top.y, width, feed_line_height - 1};
        while (std::ranges::any_of(prompts, [&](Rect prompt) { return !intersection(prompt, line).empty(); })) {
            line.y += pitch;
        }
        fill_rounded(canvas, line, Colour::ink);
        int x = line.x;
        for (const FeedWord& word : words) {
            x += feed_word_gap;
            x += draw_text(canvas, {x, line.y + 2}, word.text, {.colour = word.colour});
        }
        top.y = line.y + pitch;
    }
}

} // namespace broadside::view
