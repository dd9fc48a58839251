#include "view/scenery/patchwork.hpp"

#include <climits>
#include <utility>

namespace broadside::view::scenery {
namespace {

constexpr int patch_cells = patch_side / pixels_per_cell;
constexpr int patches_ahead_at_once = 6;
/// A patch takes about 3 KB. The first number covers a screen round each spawn, and the second, four views elsewhere.
constexpr std::size_t home_patches = 560;
constexpr std::size_t outlying_patches = 240;
/// A cell that breaks changes the picture no further off than this, in pixels.
constexpr int breach_reach = 24;

Cell first_cell_of(Cell place) {
    return {place.x * patch_cells, place.y * patch_cells};
}

/// The half width of the smallest screen-shaped view, centred on a spawn, that reaches the patch.
int remoteness(const sea::Chart& chart, Cell place) {
    const Point middle = corner_of(first_cell_of(place)) + Point{patch_side / 2, patch_side / 2};
    int least = INT_MAX;
    for (const sea::Spawn& spawn : chart.marks().spawns) {
        const Point away = middle - middle_of(spawn.cell);
        least = std::min(least, std::max(std::abs(away.x), std::abs(away.y) * screen.width / screen.height));
    }
    return least;
}

} // namespace

Patchwork::Patchwork(const Survey& survey)
    : survey_(survey), slots_(sea::blocks_along(survey.chart.width(), patch_cells),
                              sea::blocks_along(survey.chart.height(), patch_cells)) {
    std::vector<std::pair<int, Cell>> ranked;
    for (const Cell place : slots_.box()) {
        ranked.emplace_back(remoteness(survey.chart, place), place);
    }
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    ranked.resize(std::min(ranked.size(), home_patches));
    for (const auto& [rank, place] : ranked) {
        home_.push_back(place);
        slots_[place].reserved = true;
    }
}

void Patchwork::follow(const sea::Breaches& breaches) {
    if (breaches.digest() == breaches_.digest()) {
        return;
    }
    if (breaches.count() == 0) {
        mend_all();
    } else {
        const sea::Chart& chart = survey_.chart;
        for (const Cell cell : chart.breakables()) {
            if (breaches.broken(chart, cell) != breaches_.broken(chart, cell)) {
                spoil_near(cell);
            }
        }
    }
    breaches_ = breaches;
    home_done_ = 0;
}

void Patchwork::spoil_near(Cell cell) {
    for (const Cell place : places_under(Rect{}.moved(middle_of(cell)).grown(breach_reach))) {
        Slot& slot = slots_[place];
        Patch stale = std::exchange(slot.patch, {});
        if (!slot.unbroken) {
            slot.unbroken = std::move(stale);
        }
    }
}

void Patchwork::mend_all() {
    for (Slot& slot : slots_.values()) {
        if (slot.unbroken) {
            slot.patch = std::move(*slot.unbroken);
            slot.unbroken.reset();
        }
    }
}

void Patchwork::draw(const Canvas& canvas, int beat) {
    ++draws_;
    for (const Cell place : places_under(canvas.bounds())) {
        Slot& slot = painted(place);
        slot.last_seen = draws_;
        slot.patch.draw(canvas, corner_of(first_cell_of(place)), beat);
    }
}

void Patchwork::draw_overhead(const Canvas& canvas) const {
    for (const Cell place : places_under(canvas.bounds())) {
        if (const Image& overhead = slots_[place].patch.overhead; overhead.width() > 0) {
            canvas.blit(overhead, corner_of(first_cell_of(place)));
        }
    }
}

bool Patchwork::paint_ahead() {
    for (int fresh = 0; fresh < patches_ahead_at_once && home_done_ < home_.size(); ++home_done_) {
        fresh += slots_[home_[home_done_]].patch.painted() ? 0 : 1;
        painted(home_[home_done_]);
    }
    return home_done_ < home_.size();
}

sea::Box Patchwork::places_under(Rect area) const {
    area = intersection(area, pixels_of(survey_.chart));
    if (area.empty()) {
        return {};
    }
    const Cell first{area.x / patch_side, area.y / patch_side};
    return {first, sea::blocks_along(area.right(), patch_side) - first.x,
            sea::blocks_along(area.bottom(), patch_side) - first.y};
}

Patchwork::Slot& Patchwork::painted(Cell place) {
    Slot& slot = slots_[place];
    if (!slot.reserved) {
        reserve_outlying(place);
    }
    if (!slot.patch.painted()) {
        slot.patch = paint_patch(survey_, breaches_, first_cell_of(place));
    }
    return slot;
}

void Patchwork::reserve_outlying(Cell place) {
    // A canvas too large for the limit, such as the whole chart's picture, keeps what it is still drawing.
    const auto stalest = std::min_element(outlying_.begin(), outlying_.end(),
                                          [&](Cell a, Cell b) { return slots_[a].last_seen < slots_[b].last_seen; });
    if (outlying_.size() < outlying_patches || slots_[*stalest].last_seen == draws_) {
        outlying_.push_back(place);
    } else {
        Slot& dropped = slots_[*stalest];
        dropped.patch = {};
        dropped.reserved = false;
        if (dropped.unbroken) {
            *dropped.unbroken = {};
        }
        *stalest = place;
    }
    slots_[place].reserved = true;
}

} // namespace broadside::view::scenery
