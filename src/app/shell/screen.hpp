#pragma once

#include "app/ui/drawing.hpp"
#include "app/ui/pointer.hpp"
#include "audio/audio.hpp"
#include "input/menu_press.hpp"

namespace broadside::app {

struct Context;

/// One page of the game. Screens form a stack: only the top one is drawn and given input, but all of them tick.
class Screen {
public:
    explicit Screen(Context& shared) : context(shared) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    virtual void press(const input::MenuPress& /*press*/) {}
    virtual void point(const Pointer& /*pointer*/) {}
    /// The window has lost the keyboard, or been minimised.
    virtual void lose_attention() {}
    /// Each frame, after its input and before its ticks.
    virtual void begin_frame() {}
    /// Sixty times a second, unless the window is minimised.
    virtual void tick() {}
    /// Each frame, after its ticks and before its picture.
    virtual void end_frame() {}
    /// Draws over the scene.
    virtual void draw(const Canvas& canvas) = 0;

    /// The topmost screen that has a scene fills the picture with it. If none has, bots do battle there.
    [[nodiscard]] virtual bool has_scene() const { return false; }
    virtual void draw_scene(const Canvas& /*canvas*/) {}
    /// What plays while this screen's scene shows.
    [[nodiscard]] virtual audio::Music music() const { return audio::Music::none; }

    /// Whether other people depend on this screen's frames, even while the window is minimised.
    [[nodiscard]] virtual bool must_keep_running() const { return false; }
    [[nodiscard]] virtual bool shows_cursor() const { return true; }
    /// Whether keys type their letters, in place of working the menu.
    [[nodiscard]] virtual bool takes_text() const { return false; }

protected:
    [[nodiscard]] bool on_top() const;

    Context& context;
};

} // namespace broadside::app
