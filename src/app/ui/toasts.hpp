#pragma once

#include "app/ui/drawing.hpp"

namespace broadside::app {

/// Short messages that show over any screen, and go by themselves.
class Toasts {
public:
    void tell(std::string text);
    /// Stays longer, in a warning's colours.
    void warn(std::string text);
    void clear() { toasts_.clear(); }

    void tick();
    void draw(const Canvas& canvas) const;

private:
    struct Toast {
        std::string text;
        Colour accent{};
        wire::Tick ticks_left = 0;
    };

    void add(Toast toast);

    std::vector<Toast> toasts_;
};

} // namespace broadside::app
