#include "view/scenery/patchwork.hpp"

namespace broadside::view::scenery {
namespace {

constexpr int patch_cells = patch_side / pixels_per_cell;
constexpr int patches_ahead_at_once = 6;
/// A cell that breaks changes the picture no further off than this, in pixels.
constexpr int breach_reach = 24;

Cell first_cell_of(Cell place) {
    return {place.x * patch_cells, place.y * patch_cells};
}

} // namespace

Patchwork::Patchwork(const Survey& survey)
    : survey_(survey), patches_(sea::blocks_along(survey.chart.width(), patch_cells),
                                sea::blocks_along(survey.chart.height(), patch_cells)) {
    std::vector<std::pair<std::int64_t, Cell>> by_distance;
    for (const Cell place : patches_.box()) {
        const Vec middle = centre_of(first_cell_of(place) + Cell{patch_cells / 2, patch_cells / 2});
        std::int64_t nearest_spawn = INT64_MAX;
        for (const sea::Spawn& spawn : survey.chart.marks().spawns) {
            nearest_spawn = std::min(nearest_spawn, length_squared(spawn.position() - middle));
        }
        by_distance.emplace_back(nearest_spawn, place);
    }
    std::sort(by_distance.begin(), by_distance.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    for (const auto& [distance, place] : by_distance) {
        waiting_.push_back(place);
    }
}

void Patchwork::follow(const sea::Breaches& breaches) {
    if (breaches.digest() == breaches_.digest()) {
        return;
    }
    const sea::Chart& chart = survey_.chart;
    for (const Cell cell : chart.breakables()) {
        if (breaches.broken(chart, cell) == breaches_.broken(chart, cell)) {
            continue;
        }
        for (const Cell place : places_under(Rect{}.moved(middle_of(cell)).grown(breach_reach))) {
            if (patches_[place].painted()) {
                patches_[place] = {};
                waiting_.push_back(place);
            }
        }
    }
    breaches_ = breaches;
}

void Patchwork::draw(const Canvas& canvas, int beat) {
    for (const Cell place : places_under(canvas.bounds())) {
        painted(place).draw(canvas, corner_of(first_cell_of(place)), beat);
    }
}

void Patchwork::draw_overhead(const Canvas& canvas) const {
    for (const Cell place : places_under(canvas.bounds())) {
        if (const Image& overhead = patches_[place].overhead; overhead.width() > 0) {
            canvas.blit(overhead, corner_of(first_cell_of(place)));
        }
    }
}

bool Patchwork::paint_ahead() {
    for (int done = 0; done < patches_ahead_at_once && !waiting_.empty(); waiting_.pop_back()) {
        if (const Cell place = waiting_.back(); !patches_[place].painted() && !is_plain(place)) {
            painted(place);
            ++done;
        }
    }
    return !waiting_.empty();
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

bool Patchwork::is_plain(Cell place) const {
    for (const Cell cell : sea::Box{first_cell_of(place), patch_cells, patch_cells}) {
        if (survey_.chart.tiles().at(cell) != sea::Tile::water) {
            return false;
        }
    }
    return is_open_sea(survey_.soundings, first_cell_of(place));
}

const Patch& Patchwork::painted(Cell place) {
    Patch& patch = patches_[place];
    if (!patch.painted()) {
        patch = paint_patch(survey_, breaches_, first_cell_of(place));
    }
    return patch;
}

} // namespace broadside::view::scenery
