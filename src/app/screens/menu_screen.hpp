#pragma once

#include "app/shell/context.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widget.hpp"

namespace broadside::app {

/// A screen of widgets that pad, keyboard and mouse can each work alone. The focus moves by where widgets lie.
class MenuScreen : public Screen {
public:
    using Screen::Screen;

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;
    void draw(const Canvas& canvas) override;

protected:
    /// Asked for before each input and each picture. The first has the focus to begin with.
    virtual Widgets widgets() = 0;
    /// Draws what lies behind the widgets.
    virtual void draw_page(const Canvas& canvas) = 0;
    /// Select and back, unless overridden.
    [[nodiscard]] virtual Hints hints() const;
    /// Esc, B or a right click. Closes the screen, unless overridden.
    virtual void go_back();

    /// The device whose keys the hints name: the one last used, unless overridden.
    [[nodiscard]] virtual input::Device hinted_device() const { return context.devices.last_used(); }

    [[nodiscard]] Hint hint(input::MenuAction action, std::string text) const;
    /// The device whose press or click is being handled.
    [[nodiscard]] input::Device presser() const { return presser_; }

    std::size_t focus = 0;

private:
    Widgets current_widgets();
    void move(const Widgets& all, Point way);
    void activate(const Widget& widget);
    void adjust(const Widget& widget, int step);
    void click(const Widget& widget, Point at);

    input::Device presser_{};
    bool sliding_ = false;
};

} // namespace broadside::app
