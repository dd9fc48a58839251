#pragma once

#include "app/party/couch.hpp"
#include "app/shell/context.hpp"
#include "app/ui/prompt_bar.hpp"
#include "crew/controls.hpp"

// The controls, as they are listed for players and taught to them.

namespace broadside::app {

/// A plate that lists every control, with a column for each layout in use on the couch.
void draw_controls(const Canvas& canvas, Rect area, const Context& context, const Couch& couch);

/// The prompts that one player has yet to act on. Each goes once it has been used, and stays gone in later matches.
class Lessons {
public:
    /// `learned` is the list that the settings keep, and must outlive this.
    Lessons(std::vector<std::string>& learned, input::Layout layout);

    /// Call it for each tick in which the ship could answer.
    void notice(const crew::Controls& controls, input::Layout layout);

    /// In the order in which they are best learned.
    [[nodiscard]] std::vector<Prompt> prompts(const input::Devices& devices, input::Layout layout) const;

private:
    std::vector<std::string>* learned_;
    std::vector<bool> done_;
};

} // namespace broadside::app
