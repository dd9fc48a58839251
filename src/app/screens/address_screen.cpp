#include "app/screens/address_screen.hpp"

#include "app/party/network.hpp"

namespace broadside::app {
namespace {

constexpr std::size_t longest_address = 64;

} // namespace

AddressScreen::AddressScreen(Context& shared, std::shared_ptr<Party> party)
    : TextEntryScreen(shared, {.title = "Their address", .max_bytes = longest_address, .keys = "1234567890.:"}),
      party_(std::move(party)) {}

void AddressScreen::tick() {
    TextEntryScreen::tick();
    if (!lookup_.valid() || lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    try {
        party_->search(lookup_.get());
        context.screens.close(*this);
    } catch (const std::runtime_error& error) {
        context.audio.play(audio::Cue::refuse);
        failure_ = error.what();
    }
}

void AddressScreen::accept(const std::string& text) {
    if (!lookup_.valid()) {
        lookup_ = context.network.look_up(text);
        sought_ = text;
        failure_.clear();
    }
}

void AddressScreen::text_changed() {
    lookup_ = {};
    failure_.clear();
}

void AddressScreen::draw_page(const Canvas& canvas) {
    TextEntryScreen::draw_page(canvas);
    const Point below{plate().centre().x, plate().bottom() + 10};
    if (lookup_.valid()) {
        draw_note(canvas, below, "Looking for a computer called " + sought_ + "…", Colour::sea_lagoon);
    } else if (!failure_.empty()) {
        draw_note(canvas, below, failure_, Colour::red);
    } else {
        draw_note(canvas, below, "The host's screen shows it, as 192.168.1.20. A computer's name will do too",
                  Colour::steel);
    }
}

} // namespace broadside::app
