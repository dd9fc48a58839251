#pragma once

#include "app/screens/menu_screen.hpp"

namespace broadside::app {

struct TextRequest {
    std::string title;
    std::string text;
    std::size_t max_bytes = 0;
    /// The ASCII characters offered to a pad or mouse, ten to a row. A keyboard can type anything.
    std::string_view keys;
};

/// Asks for one line of text.
class TextEntryScreen : public MenuScreen {
public:
    TextEntryScreen(Context& shared, TextRequest request);

    void press(const input::MenuPress& press) override;
    void tick() override;
    [[nodiscard]] bool takes_text() const override { return true; }

protected:
    /// The player has said OK. The screen stays open until this, or something later, closes it.
    virtual void accept(const std::string& text) = 0;
    virtual void text_changed() {}

    void draw_page(const Canvas& canvas) override;
    [[nodiscard]] Rect plate() const;

private:
    Widgets widgets() override;
    [[nodiscard]] Hints hints() const override;

    void take_typing();
    void append(std::string_view text);
    void erase();

    TextRequest request_;
};

} // namespace broadside::app
