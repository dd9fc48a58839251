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
constexpr std::size_t games_a_page = 5;
/// An answer on a LAN takes milliseconds, so a longer silence needs explaining.
constexpr wire::Tick puzzling_silence = wire::seconds(2);

/// The rows from this one down are there at every stage.
constexpr int first_way_out = 7;

constexpr Rect lan_row(int place) {
    return {lan_plate.x + 8, lan_plate.y + 29 + 19 * place, lan_plate.width - 16, 17};
}

bool is_gathered(Stage stage) {
    return stage >= Stage::lobby && stage != Stage::closed;
}

/// Port 0 stands for the whole range, and would only puzzle a player.
std::string without_open_port(wire::Address address) {
    const std::string text = to_string(address);
    return address.port == 0 ? text.substr(0, text.find(':')) : text;
}

std::vector<session::Listing> open_ones_first(const std::vector<session::Listing>& games) {
    std::vector<session::Listing> ordered;
    std::ranges::copy_if(games, std::back_inserter(ordered), &session::Listing::open);
    std::ranges::remove_copy_if(games, std::back_inserter(ordered), &session::Listing::open);
    return ordered;
}

std::string heading_for(session::Closure closure) {
    switch (closure) {
    case session::Closure::removed: return "Sent away";
    case session::Closure::other_version: return "Another version";
    default: return "Game closed";
    }
}

std::string why_full(const std::vector<session::Listing>& games) {
    if (games.size() != 1) {
        return "That game is full, or in the middle of a battle";
    }
    const session::Listing& game = games.front();
    return clean_name(game.name) + (game.under_way ? "'s game is in the middle of a battle" : "'s game is full");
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
        all.push_back(button(lan_row(2), "Watch, and queue for a berth", [&node] {
                          node.watch();
                      }).with_help("The last-placed captains give their berths to those who queue"));
        all.push_back(button(lan_row(3), "Open another game", [&node] { node.host(); }));
    } else if (stage_ == Stage::choosing) {
        all = listing_rows();
    }
    if (stage_ == Stage::closed || stage_ == Stage::full || party_->target()) {
        all.push_back(button(lan_row(first_way_out), "Search again", [this] { party_->search(std::nullopt); }));
    } else if (stage_ == Stage::choosing || is_slow()) {
        all.push_back(button(lan_row(first_way_out), "Open a new game", [&node] { node.host(); }));
    }
    all.push_back(
        button(lan_row(first_way_out + 1), "Join by address", [this] { context.open<AddressScreen>(party_); }));
    all.push_back(button(lan_row(first_way_out + 2), "Back", [this] { go_back(); }));
    return all;
}

Widgets LanScreen::listing_rows() {
    const std::vector<session::Listing> games = open_ones_first(party_->game().view().games);
    first_listed_ = first_listed_ < games.size() ? first_listed_ : 0;
    Widgets rows;
    for (std::size_t index = first_listed_; index < games.size() && rows.size() < games_a_page; ++index) {
        rows.push_back(listing_row(lan_row(static_cast<int>(rows.size())), games[index]));
    }
    if (games.size() > games_a_page) {
        rows.push_back(button(lan_row(games_a_page), "More games", [this] {
                           first_listed_ += games_a_page;
                           focus = 0;
                       }).with_help(fmt::format("There are {}", games.size())));
    }
    return rows;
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

bool LanScreen::is_slow() const {
    return context.age - stage_began_ > puzzling_silence;
}

LanScreen::Message LanScreen::message() const {
    switch (stage_) {
    case Stage::looking:
        if (const auto& address = party_->target()) {
            const std::string words = is_slow() ? "No answer yet from " : "Asking for a game at ";
            return {"Calling", words + without_open_port(*address), true};
        }
        return {"Searching", "Looking for games on this network", true};
    case Stage::choosing: return {"LAN games", "Choose a game to join"};
    case Stage::full: return {"No berth free", why_full(party_->game().view().games)};
    case Stage::closed: return {heading_for(party_->game().view().closure), party_->game().closure()};
    default: return {"Joining", "Waiting for the host to give us a berth", true};
    }
}

void LanScreen::draw_page(const Canvas& canvas) {
    const Message shown = message();
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, lan_plate.y - 28}, shown.heading);
    draw_plate(canvas, lan_plate);
    // With nothing to choose or wait for, the words have the plate to themselves.
    const Rect words = stage_ == Stage::closed ? lan_text.moved({0, lan_row(2).y - lan_text.y}) : lan_text;
    const int below = draw_paragraph(canvas, words, shown.text, bold_text(Colour::sand_dry, Align::centre));
    if (shown.waiting && is_slow()) {
        draw_paragraph(canvas, {lan_text.x, below + 1, lan_text.width, lan_text.height}, party_->directions(),
                       small_text(Colour::steel_shine, Align::centre));
    }
    canvas.fill({lan_text.x, lan_row(first_way_out).y - 5, lan_text.width, 1}, Colour::steel_shadow);
    if (shown.waiting) {
        draw_sonar(canvas, lan_row(3).centre() + Point{0, 9}, context.age);
    }
}

} // namespace broadside::app
