#include "app/screens/replays_screen.hpp"

#include "app/parts/wording.hpp"
#include "app/screens/viewer_screen.hpp"

namespace broadside::app {
namespace {

constexpr Rect list_plate{13, 34, 614, 300};
constexpr int rows_in_view = 14;
constexpr Rect first_listed{list_plate.x + 5, list_plate.y + 21, list_plate.width - 20, 19};
constexpr Rect scroll_track{list_plate.right() - 11, first_listed.y, 5, first_listed.height* rows_in_view};
constexpr int rows_a_notch = 3;

// Where each column starts, from a row's left edge.
constexpr int date_column = 6;
constexpr int mode_column = 84;
constexpr int captains_column = 146;
constexpr int captain_width = 76;
constexpr int result_column = 456;

void draw_replay_row(const Canvas& canvas, Rect row, const ReplaySummary& summary, bool focused) {
    const auto cell = [&](int left, int width) { return Rect{row.x + left, row.y, width, row.height}; };
    const auto ink = [focused](Colour colour) { return focused ? Colour::ink : colour; };
    if (focused) {
        draw_highlight(canvas, row);
    } else {
        canvas.fill({row.x, row.y, row.width, 1}, Colour::steel_shadow);
    }
    draw_text_in(canvas, cell(date_column, mode_column - date_column - 4), summary.date,
                 small_text(ink(Colour::steel_shine)));
    if (!summary.brief) {
        draw_text_in(canvas, cell(mode_column, row.width - mode_column - 4), summary.problem,
                     small_text(ink(Colour::red_light)));
        return;
    }
    const world::Brief& brief = *summary.brief;
    draw_text_in(canvas, cell(mode_column, captains_column - mode_column), spoken(name_of(brief.mode)),
                 small_text(ink(Colour::steel_light)));
    for (std::size_t place = 0; place < brief.seats.size(); ++place) {
        const Rect area = cell(captains_column + static_cast<int>(place) * captain_width, captain_width);
        const world::Seat& seat = brief.seats[place];
        view::draw_pennant(canvas, {area.x + 6, area.centre().y}, wire::ship_at(place));
        draw_text_in(canvas, {area.x + 15, area.y, area.width - 18, area.height}, captain_name(seat),
                     small_text(ink(seat.bot ? Colour::steel : Colour::white)));
    }
    const Rect result = cell(result_column, row.width - result_column - 4);
    if (summary.end) {
        draw_text_in(canvas, result, verdict(brief.seats, brief.teams, summary.end->winner),
                     bold_text(ink(view::tones_of(summary.end->winner).mid)));
    } else {
        draw_text_in(canvas, result, "Unfinished", bold_text(ink(Colour::steel)));
    }
}

} // namespace

ReplaysScreen::ReplaysScreen(Context& shared) : MenuScreen(shared), files_(list_replays()) {}

void ReplaysScreen::press(const input::MenuPress& press) {
    using enum input::MenuAction;
    switch (press.action) {
    case up: move_by(-1); break;
    case down: move_by(1); break;
    case left:
    case previous: move_by(-rows_in_view); break;
    case right:
    case next: move_by(rows_in_view); break;
    default: MenuScreen::press(press);
    }
}

void ReplaysScreen::point(const Pointer& pointer) {
    using enum Pointer::Kind;
    if (pointer.kind == wheel_up || pointer.kind == wheel_down) {
        scroll_to(first_ + (pointer.kind == wheel_up ? -rows_a_notch : rows_a_notch));
    } else if ((pointer.kind == click || pointer.kind == drag) && scroll_track.grown(4).contains(pointer.at)) {
        scroll_to((pointer.at.y - scroll_track.y) * count() / scroll_track.height - rows_in_view / 2);
    } else {
        MenuScreen::point(pointer);
    }
}

void ReplaysScreen::move_by(int rows) {
    if (files_.empty()) {
        return;
    }
    const int chosen = std::clamp(first_ + static_cast<int>(focus) + rows, 0, count() - 1);
    scroll_to(std::clamp(first_, chosen - rows_in_view + 1, chosen));
    focus = static_cast<std::size_t>(chosen - first_);
    context.audio.play(audio::Cue::move);
}

void ReplaysScreen::scroll_to(int first) {
    first_ = std::clamp(first, 0, std::max(0, count() - rows_in_view));
}

Widgets ReplaysScreen::widgets() {
    Widgets all;
    for (int row = 0; row < std::min(rows_in_view, count()); ++row) {
        const auto index = static_cast<std::size_t>(first_) + all.size();
        const Rect area = first_listed.moved({0, row * first_listed.height});
        all.push_back(
            {.area = area,
             .help = to_utf8(files_[index]),
             .press = [this, index] { watch(index); },
             .draw = [this, area, index](const Canvas& canvas,
                                         bool focused) { draw_replay_row(canvas, area, summary(index), focused); }});
    }
    return all;
}

void ReplaysScreen::draw_page(const Canvas& canvas) {
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, 7}, "Replays");
    if (files_.empty()) {
        const Rect plate{170, 150, 300, 50};
        draw_plate(canvas, plate);
        draw_text(canvas, {plate.centre().x, plate.y + 13}, "No battles yet", bold_text(Colour::white, Align::centre));
        draw_text(canvas, {plate.centre().x, plate.y + 30}, "Every match that you play is kept here",
                  small_text(Colour::sand_dry, Align::centre));
        return;
    }
    draw_plate(canvas, list_plate);
    const int top = list_plate.y + 10;
    for (const auto& [left, title] : {std::pair{date_column, "Date"}, std::pair{mode_column, "Mode"},
                                      std::pair{captains_column, "Captains"}, std::pair{result_column, "Result"}}) {
        draw_text(canvas, {first_listed.x + left, top}, title, small_text(Colour::sand_dry));
    }
    draw_text(canvas, {scroll_track.right(), top},
              std::to_string(first_ + static_cast<int>(focus) + 1) + " of " + std::to_string(count()),
              small_text(Colour::steel_light, Align::right));
    if (count() > rows_in_view) {
        const int thumb = std::max(10, scroll_track.height * rows_in_view / count());
        const int offset = (scroll_track.height - thumb) * first_ / (count() - rows_in_view);
        canvas.fill(scroll_track, Colour::ink);
        canvas.fill({scroll_track.x, scroll_track.y + offset, scroll_track.width, thumb}, Colour::steel);
    }
}

Hints ReplaysScreen::hints() const {
    using enum input::MenuAction;
    if (files_.empty()) {
        return {hint(escape, "Back")};
    }
    Hints all{hint(confirm, "Watch"), hint(escape, "Back")};
    if (count() > rows_in_view) {
        all.insert(all.begin(), {hint(left, "Newer"), hint(right, "Older")});
    }
    return all;
}

void ReplaysScreen::watch(std::size_t index) {
    try {
        context.open<ViewerScreen>(load_replay(files_[index]));
    } catch (const std::runtime_error& error) {
        context.toasts.warn(error.what());
    }
}

const ReplaySummary& ReplaysScreen::summary(std::size_t index) {
    if (!summaries_.contains(index)) {
        summaries_[index] = summarise_replay(files_[index]);
    }
    return summaries_[index];
}

} // namespace broadside::app
