#pragma once

#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// Shows one layout's bindings as a table, and rebinds a cell to whatever is pressed next.
class ControlsScreen : public MenuScreen {
public:
    explicit ControlsScreen(Context& shared);
    ~ControlsScreen() override;

    void press(const input::MenuPress& press) override;
    void point(const Pointer& pointer) override;
    void tick() override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    [[nodiscard]] input::Bindings& bindings() const;
    [[nodiscard]] Widget cell(input::Slot slot);
    [[nodiscard]] std::optional<input::Slot> focused_slot() const;
    void listen_for(std::optional<input::Slot> slot);
    void bind(input::Slot slot, input::Control control);
    void clear_focused();
    void reset();

    input::Layout layout_;
    /// The cell that waits for a press.
    std::optional<input::Slot> listening_;
    wire::Tick patience_ = 0;
};

} // namespace broadside::app
