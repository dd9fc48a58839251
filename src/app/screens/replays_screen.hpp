#pragma once

#include "app/screens/menu_screen.hpp"
#include "app/storage/replay_files.hpp"

#include <map>

namespace broadside::app {

/// Every recorded match, newest first. Only the files of the rows in view are opened.
class ReplaysScreen final : public MenuScreen {
public:
    explicit ReplaysScreen(Context& shared);

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    /// Moves the choice by that many rows, and scrolls to keep it in view.
    void move_by(int rows);
    void scroll_to(int first);
    void watch(std::size_t index);
    const ReplaySummary& summary(std::size_t index);
    [[nodiscard]] int count() const { return static_cast<int>(files_.size()); }

    std::vector<Path> files_;
    std::map<std::size_t, ReplaySummary> summaries_;
    int first_ = 0; ///< The file in the top row.
};

} // namespace broadside::app
