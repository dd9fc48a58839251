#pragma once

#include "app/parts/projector.hpp"
#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// Plays a recorded match. Keys and pads work it directly; its widgets are for the mouse.
class ViewerScreen final : public MenuScreen {
public:
    ViewerScreen(Context& shared, const std::shared_ptr<const match::Timeline>& timeline);

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;
    void tick() override;
    void draw(const Canvas& canvas) override;

    [[nodiscard]] bool has_scene() const override { return true; }
    void draw_scene(const Canvas& canvas) override;
    [[nodiscard]] audio::Music music() const override { return audio::Music::battle; }

private:
    enum class Grip { none, timeline, sea };

    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    void skip(int direction, bool held);
    void steer_camera();
    void draw_timeline(const Canvas& canvas) const;
    [[nodiscard]] bool bar_shown() const;
    [[nodiscard]] const match::Timeline& timeline() const { return projector_.playback().timeline(); }

    Projector projector_;
    Grip grip_ = Grip::none;
    Point last_pointer_;
    /// Where a drag along the timeline has got to. Seeking once a tick is enough, however fast the mouse reports.
    std::optional<wire::Tick> scrub_to_;
    wire::Tick idle_ = 0;
};

} // namespace broadside::app
