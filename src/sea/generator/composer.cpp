#include "sea/generator/composer.hpp"

#include "sea/materials.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t strait_width = 6; ///< The least water between two features.
constexpr std::int32_t edge_channel = 6; ///< A feature reaches the chart's edge, or leaves this much water.

constexpr std::int32_t pool_to_pool = 36;
constexpr std::int32_t pool_tries = 400;
constexpr std::int32_t open_sea_tries = 100;
constexpr std::int32_t crowded_tries = 500;

constexpr std::int32_t least_percent_shown(Zone zone) {
    switch (zone) {
    case Zone::landmark: return 85;
    case Zone::coast: return 25;
    default: return 100;
    }
}

bool leaves_a_slit(const Box& bounds, const Box& chart) {
    const auto slit = [](std::int32_t water) { return water > -2 && water < edge_channel; };
    return slit(bounds.corner.x) || slit(bounds.corner.y) || slit(chart.last().x - bounds.last().x) ||
           slit(chart.last().y - bounds.last().y);
}

} // namespace

Composer::Composer(const Arena& arena, Random& random)
    : arena_(arena), random_(random), tiles_(arena.keep_clear.width(), arena.keep_clear.height()),
      taken_(arena.open_water), whirlpools_{arena.whirlpool} {}

Composer::Outline Composer::outline_of(const Stamp& stamp) {
    Outline outline;
    for (const Cell cell : stamp.box()) {
        if (stamp[cell] != Tile::water) {
            outline.cells.push_back(cell);
            outline.bounds = outline.bounds.including(cell);
            outline.focus = stamp[cell] == Tile::sea_wall ? outline.focus.including(cell) : outline.focus;
        }
    }
    outline.focus = outline.focus.area() == 0 ? outline.bounds : outline.focus;
    return outline;
}

bool Composer::clashes(const Outline& outline, Cell shift) const {
    // Striding through the cells finds a clash sooner than going row by row.
    constexpr std::size_t stride = 13;
    for (std::size_t first = 0; first < stride; ++first) {
        for (std::size_t index = first; index < outline.cells.size(); index += stride) {
            if (taken_.at(outline.cells[index] + shift) != 0) {
                return true;
            }
        }
    }
    return false;
}

std::optional<std::int32_t> Composer::merit(const Outline& outline, Cell shift, Zone zone) const {
    const Box bounds = (zone == Zone::landmark ? outline.focus : outline.bounds).moved(shift);
    constexpr std::int32_t worth_of_being_in_view = 4000; // Against the squared distance from the middle.
    const std::int32_t shown = bounds.clipped(arena_.sea).area();
    if (shown * 100 < bounds.area() * least_percent_shown(zone) ||
        leaves_a_slit(outline.bounds.moved(shift), tiles_.box())) {
        return std::nullopt;
    }
    switch (zone) {
    case Zone::coast: return shown * 4 <= bounds.area() * 3 ? std::optional(shown) : std::nullopt;
    case Zone::landmark:
        return worth_of_being_in_view * shown / bounds.area() - spacing_squared(bounds.centre(), arena_.middle);
    case Zone::anywhere: return loneliness(bounds.centre());
    case Zone::arena: break;
    }
    return -spacing_squared(bounds.centre(), arena_.middle);
}

void Composer::lay(const Stamp& stamp, const Outline& outline, Cell shift) {
    for (const Cell cell : outline.cells) {
        if (!tiles_.contains(cell + shift)) {
            continue;
        }
        tiles_[cell + shift] = stamp[cell];
        taken_[cell + shift] = 1;
        if (std::any_of(square_steps.begin(), square_steps.end(),
                        [&](Cell step) { return stamp.at(cell + step) == Tile::water; })) {
            mark_disc(taken_, cell + shift, strait_width);
        }
    }
    laid_.push_back(outline.bounds.centre() + shift);
}

void Composer::lay_except(Stamp stamp, Cell shift, const Mask& spared) {
    bool cut = false;
    for (const Cell cell : stamp.box()) {
        if (!is_deep_water(stamp[cell]) && spared.at(cell + shift) != 0) {
            stamp[cell] = Tile::water;
            cut = true;
        }
    }
    if (cut) {
        sink_specks(stamp);
    }
    lay(stamp, outline_of(stamp), shift);
}

void Composer::lay_across_lanes(Stamp stamp, Cell corner) {
    lay_except(std::move(stamp), corner, arena_.keep_clear);
}

void Composer::lay_on_middle(Stamp stamp) {
    const Cell corner = arena_.middle - stamp.box().centre();
    lay_across_lanes(std::move(stamp), corner);
}

void Composer::lay_in_free_water(Stamp stamp) {
    lay_except(std::move(stamp), {}, taken_);
}

std::int32_t Composer::loneliness(Cell cell) const {
    std::int32_t nearest = 2 * max_side * max_side;
    for (const Cell other : laid_) {
        nearest = std::min(nearest, spacing_squared(cell, other));
    }
    return nearest;
}

bool Composer::place(const Stamp& stamp, Zone zone) {
    const Outline outline = outline_of(stamp);
    const bool near_arena = zone == Zone::arena || zone == Zone::landmark;
    const Box area = near_arena ? Box::around(arena_.middle, arena_.radius * 3 / 2 + 6).clipped(tiles_.box())
                                : tiles_.box().grown(zone == Zone::coast ? 4 : 0);
    std::optional<Cell> best_shift;
    std::int32_t best_merit = 0;
    for (std::int32_t tries = zone == Zone::anywhere ? open_sea_tries : crowded_tries; tries > 0; --tries) {
        const Cell shift = any_cell(area, random_) - outline.bounds.centre();
        if (taken_.at(outline.bounds.centre() + shift) != 0) {
            continue;
        }
        const auto score = merit(outline, shift, zone);
        if (score && (!best_shift || *score > best_merit) && !clashes(outline, shift)) {
            best_shift = shift;
            best_merit = *score;
        }
    }
    if (best_shift) {
        lay(stamp, outline, *best_shift);
    }
    return best_shift.has_value();
}

bool Composer::suits_a_whirlpool(Cell centre) const {
    const auto within = [&](std::int32_t reach) {
        return [=](Cell other) { return within_cells(centre, other, reach); };
    };
    if (!arena_.sea.grown(-pool_radius - 1).contains(centre) ||
        std::any_of(arena_.spawns.begin(), arena_.spawns.end(), within(pool_to_spawn)) ||
        std::any_of(whirlpools_.begin(), whirlpools_.end(), within(pool_to_pool))) {
        return false;
    }
    const auto is_aground = [&](Cell cell) { return !is_deep_water(tiles_[cell]); };
    return !nearest_cell(Box::around(centre, pool_radius), centre, is_aground);
}

void Composer::reserve_whirlpool() {
    for (std::int32_t tries = pool_tries; tries > 0; --tries) {
        if (const Cell centre = any_cell(arena_.sea, random_); suits_a_whirlpool(centre)) {
            whirlpools_.push_back(centre);
            mark_disc(taken_, centre, pool_radius);
            return;
        }
    }
}

} // namespace broadside::sea
