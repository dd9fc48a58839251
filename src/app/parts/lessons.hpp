#pragma once

#include "app/shell/context.hpp"
#include "crew/controls.hpp"

#include <bitset>

// The controls, as they are listed for players and taught to them.

namespace broadside::app {

/// Every control of a layout, one to a line, under a title.
void draw_controls(const Canvas& canvas, Rect area, const Context& context, input::Layout layout,
                   std::string_view title);

/// The prompts that one player has yet to act on. Each goes once it has been used, and stays gone in later matches.
class Lessons {
public:
    /// `learned` is the list that the settings keep, and must outlive this.
    Lessons(std::vector<std::string>& learned, input::Layout layout);

    /// Call it for each tick in which the ship could answer.
    void notice(const crew::Controls& controls, input::Layout layout);

    /// The next few prompts in a row, with the middle of its top at `at`. A player who is `alone` has room for more.
    void draw(const Canvas& canvas, Point at, const Context& context, input::Layout layout, wire::ShipId ship,
              bool alone) const;

private:
    std::vector<std::string>* learned_;
    std::bitset<8> done_;
};

} // namespace broadside::app
