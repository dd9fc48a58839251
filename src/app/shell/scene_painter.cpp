#include "app/shell/scene_painter.hpp"

namespace broadside::app {
namespace {

constexpr int shutter_step = 15;
constexpr int shutter_open = view::screen.height / 2;

} // namespace

void ScenePainter::tick() {
    follow_screens();
    if (backdrop_ && backdrop_->spent()) {
        opening_ -= shutter_step;
        if (opening_ <= 0) {
            backdrop_.reset();
        }
        return;
    }
    if (backdrop_) {
        backdrop_->tick();
    } else if (owner_ == nullptr) {
        backdrop_.emplace(context_.random.next());
        opening_ = 0;
        return;
    }
    // A first chink, so that the sea on both sides of a split's middle is not all painted in one frame.
    opening_ = opening_ == 0 ? 1 : std::min(opening_ + shutter_step, shutter_open);
}

void ScenePainter::draw(const Canvas& canvas) {
    follow_screens();
    if (opening_ < shutter_open) {
        canvas.fill(Colour::ink);
    }
    if (opening_ <= 0) {
        return;
    }
    const Canvas gap = canvas.clipped({0, shutter_open - opening_, view::screen.width, 2 * opening_});
    if (Screen* owner = context_.screens.scene()) {
        owner->draw_scene(gap);
    } else if (backdrop_) {
        backdrop_->draw(gap, backdrop_->spent() ? 1 : context_.blend);
    }
}

void ScenePainter::follow_screens() {
    if (const Screen* owner = context_.screens.scene(); owner != owner_) {
        owner_ = owner;
        opening_ = 0;
        // Its painted sea is too much memory to keep through a match.
        backdrop_.reset();
    }
}

} // namespace broadside::app
