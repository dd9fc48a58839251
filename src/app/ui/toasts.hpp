#pragma once

#include "app/ui/drawing.hpp"

namespace broadside::app {

/// Short messages that show over any screen, and go by themselves.
class Toasts {
public:
    void tell(std::string text);
    /// Stays longer, in a warning's colours.
    void warn(std::string text);
    /// Warnings stay.
    void forget_news();

    void tick();
    /// Small, and clear of the HUD.
    void draw_over_battle(const Canvas& canvas) const;
    /// In bands, where the screen's heading was.
    void draw_over_menu(const Canvas& canvas) const;

private:
    struct Toast {
        std::string text;
        bool warning = false;
        wire::Tick ticks_left = 0;

        [[nodiscard]] Colour accent() const { return warning ? Colour::red : Colour::sea_lagoon; }
    };

    void add(Toast toast);

    std::vector<Toast> toasts_;
};

} // namespace broadside::app
