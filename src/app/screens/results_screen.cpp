#include "app/screens/results_screen.hpp"

#include "app/parts/scoreboard.hpp"
#include "app/parts/wording.hpp"
#include "app/screens/viewer_screen.hpp"

namespace broadside::app {
namespace {

constexpr Rect cinema_plate{375, 44, 252, 190};
constexpr Rect cinema{cinema_plate.x + 5, cinema_plate.y + 20, cinema_plate.width - 10, 150};
constexpr Rect actions_plate{13, 303, 614, 31};

/// Fingers are still on the triggers as a match ends.
constexpr wire::Tick deaf_time = 45;
constexpr wire::Tick sting_time = wire::seconds(4);
constexpr wire::Tick before_sinking = 100;
constexpr wire::Tick after_sinking = 110;
/// Time slows for this long on each side of the blow.
constexpr wire::Tick slow_span = 24;
/// With no sinking to show, the end of the match is.
constexpr wire::Tick closing_stretch = wire::seconds(10);

constexpr Rect action_slot(int place) {
    const Rect inner = actions_plate.grown(-6);
    return {inner.x + place * inner.width / 4, inner.y, inner.width / 4, inner.height};
}

/// In place of the buttons that start a match. It holds the focus, so that a stray press does nothing.
Widget waiting_notice(const std::string& text) {
    const Rect area = enclosing(action_slot(0), action_slot(1));
    return {.area = area, .enabled = false, .draw = [area, text](const Canvas& canvas, bool focused) {
                canvas.fill(area, focused ? Colour::steel_shadow : Colour::navy);
                draw_text_in(canvas, area.grown(-2), text, bold_text(Colour::sand_dry, Align::centre));
            }};
}

} // namespace

ResultsScreen::ResultsScreen(Context& shared, std::shared_ptr<Party> party, std::shared_ptr<view::BattleView> view)
    : MenuScreen(shared), party_(std::move(party)), timeline_(party_->match().timeline()), view_(std::move(view)),
      footage_(timeline_, *view_), best_(best_sinking(*timeline_)),
      awards_(awards_for(timeline_->setup(), timeline_->world())), inset_(cinema.width, cinema.height, Colour::ink) {
    if (party_->on_lan()) {
        ours_.assign(party_->match().player_ships().begin(), party_->match().player_ships().end());
    }
    rewind();
}

void ResultsScreen::press(const input::MenuPress& press) {
    if (listening()) {
        MenuScreen::press(press);
    }
}

void ResultsScreen::point(const Pointer& pointer) {
    if (listening()) {
        MenuScreen::point(pointer);
    }
}

bool ResultsScreen::listening() const {
    return age_ >= deaf_time;
}

void ResultsScreen::tick() {
    ++age_;
    if (context.screens.scene() != this) {
        return;
    }
    const match::Playback& playback = footage_.playback();
    footage_.play(speed());
    if (!best_) {
        viewpoint_ = playback.world().ship(wire::ShipId::one).pose.position;
    }
    const bool new_round = playback.world().phase == world::Phase::countdown && best_ && playback.tick() > best_->tick;
    if (playback.at_end() || new_round || (best_ && playback.tick() >= best_->tick + after_sinking)) {
        rewind();
    }
}

Footage::Speed ResultsScreen::speed() const {
    const bool at_the_blow = best_ && std::abs(footage_.playback().tick() - best_->tick) < slow_span;
    return at_the_blow ? Footage::real_time / 2 : Footage::real_time;
}

void ResultsScreen::rewind() {
    footage_.seek(best_ ? best_->tick - before_sinking : timeline_->ticks() - closing_stretch);
    if (best_) {
        viewpoint_ = viewpoint_for(*best_, footage_.playback().world(), timeline_->setup());
    }
}

void ResultsScreen::draw_scene(const Canvas& canvas) {
    view_->draw(canvas, {.watch = {.roam = viewpoint_},
                         .blend = footage_.blend(speed(), context.blend),
                         .hud = false,
                         .banners = false,
                         .shake = false,
                         .flash = context.settings.values().flash});
    cut_out(canvas, *view_, viewpoint_, inset_);
}

audio::Music ResultsScreen::music() const {
    return age_ < sting_time ? audio::Music::victory : audio::Music::title;
}

Widgets ResultsScreen::widgets() {
    const Lineup lineup = party_->lineup();
    const auto sail_elsewhere = [this, plan = lineup.plan]() mutable {
        renew_sea(plan, context.random);
        party_->set_plan(plan);
        party_->go();
    };
    const auto start_button = [&](int place, std::string label, const std::string& help, std::function<void()> start) {
        return button(action_slot(place), std::move(label), std::move(start))
            .enabled_if(lineup.hold_up.empty())
            .with_help(lineup.hold_up.empty() ? help : lineup.hold_up);
    };
    Widgets all{waiting_notice(lineup.hold_up)};
    if (lineup.in_charge) {
        all = {start_button(0, "Rematch", "The same ships on the same sea", [this] { party_->go(); }),
               start_button(1, "New sea", "A rematch somewhere else", sail_elsewhere)};
    }
    all.push_back(button(action_slot(2), "Muster", [this] { go_back(); }).with_help("Change ships, sides or the mode"));
    all.push_back(button(action_slot(3), "Watch replay", [this] {
                      context.open<ViewerScreen>(timeline_);
                  }).with_help("Every match is also kept under Replays"));
    return all;
}

void ResultsScreen::draw_page(const Canvas& canvas) {
    const world::Setup& setup = timeline_->setup();
    const wire::ShipId winner = timeline_->world().winner;
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, 14}, verdict(setup.seats, setup.teams, winner),
                 view::tones_of(winner));
    draw_standings(canvas, *timeline_, ours_);
    draw_awards(canvas, setup, awards_);

    draw_plate(canvas, cinema_plate, Colour::steel);
    draw_text(canvas, cinema_plate.corner() + Point{8, 8}, best_ ? "Best sinking" : "Nobody sank",
              bold_text(Colour::sand_dry));
    canvas.fill(cinema.grown(1), Colour::ink);
    canvas.copy(inset_, cinema.corner());
    if (best_) {
        draw_text_in(canvas, {cinema.x, cinema.bottom() + 2, cinema.width, 16}, sinking_text(setup, *best_),
                     small_text(Colour::white, Align::centre));
    }
    draw_plate(canvas, actions_plate);
}

Hints ResultsScreen::hints() const {
    return {hint(input::MenuAction::confirm, "Select"), hint(input::MenuAction::escape, "Muster")};
}

} // namespace broadside::app
