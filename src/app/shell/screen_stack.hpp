#pragma once

#include "app/shell/screen.hpp"

#include <memory>

namespace broadside::app {

/// The open screens, bottom first. A screen may close itself: it lives on until `sweep`.
class ScreenStack {
public:
    ScreenStack() = default;
    ScreenStack(const ScreenStack&) = delete;
    ScreenStack& operator=(const ScreenStack&) = delete;
    ~ScreenStack();

    void push(std::unique_ptr<Screen> screen);
    /// Closes `screen` and all above it.
    void close(const Screen& screen);
    void close_above(const Screen& screen);
    void close_all();

    /// Destroys the screens that were closed. No screen's function may be running.
    void sweep();

    /// Calls `step` on every open screen, bottom first.
    void for_each(void (Screen::*step)());

    [[nodiscard]] bool empty() const { return open_.empty(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }
    /// The topmost screen that has a scene, if any has.
    [[nodiscard]] Screen* scene() const;
    [[nodiscard]] bool must_keep_running() const;

private:
    void close_from(std::size_t depth);
    [[nodiscard]] std::size_t depth_of(const Screen& screen) const;

    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

} // namespace broadside::app
