#include "app/screens/results_screen.hpp"

#include "app/parts/wording.hpp"
#include "app/screens/viewer_screen.hpp"

namespace broadside::app {
namespace {

constexpr Rect table_plate{13, 44, 356, 190};
constexpr Rect cinema_plate{375, 44, 252, 190};
constexpr Rect cinema{cinema_plate.x + 5, cinema_plate.y + 20, cinema_plate.width - 10, 150};
constexpr Rect first_award{13, 241, 149, 52};
constexpr Rect actions_plate{13, 303, 614, 31};

/// Fingers are still on the triggers as a match ends.
constexpr wire::Tick deaf_time = 45;
constexpr wire::Tick sting_time = wire::seconds(4);
constexpr wire::Tick before_sinking = 100;
constexpr wire::Tick after_sinking = 110;
/// Time slows for this long on each side of the blow.
constexpr wire::Tick slow_span = 24;

struct Column {
    std::string_view title;
    int middle = 0;
    std::string (*text)(const world::Record&) = nullptr;
};

constexpr std::array<Column, 4> result_columns{{
    {"Sank", 212, [](const world::Record& record) { return std::to_string(record.sinkings); }},
    {"Lost", 242, [](const world::Record& record) { return std::to_string(record.times_sunk); }},
    {"Accuracy", 280, [](const world::Record& record) { return std::to_string(accuracy_of(record)) + "%"; }},
    {"Damage", 326, [](const world::Record& record) { return std::to_string(record.damage_dealt); }},
}};
constexpr int score_column = 174;

void draw_result_row(const Canvas& canvas, Rect row, const match::Timeline& timeline, wire::ShipId ship) {
    const world::Setup& setup = timeline.setup();
    const world::Seat& seat = setup.seat(ship);
    const world::Record& record = timeline.world().record(ship);
    const wire::ShipId winner = timeline.world().winner;
    const view::Tones tones = view::tones_of(ship);
    const int middle = row.centre().y;
    if (setup.has(winner) && setup.allied(ship, winner)) {
        canvas.fill(row, Colour::steel_shadow);
        canvas.blit(icon("cup"), {row.x + 140, middle - 4});
    }
    canvas.fill({row.x, row.y, 2, row.height}, tones.mid);
    view::draw_pennant(canvas, {row.x + 14, middle}, ship);
    draw_text_in(canvas, {row.x + 26, middle - 9, 112, 7}, captain_name(seat), bold_text(Colour::white));
    const std::string side = setup.teams ? " · " + team_name(seat.team) : seat.bot ? " · bot" : "";
    draw_text(canvas, {row.x + 26, middle + 3}, spoken(name_of(seat.ship_class)) + side,
              small_text(Colour::steel_light));
    draw_text(canvas, {table_plate.x + score_column, middle - 7}, std::to_string(record.score), large_text(tones.mid));
    for (const Column& column : result_columns) {
        draw_text(canvas, {table_plate.x + column.middle, middle - 3}, column.text(record),
                  bold_text(Colour::steel_shine, Align::centre));
    }
}

Footage::Speed speed_near(const world::Event& sinking, wire::Tick tick) {
    return std::abs(tick - sinking.tick) < slow_span ? Footage::real_time / 2 : Footage::real_time;
}

} // namespace

ResultsScreen::ResultsScreen(Context& shared, std::shared_ptr<Party> party, std::shared_ptr<view::BattleView> view)
    : MenuScreen(shared), party_(std::move(party)), timeline_(party_->match().timeline()), view_(std::move(view)),
      footage_(timeline_, *view_), best_(best_sinking(*timeline_)),
      awards_(awards_for(timeline_->setup(), timeline_->world())), inset_(cinema.width, cinema.height, Colour::ink) {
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
    footage_.play(best_ ? speed_near(*best_, playback.tick()) : Footage::real_time);
    if (!best_) {
        viewpoint_ = playback.world().ship(wire::ShipId::one).pose.position;
    }
    const bool new_round = playback.world().phase == world::Phase::countdown && best_ && playback.tick() > best_->tick;
    if (playback.at_end() || new_round || (best_ && playback.tick() >= best_->tick + after_sinking)) {
        rewind();
    }
}

void ResultsScreen::rewind() {
    footage_.seek(best_ ? best_->tick - before_sinking : timeline_->ticks() - wire::seconds(10));
    if (best_) {
        viewpoint_ = viewpoint_for(*best_, footage_.playback().world(), timeline_->setup());
    }
}

void ResultsScreen::draw_scene(const Canvas& canvas) {
    const Footage::Speed speed = best_ ? speed_near(*best_, footage_.playback().tick()) : Footage::real_time;
    view_->draw(canvas, {.watch = {.roam = viewpoint_},
                         .blend = footage_.blend(speed, context.blend),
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
    const auto slot = [](int place) {
        const Rect inner = actions_plate.grown(-6);
        return Rect{inner.x + place * inner.width / 4, inner.y, inner.width / 4, inner.height};
    };
    const auto starts_match = [&](Widget widget, const std::string& help) {
        return std::move(widget)
            .enabled_if(lineup.hold_up.empty())
            .with_help(lineup.hold_up.empty() ? help : lineup.hold_up);
    };
    const auto sail_elsewhere = [this, plan = lineup.plan]() mutable {
        renew_sea(plan, context.random);
        party_->set_plan(plan);
        party_->go();
    };
    return {
        starts_match(button(slot(0), "Rematch", [this] { party_->go(); }), "The same ships on the same sea"),
        starts_match(button(slot(1), "New sea", sail_elsewhere), "A rematch somewhere else"),
        button(slot(2), "Muster", [this] { go_back(); }).with_help("Change ships, sides or the mode"),
        button(slot(3), "Watch replay", [this] { context.open<ViewerScreen>(timeline_); })
            .with_help("Every match is also kept under Replays"),
    };
}

void ResultsScreen::draw_page(const Canvas& canvas) {
    const world::Setup& setup = timeline_->setup();
    const wire::ShipId winner = timeline_->world().winner;
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, 14}, verdict(setup.seats, setup.teams, winner),
                 view::tones_of(winner));
    draw_table(canvas);
    draw_awards(canvas);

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

void ResultsScreen::draw_table(const Canvas& canvas) const {
    const world::Setup& setup = timeline_->setup();
    draw_plate(canvas, table_plate);
    const int top = table_plate.y + 10;
    const auto heading = small_text(Colour::steel_light, Align::centre);
    draw_text(canvas, {table_plate.x + 8, top - 2}, spoken(name_of(setup.mode)) + "  " + clock_text(timeline_->ticks()),
              bold_text(Colour::sand_dry));
    draw_text(canvas, {table_plate.x + score_column, top}, score_name(setup.mode), heading);
    for (const Column& column : result_columns) {
        draw_text(canvas, {table_plate.x + column.middle, top}, column.title, heading);
    }
    Rect row{table_plate.x + 5, table_plate.y + 21, table_plate.width - 10, 39};
    for (const wire::ShipId ship : standings(setup, timeline_->world())) {
        canvas.fill({row.x, row.y - 1, row.width, 1}, Colour::steel_shadow);
        draw_result_row(canvas, row, *timeline_, ship);
        row.y += row.height + 2;
    }
}

void ResultsScreen::draw_awards(const Canvas& canvas) const {
    constexpr int pitch = 155;
    Rect card = first_award.moved({static_cast<int>(wire::max_ships - awards_.size()) * pitch / 2, 0});
    for (const Award& award : awards_) {
        draw_plate(canvas, card, view::tones_of(award.ship).mid);
        canvas.blit(enlarged(icon("medal"), 2), card.corner() + Point{7, 16});
        const int left = card.x + 31;
        draw_text(canvas, {left, card.y + 9}, award.title, bold_text(Colour::gold));
        view::draw_pennant(canvas, {left + 6, card.y + 27}, award.ship);
        draw_text_in(canvas, {left + 16, card.y + 24, card.width - 52, 7},
                     captain_name(timeline_->setup().seat(award.ship)), bold_text(Colour::white));
        draw_text(canvas, {left, card.y + 39}, award.reason, small_text(Colour::steel_light));
        card.x += pitch;
    }
}

Hints ResultsScreen::hints() const {
    return {hint(input::MenuAction::confirm, "Select"), hint(input::MenuAction::escape, "Muster")};
}

} // namespace broadside::app
