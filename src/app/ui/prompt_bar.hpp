#pragma once

#include "app/ui/drawing.hpp"

namespace broadside::app {

/// The keys to press, and what they do.
struct Prompt {
    std::vector<std::string> caps;
    std::string words;
};

/// A line of prompts over a battle. It is laid out before it is drawn, so that the HUD can keep clear of it.
class PromptBar {
public:
    /// As many of `prompts` as fit, in the middle of `room`. Given a ship, it bears her pennant.
    PromptBar(Rect room, std::span<const Prompt> prompts, wire::ShipId ship);

    /// Empty if there is nothing to show.
    [[nodiscard]] Rect area() const { return area_; }
    void draw(const Canvas& canvas) const;

private:
    [[nodiscard]] int margin() const;

    wire::ShipId ship_;
    std::vector<Prompt> prompts_;
    Rect area_;
};

} // namespace broadside::app
