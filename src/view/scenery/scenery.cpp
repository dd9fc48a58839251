#include "view/scenery/scenery.hpp"

#include "view/scenery/border.hpp"
#include "view/scenery/currents.hpp"
#include "view/scenery/life.hpp"
#include "view/scenery/mood.hpp"
#include "view/scenery/patchwork.hpp"
#include "view/scenery/whirlpool.hpp"

namespace broadside::view {

struct Scenery::Parts {
    explicit Parts(const sea::Chart& chart)
        : survey(chart), patchwork(survey), currents(chart), life(chart, survey.soundings) {}

    scenery::Survey survey;
    scenery::Patchwork patchwork;
    scenery::Currents currents;
    scenery::Life life;
};

Scenery::Scenery(const sea::Chart& chart) : parts_(std::make_unique<Parts>(chart)) {}
Scenery::Scenery(Scenery&&) noexcept = default;
Scenery& Scenery::operator=(Scenery&&) noexcept = default;
Scenery::~Scenery() = default;

void Scenery::draw(const Canvas& canvas, Point top_left, float seconds, const sea::Breaches& breaches) {
    const sea::Chart& chart = parts_->survey.chart;
    const Canvas everything = canvas.from(-top_left);
    const Canvas sea = everything.clipped(scenery::pixels_of(chart));
    parts_->patchwork.follow(breaches);
    parts_->patchwork.draw(sea, scenery::beat_at(seconds));
    parts_->currents.draw(sea, seconds);
    for (const Cell whirlpool : chart.marks().whirlpools) {
        scenery::draw_whirlpool(sea, scenery::middle_of(whirlpool), seconds, scenery::mood_of(chart.biome()));
    }
    scenery::draw_border(everything, scenery::pixels_of(chart));
}

void Scenery::draw_overhead(const Canvas& canvas, Point top_left, float seconds) const {
    const Canvas sea = canvas.from(-top_left).clipped(scenery::pixels_of(parts_->survey.chart));
    parts_->patchwork.draw_overhead(sea);
    parts_->life.draw(sea, seconds);
}

void Scenery::hurry() {
    parts_->patchwork.hurry();
}

bool Scenery::paint_ahead() {
    return parts_->patchwork.paint_ahead();
}

Image picture_of(const sea::Chart& chart) {
    const Rect area = scenery::pixels_of(chart);
    Image picture(area.width, area.height);
    Scenery scenery(chart);
    scenery.draw(picture, {}, 0, {});
    scenery.draw_overhead(picture, {}, 0);
    return picture;
}

} // namespace broadside::view
