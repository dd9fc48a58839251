#include "app/shell/screen_stack.hpp"

#include "app/shell/context.hpp"

namespace broadside::app {

bool Screen::on_top() const {
    return !context.screens.empty() && &context.screens.top() == this;
}

ScreenStack::~ScreenStack() {
    close_all();
    sweep();
}

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    open_.push_back(std::move(screen));
}

void ScreenStack::close(const Screen& screen) {
    close_from(depth_of(screen));
}

void ScreenStack::close_above(const Screen& screen) {
    close_from(depth_of(screen) + 1);
}

void ScreenStack::close_all() {
    close_from(0);
}

void ScreenStack::sweep() {
    // In the order of closing, top first, because a screen may refer to those below it.
    for (auto& screen : closed_) {
        screen.reset();
    }
    closed_.clear();
}

void ScreenStack::for_each(void (Screen::*step)()) {
    // By index, because a step may open and close screens.
    for (std::size_t depth = 0; depth < open_.size(); ++depth) { // NOLINT(modernize-loop-convert)
        (*open_[depth].*step)();
    }
}

Screen* ScreenStack::scene() const {
    const auto found = std::find_if(open_.rbegin(), open_.rend(), [](const auto& open) { return open->has_scene(); });
    return found == open_.rend() ? nullptr : found->get();
}

bool ScreenStack::must_keep_running() const {
    return std::any_of(open_.begin(), open_.end(), [](const auto& open) { return open->must_keep_running(); });
}

void ScreenStack::close_from(std::size_t depth) {
    while (open_.size() > depth) {
        closed_.push_back(std::move(open_.back()));
        open_.pop_back();
    }
}

std::size_t ScreenStack::depth_of(const Screen& screen) const {
    const auto found =
        std::find_if(open_.begin(), open_.end(), [&](const auto& open) { return open.get() == &screen; });
    return static_cast<std::size_t>(found - open_.begin());
}

} // namespace broadside::app
