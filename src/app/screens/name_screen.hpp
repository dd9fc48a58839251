#pragma once

#include "app/screens/text_entry_screen.hpp"

namespace broadside::app {

/// Asks for a captain's name.
class NameScreen final : public TextEntryScreen {
public:
    /// `rename` is given a clean name, unless the player backs out.
    NameScreen(Context& shared, const std::string& name, std::function<void(const std::string&)> rename);

private:
    void accept(const std::string& text) override;

    std::function<void(const std::string&)> rename_;
};

} // namespace broadside::app
