#pragma once

#include "app/shell/backdrop.hpp"
#include "app/shell/context.hpp"

namespace broadside::app {

/// Fills the picture behind the top screen: with a screen's own scene, or else with a bot battle.
/// Each new scene opens like a shutter, which also spreads the painting of its sea over several frames.
class ScenePainter {
public:
    explicit ScenePainter(Context& context) : context_(context) {}

    void tick();
    void draw(const Canvas& canvas);

private:
    void follow_screens();

    Context& context_;
    const Screen* owner_ = nullptr;
    std::optional<Backdrop> backdrop_;
    int opening_ = 0; ///< Rows of the scene that show on each side of the middle.
};

} // namespace broadside::app
