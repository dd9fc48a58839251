#pragma once

#include "app/screens/menu_screen.hpp"

namespace broadside::app {

struct TextRequest {
    std::string title;
    std::string text;
    std::size_t max_bytes = 0;
    /// The ASCII characters offered to a pad or mouse, ten to a row. A keyboard can type anything.
    std::string_view keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.'";
    /// Not called if the player backs out. If it throws, the reason is shown and the screen stays.
    std::function<void(const std::string&)> accept;
};

/// Asks for one line of text.
class TextEntryScreen : public MenuScreen {
public:
    TextEntryScreen(Context& shared, TextRequest request);
    ~TextEntryScreen() override;

    void press(const input::MenuPress& press) override;
    void tick() override;

private:
    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Hints hints() const override;

    [[nodiscard]] Rect plate() const;
    void append(std::string_view text);
    void erase();
    void finish();

    TextRequest request_;
};

} // namespace broadside::app
