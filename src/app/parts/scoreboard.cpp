#include "app/parts/scoreboard.hpp"

#include "app/parts/wording.hpp"

namespace broadside::app {
namespace {

constexpr Rect table_plate{13, 44, 356, 190};
constexpr Rect first_award{13, 241, 149, 52};

struct Column {
    std::string_view title;
    int middle = 0;
    std::string (*text)(const world::Record&) = nullptr;
};

constexpr std::array<Column, 4> result_columns{{
    {"Sank", 212, [](const world::Record& record) { return std::to_string(record.sinkings); }},
    {"Lost", 242, [](const world::Record& record) { return std::to_string(record.times_sunk); }},
    {"Accuracy", 280,
     [](const world::Record& record) { return record.shots > 0 ? std::to_string(accuracy_of(record)) + "%" : "-"; }},
    {"Damage", 326, [](const world::Record& record) { return std::to_string(record.damage_dealt); }},
}};
constexpr int score_column = 174;

void draw_result_row(const Canvas& canvas, Rect row, const match::Timeline& timeline, wire::ShipId ship, bool ours) {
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
    const std::string_view who = ours ? " · you" : seat.bot ? " · bot" : "";
    const std::string side = setup.teams ? " · " + team_name(seat.team) : "";
    draw_text(canvas, {row.x + 26, middle + 3}, spoken(name_of(seat.ship_class)) + side + std::string(who),
              small_text(Colour::steel_light));
    draw_text(canvas, {table_plate.x + score_column, middle - 7}, std::to_string(record.score), large_text(tones.mid));
    for (const Column& column : result_columns) {
        draw_text(canvas, {table_plate.x + column.middle, middle - 3}, column.text(record),
                  bold_text(Colour::steel_shine, Align::centre));
    }
}

} // namespace

void draw_standings(const Canvas& canvas, const match::Timeline& timeline, std::span<const wire::ShipId> ours) {
    const world::Setup& setup = timeline.setup();
    draw_plate(canvas, table_plate);
    const int top = table_plate.y + 10;
    const auto heading = small_text(Colour::steel_light, Align::centre);
    draw_text(canvas, {table_plate.x + 8, top - 2}, spoken(name_of(setup.mode)) + "  " + clock_text(timeline.ticks()),
              bold_text(Colour::sand_dry));
    draw_text(canvas, {table_plate.x + score_column, top}, score_name(setup.mode), heading);
    for (const Column& column : result_columns) {
        draw_text(canvas, {table_plate.x + column.middle, top}, column.title, heading);
    }
    Rect row{table_plate.x + 5, table_plate.y + 21, table_plate.width - 10, 39};
    for (const wire::ShipId ship : standings(setup, timeline.world())) {
        canvas.fill({row.x, row.y - 1, row.width, 1}, Colour::steel_shadow);
        draw_result_row(canvas, row, timeline, ship, std::ranges::count(ours, ship) > 0);
        row.y += row.height + 2;
    }
}

void draw_awards(const Canvas& canvas, const world::Setup& setup, std::span<const Award> awards) {
    constexpr int pitch = 155;
    Rect card = first_award.moved({static_cast<int>(wire::max_ships - awards.size()) * pitch / 2, 0});
    for (const Award& award : awards) {
        draw_plate(canvas, card, view::tones_of(award.ship).mid);
        canvas.blit(enlarged(icon("medal"), 2), card.corner() + Point{7, 16});
        const int left = card.x + 31;
        draw_text(canvas, {left, card.y + 9}, award.title, bold_text(Colour::gold));
        view::draw_pennant(canvas, {left + 6, card.y + 27}, award.ship);
        draw_text_in(canvas, {left + 16, card.y + 24, card.width - 52, 7}, captain_name(setup.seat(award.ship)),
                     bold_text(Colour::white));
        draw_text(canvas, {left, card.y + 39}, award.reason, small_text(Colour::steel_light));
        card.x += pitch;
    }
}

} // namespace broadside::app
