#include "view/scenery/patchwork.hpp"

#include "view/scenery/overview.hpp"

#include <utility>

namespace broadside::view::scenery {
namespace {

constexpr int patches_ahead_at_once = 6;
constexpr int patches_in_a_hurry = 48;
/// A patch takes about 3 KB. The first number covers a whole medium sea, or nearly a screen round each spawn of a
/// larger one. The second covers four views elsewhere.
constexpr std::size_t home_patches = 408;
constexpr std::size_t outlying_patches = 176;
/// A cell that breaks changes the picture no further off than this, in pixels.
constexpr int breach_reach = 24;

Cell first_cell_of(Cell place) {
    return {place.x * patch_cells, place.y * patch_cells};
}

/// The half width of the smallest screen-shaped view, centred on a spawn, that reaches the patch.
int remoteness(const sea::Chart& chart, Cell place) {
    const Point middle = corner_of(first_cell_of(place)) + Point{patch_side / 2, patch_side / 2};
    int least = std::numeric_limits<int>::max();
    for (const sea::Spawn& spawn : chart.marks().spawns) {
        const Point away = middle - middle_of(spawn.cell);
        least = std::min(least, std::max(std::abs(away.x), std::abs(away.y) * screen.width / screen.height));
    }
    return least;
}

} // namespace

Patchwork::Patchwork(const Survey& survey)
    : survey_(survey), places_{{},
                               sea::blocks_along(survey.chart.width(), patch_cells),
                               sea::blocks_along(survey.chart.height(), patch_cells)},
      slots_(static_cast<std::size_t>(places_.area())) {
    std::vector<std::pair<int, Cell>> ranked;
    for (const Cell place : places_) {
        ranked.emplace_back(remoteness(survey.chart, place), place);
    }
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    ranked.resize(std::min(ranked.size(), home_patches));
    for (const auto& [rank, place] : ranked) {
        home_.push_back(place);
        slot_at(place).reserved = true;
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
        Slot& slot = slot_at(place);
        if (!std::exchange(slot.spoiled, true)) {
            slot.unbroken = std::move(slot.patch);
        }
        slot.patch = nullptr;
    }
}

void Patchwork::mend_all() {
    for (Slot& slot : slots_) {
        if (std::exchange(slot.spoiled, false)) {
            slot.patch = std::move(slot.unbroken);
        }
    }
}

void Patchwork::draw(const Canvas& canvas, int beat) {
    ++draws_;
    const sea::Box seen = places_under(canvas.bounds());
    // All are marked before any is painted, or one might be dropped to make room just before its turn.
    for (const Cell place : seen) {
        slot_at(place).last_seen = draws_;
    }
    for (const Cell place : seen) {
        const Slot& slot = slot_at(place);
        if (!slot.patch && allowance_ > 0) {
            paint(place);
        }
        if (slot.patch) {
            slot.patch->draw(canvas, corner_of(first_cell_of(place)), beat);
        } else {
            sketch_cells(canvas, survey_.chart, survey_.soundings, {first_cell_of(place), patch_cells, patch_cells});
        }
    }
}

void Patchwork::draw_overhead(const Canvas& canvas) const {
    for (const Cell place : places_under(canvas.bounds())) {
        if (const Slot& slot = slots_[index_of(place)]; slot.patch) {
            slot.patch->draw_overhead(canvas, corner_of(first_cell_of(place)));
        }
    }
}

void Patchwork::hurry() {
    allowance_ = patches_in_a_hurry;
}

bool Patchwork::paint_ahead() {
    for (allowance_ = std::min(allowance_, patches_ahead_at_once); allowance_ > 0 && home_done_ < home_.size();
         ++home_done_) {
        if (!slot_at(home_[home_done_]).patch) {
            paint(home_[home_done_]);
        }
    }
    allowance_ = unlimited;
    return home_done_ < home_.size();
}

std::size_t Patchwork::index_of(Cell place) const {
    const int index = place.y * places_.width + place.x;
    return static_cast<std::size_t>(index);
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

void Patchwork::paint(Cell place) {
    if (!slot_at(place).reserved) {
        reserve_outlying(place);
    }
    slot_at(place).patch = std::make_unique<Patch>(paint_patch(survey_, breaches_, first_cell_of(place)));
    --allowance_;
}

void Patchwork::reserve_outlying(Cell place) {
    // A canvas too large for the limit, such as the whole chart's picture, keeps what it is still drawing.
    const auto stalest = std::min_element(outlying_.begin(), outlying_.end(),
                                          [&](Cell a, Cell b) { return slot_at(a).last_seen < slot_at(b).last_seen; });
    if (outlying_.size() < outlying_patches || slot_at(*stalest).last_seen == draws_) {
        outlying_.push_back(place);
    } else {
        Slot& dropped = slot_at(*stalest);
        dropped.patch = nullptr;
        dropped.unbroken = nullptr;
        dropped.reserved = false;
        *stalest = place;
    }
    slot_at(place).reserved = true;
}

} // namespace broadside::view::scenery
