#include "app/screens/title_screen.hpp"

#include "app/party/couch_party.hpp"
#include "app/screens/lan_screen.hpp"
#include "app/screens/muster_screen.hpp"
#include "app/screens/replays_screen.hpp"
#include "app/screens/settings_screen.hpp"
#include "view/gfx/sprite_sheet.hpp"

namespace broadside::app {
namespace {

constexpr Rect title_plate{264, 197, 112, 112};
constexpr int title_items = 5;

void draw_logo(const Canvas& canvas) {
    static const view::Image logo = view::SpriteSheet::load("ui/logo.txt")["logo"];
    const Point corner{(view::screen.width - logo.width()) / 2, 32};
    canvas.stamp(logo, corner + Point{4, 8}, view::darker);
    canvas.blit(logo, corner);
}

} // namespace

Widgets TitleScreen::widgets() {
    const auto row = [](int place) { return column_row(title_plate, place); };
    return {
        button(row(0), "Battle", [this] { open_battle(); }),
        button(row(1), "LAN game", [this] { open_lan(); }),
        button(row(2), "Replays", [this] { context.open<ReplaysScreen>(); }),
        button(row(3), "Settings", [this] { context.open<SettingsScreen>(); }),
        button(row(4), "Quit", [this] { context.screens.close_all(); }),
    };
}

void TitleScreen::draw_page(const Canvas& canvas) {
    const int middle = view::screen.centre().x;
    draw_logo(canvas);
    draw_tag(canvas, {middle, 102}, "Guns - torpedoes - four captains", Colour::sand_dry);
    draw_column(canvas, title_plate, title_items);

    const view::TextStyle prompt{
        .colour = Colour::sea_foam, .align = Align::centre, .outline = Colour::ink, .spacing = 2};
    draw_text(canvas, {middle, 320}, hint(input::MenuAction::confirm, "").key + " to select", prompt);
}

void TitleScreen::go_back() {
    // One Esc too many should not end the evening.
    focus = title_items - 1;
}

void TitleScreen::open_battle() {
    match::Plan plan;
    renew_sea(plan, context.random);
    context.open<MusterScreen>(
        std::make_shared<CouchParty>(context, plan, Couch(context.settings.values().name, presser())));
}

void TitleScreen::open_lan() {
    match::LanOptions options;
    renew_sea(options.plan, context.random);
    try {
        context.open<LanScreen>(options, Couch(context.settings.values().name, presser()));
    } catch (const std::runtime_error& error) {
        context.toasts.warn(error.what());
    }
}

} // namespace broadside::app
