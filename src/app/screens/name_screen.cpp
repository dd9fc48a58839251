#include "app/screens/name_screen.hpp"

#include "wire/name.hpp"

namespace broadside::app {

NameScreen::NameScreen(Context& shared, const std::string& name, std::function<void(const std::string&)> rename)
    : TextEntryScreen(shared, {.title = "Your name",
                               // Nobody wants to keep the start of the stand-in name.
                               .text = name == default_name ? "" : name,
                               .max_bytes = wire::max_name_bytes,
                               .keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -.'"}),
      rename_(std::move(rename)) {}

void NameScreen::accept(const std::string& text) {
    rename_(clean_name(text));
    context.screens.close(*this);
}

} // namespace broadside::app
