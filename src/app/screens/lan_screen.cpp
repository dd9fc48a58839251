#include "app/screens/lan_screen.hpp"

#include "app/screens/address_screen.hpp"
#include "app/screens/muster_screen.hpp"
#include "app/settings/name.hpp"

#include <fmt/format.h>

#include <utility>

namespace broadside::app {
namespace {

using session::Stage;

constexpr Rect lan_plate{150, 70, 340, 226};
constexpr Rect lan_text{lan_plate.x + 12, lan_plate.y + 12, lan_plate.width - 24, 30};
constexpr std::size_t most_listings = 5;
/// An answer on a LAN takes milliseconds, so a longer silence needs explaining.
constexpr wire::Tick puzzling_silence = wire::seconds(2);

constexpr Rect lan_row(int place) {
    return {lan_plate.x + 8, lan_plate.y + 48 + 19 * place, lan_plate.width - 16, 17};
}

bool is_gathered(Stage stage) {
    return stage >= Stage::lobby && stage != Stage::closed;
}

/// Port 0 stands for the whole range, and would only puzzle a player.
std::string without_open_port(wire::Address address) {
    const std::string text = to_string(address);
    return address.port == 0 ? text.substr(0, text.find(':')) : text;
}

/// Rings that spread from a point, as from a sonar.
void draw_sonar(const Canvas& canvas, Point centre, wire::Tick age) {
    constexpr int reach = 45;
    constexpr int dots = 96;
    for (int ring = 0; ring < 3; ++ring) {
        const int radius = (age / 2 + ring * reach / 3) % reach;
        const Colour colour = radius < 18 ? Colour::sea_foam : radius < 32 ? Colour::sea_shallows : Colour::sea_shadow;
        for (int dot = 0; dot < dots; ++dot) {
            const Vec spoke = towards(Angle{} + dot * full_turn / dots, pixels(radius));
            canvas.plot(centre + Point{spoke.x / units_per_pixel, spoke.y / units_per_pixel}, colour);
        }
    }
    canvas.blit(icon("computer"), centred(icon("computer"), centre));
}

} // namespace

LanScreen::LanScreen(Context& shared, match::LanOptions options, Couch people)
    : MenuScreen(shared), party_(std::make_shared<LanParty>(shared, std::move(options), std::move(people))),
      stage_began_(shared.age) {}

void LanScreen::begin_frame() {
    party_->receive();
    const session::View& view = party_->game().view();
    if (view.stage == Stage::closed && view.closure == session::Closure::left) {
        context.screens.close(*this);
        return;
    }
    if (std::exchange(stage_, view.stage) != view.stage) {
        stage_began_ = context.age;
        focus = 0;
    }
    if (std::exchange(mustering_, is_gathered(stage_)) != is_gathered(stage_)) {
        context.screens.close_above(*this);
        if (mustering_) {
            context.open<MusterScreen>(party_);
        }
    }
}

void LanScreen::end_frame() {
    party_->send();
}

Widgets LanScreen::widgets() {
    Widgets all;
    session::Node& node = party_->game().node();
    if (stage_ == Stage::full) {
        all.push_back(button(lan_row(1), "Watch, and queue for a berth", [&node] {
                          node.watch();
                      }).with_help("The last-placed captains give their berths to those who queue"));
        all.push_back(button(lan_row(2), "Open another game", [&node] { node.host(); }));
    } else if (stage_ == Stage::choosing) {
        for (const session::Listing& game : party_->game().view().games) {
            if (all.size() < most_listings) {
                all.push_back(listing_row(lan_row(static_cast<int>(all.size())), game));
            }
        }
    }
    if (stage_ == Stage::closed || stage_ == Stage::full || party_->target()) {
        all.push_back(button(lan_row(6), "Search again", [this] { party_->search(std::nullopt); }));
    } else if (stage_ == Stage::choosing || context.age - stage_began_ > puzzling_silence) {
        all.push_back(button(lan_row(6), "Open a new game", [&node] { node.host(); }));
    }
    all.push_back(button(lan_row(7), "Join by address", [this] { context.open<AddressScreen>(party_); }));
    all.push_back(button(lan_row(8), "Back", [this] { go_back(); }));
    return all;
}

Widget LanScreen::listing_row(Rect area, const session::Listing& game) {
    const bool foreign = game.version != session::protocol_version;
    const std::string name = foreign ? "Another version" : clean_name(game.name);
    std::string state = game.under_way ? "In battle" : fmt::format("{} of {} aboard", game.people, wire::max_ships);
    if (foreign) {
        state = fmt::format("Theirs {}, ours {}", game.version, session::protocol_version);
    }
    return {.area = area,
            .label = name,
            .value = state,
            .help = "At " + to_string(game.address),
            .press = [this, id = game.id] { party_->game().node().join(id); }};
}

LanScreen::Message LanScreen::message() const {
    const bool slow = context.age - stage_began_ > puzzling_silence;
    switch (stage_) {
    case Stage::looking:
        if (const auto& address = party_->target()) {
            const std::string words = slow ? "No answer yet from " : "Asking for a game at ";
            return {"Calling", words + without_open_port(*address), true};
        }
        return {"Searching", "Looking for games on this network", true};
    case Stage::choosing: return {"LAN games", "Choose a game to join"};
    case Stage::full: return {"Game full", "That game has four captains already, or its battle has begun"};
    case Stage::closed: return {"Game closed", party_->game().closure()};
    default: return {"Joining", "Waiting for the host to give us a berth", true};
    }
}

void LanScreen::draw_page(const Canvas& canvas) {
    const Message shown = message();
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, lan_plate.y - 28}, shown.heading);
    draw_plate(canvas, lan_plate);
    const int below = draw_paragraph(canvas, lan_text, shown.text, bold_text(Colour::sand_dry, Align::centre));
    if (shown.waiting && context.age - stage_began_ > puzzling_silence) {
        draw_paragraph(canvas, {lan_text.x, below + 1, lan_text.width, lan_text.height}, party_->directions(),
                       small_text(Colour::steel_shine, Align::centre));
    }
    canvas.fill({lan_text.x, lan_row(6).y - 5, lan_text.width, 1}, Colour::steel_shadow);
    if (shown.waiting) {
        draw_sonar(canvas, lan_row(2).centre() + Point{0, 9}, context.age);
    }
}

} // namespace broadside::app
