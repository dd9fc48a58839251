#include "sea/generator/stonework.hpp"

#include "sea/materials.hpp"

#include <algorithm>
#include <utility>

namespace broadside::sea {
namespace {

constexpr std::int32_t gate_width = 6;
constexpr std::int32_t gate_spacing = 22;
constexpr std::int32_t gate_approach = 5; ///< Cells of water needed before and behind a gate.
constexpr std::int32_t arch_width = 3;

bool any_within(const std::vector<Cell>& places, Cell cell, std::int32_t reach) {
    return std::any_of(places.begin(), places.end(), [&](Cell place) { return within_cells(place, cell, reach); });
}

/// Many rooms, few dead ends, walls that keep out of the way, and much wall for the floor, which means corridors.
std::int32_t merit_of(const Fort& fort, const Mask& keep_clear) {
    const std::span<const Masonry> cells = fort.cells.values();
    const std::span<const std::uint8_t> lanes = keep_clear.values();
    const auto walls = static_cast<std::int32_t>(std::count(cells.begin(), cells.end(), Masonry::wall));
    std::int32_t in_the_way = 0;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        in_the_way += cells[index] == Masonry::wall ? lanes[index] : 0;
    }
    // Each is measured against one cell of wall.
    constexpr std::int32_t worth_of_a_room = 200;
    constexpr std::int32_t cost_of_a_dead_end = 60;
    constexpr std::int32_t cost_in_a_lane = 5;
    return walls + worth_of_a_room * static_cast<std::int32_t>(fort.rooms.size()) -
           cost_of_a_dead_end * static_cast<std::int32_t>(fort.dead_ends.size()) - cost_in_a_lane * in_the_way;
}

} // namespace

Fort best_dig(const FortPlan& plan, const Mask& keep_clear, Random& random) {
    constexpr std::int32_t digs = 7;
    Fort best = dig_fort(plan, random);
    std::int32_t best_merit = merit_of(best, keep_clear);
    for (std::int32_t dig = 1; dig < digs; ++dig) {
        Fort fort = dig_fort(plan, random);
        if (const std::int32_t merit = merit_of(fort, keep_clear); merit > best_merit) {
            best = std::move(fort);
            best_merit = merit;
        }
    }
    return best;
}

Stonework::Stonework(Stamp& stamp, const Fort& fort, const Mask& keep_clear, Random& random)
    : stamp_(stamp), dug_(fort.cells), keep_clear_(keep_clear), random_(random), built_(stamp.width(), stamp.height()) {
}

bool Stonework::is_sea_wall(const Stretch& stretch, std::int32_t length, std::int32_t depth) const {
    for (std::int32_t along = 0; along < length; ++along) {
        const Cell cell = stretch.start + times(stretch.along, along);
        if (dug_.at(cell) != Masonry::wall || built_[cell] != Tile::water || keep_clear_.at(cell) != 0) {
            return false;
        }
        for (std::int32_t out = 1; out <= depth; ++out) {
            const Cell before = cell + times(stretch.outward, out);
            const Cell behind = cell - times(stretch.outward, out);
            if (dug_.at(before) != Masonry::outside || dug_.at(behind) != Masonry::room || on_land(stamp_.at(before)) ||
                on_land(stamp_.at(behind))) {
                return false;
            }
        }
    }
    return true;
}

std::vector<Stonework::Stretch> Stonework::choose_stretches(std::int32_t length, std::int32_t depth,
                                                            std::int32_t spacing) {
    std::vector<Stretch> found;
    for (const Cell cell : dug_.box()) {
        if (dug_[cell] != Masonry::wall) {
            continue;
        }
        for (const Cell along : square_steps) {
            if (const Stretch stretch{cell, along, turned(along)}; is_sea_wall(stretch, length, depth)) {
                found.push_back(stretch);
            }
        }
    }
    const auto middle = [&](const Stretch& stretch) { return stretch.start + times(stretch.along, length / 2); };
    std::vector<Stretch> chosen;
    while (!found.empty()) {
        chosen.push_back(found[random_.index(found.size())]);
        std::erase_if(
            found, [&](const Stretch& other) { return within_cells(middle(other), middle(chosen.back()), spacing); });
    }
    return chosen;
}

void Stonework::breach(std::span<const DeadEnd> dead_ends) {
    for (const auto& [face, ahead] : dead_ends) {
        bool leads_out = random_.one_in(2);
        for (const Cell cell : face.moved(times(ahead, gate_width))) {
            leads_out = leads_out && !on_land(stamp_.at(cell));
        }
        for (const Cell cell : face.moved(ahead)) {
            if (leads_out && dug_[cell] == Masonry::wall) {
                built_[cell] = Tile::flooded;
            }
        }
    }
}

void Stonework::open_gates() {
    for (const Stretch& gate : choose_stretches(gate_width + 2, gate_approach, gate_spacing)) {
        const auto at = [&](std::int32_t along) { return gate.start + times(gate.along, along); };
        if (keep_clear_.at(at(-gate_approach)) != 0 || keep_clear_.at(at(gate_width + gate_approach)) != 0) {
            continue; // A lane already passes close by.
        }
        const Box opening = Box::spanning(at(1) - gate.outward, at(gate_width));
        fill(built_, opening, Tile::flooded);
        raise_tower(Box::spanning(at(0), at(-1) + gate.outward));
        raise_tower(Box::spanning(at(gate_width + 1), at(gate_width + 2) + gate.outward));
    }
}

void Stonework::build_arches(std::int32_t spacing) {
    for (const Stretch& stretch : choose_stretches(arch_width + 2, 2, spacing)) {
        const auto at = [&](std::int32_t along) { return stretch.start + times(stretch.along, along); };
        fill(built_, Box::spanning(at(0) - stretch.outward, at(arch_width + 1) - stretch.outward), Tile::flooded);
        fill(built_, Box::spanning(at(0), at(arch_width + 1)), Tile::sea_wall);
        fill(built_, Box::spanning(at(1), at(arch_width)), Tile::arch);
    }
}

void Stonework::raise_tower(const Box& tower) {
    std::int32_t dry = 0;
    for (const Cell cell : tower) {
        if (!stamp_.contains(cell) || keep_clear_.at(cell) != 0) {
            return;
        }
        dry += on_land(stamp_[cell]) ? 1 : 0;
    }
    if (!any_within(towers_, tower.corner, 3)) {
        fill(built_, tower, dry >= 2 ? Tile::land_tower : Tile::sea_tower);
        towers_.push_back(tower.corner);
    }
}

void Stonework::guard_lanes() {
    for (const Cell cell : keep_clear_.box().grown(-1)) {
        if (dug_[cell] != Masonry::wall || keep_clear_[cell] != 0) {
            continue;
        }
        for (const Cell step : square_steps) {
            if (dug_[cell + step] == Masonry::wall && keep_clear_[cell + step] != 0) {
                const Cell outward = dug_[cell + turned(step)] == Masonry::room ? Cell{} - turned(step) : turned(step);
                raise_tower(Box::spanning(cell, cell - step + outward));
            }
        }
    }
}

void Stonework::raise_towers(std::int32_t spacing) {
    guard_lanes();
    for (const Cell cell : dug_.box().grown(-1)) {
        if (dug_[cell] != Masonry::wall) {
            continue;
        }
        for (const Cell step : square_steps) {
            const Cell outward = step + turned(step);
            if (dug_[cell + step] == Masonry::outside && dug_[cell + turned(step)] == Masonry::outside &&
                dug_[cell + outward] == Masonry::outside && !any_within(towers_, cell, spacing)) {
                raise_tower(Box::spanning(cell, cell + outward));
            }
        }
    }
}

Tile Stonework::plain_tile(Cell cell, Masonry now) const {
    const bool dry = on_land(stamp_[cell]);
    if (now == Masonry::room) {
        return dry ? Tile::paving : Tile::flooded;
    }
    if (now == Masonry::wall && keep_clear_.at(cell) == 0) {
        return dry ? Tile::land_wall : Tile::sea_wall;
    }
    if (dug_[cell] == Masonry::outside) {
        return stamp_[cell];
    }
    // Rubble looks like a hazard, so in a lane it lies only by the broken ends.
    const auto stands = [&](Cell step) {
        return dug_.at(cell + step) == Masonry::wall && keep_clear_.at(cell + step) == 0;
    };
    if (keep_clear_.at(cell) != 0 && std::none_of(square_steps.begin(), square_steps.end(), stands)) {
        return Tile::flooded;
    }
    return dry ? Tile::dry_rubble : Tile::sunk_rubble;
}

void Stonework::finish() {
    Grid<Masonry> decayed = dug_;
    decay(decayed, random_);
    for (const Cell cell : stamp_.box()) {
        stamp_[cell] = built_[cell] != Tile::water ? built_[cell] : plain_tile(cell, decayed[cell]);
    }
    // One stone standing alone is too easily missed from the helm.
    const auto adrift = [&](Cell cell) {
        return std::all_of(square_steps.begin(), square_steps.end(), [&](Cell step) {
            return is_deep_water(stamp_.at(cell + step)) && is_deep_water(stamp_.at(cell + step + turned(step)));
        });
    };
    for (const Cell cell : stamp_.box()) {
        stamp_[cell] = stamp_[cell] == Tile::sea_wall && adrift(cell) ? Tile::sunk_rubble : stamp_[cell];
    }
}

} // namespace broadside::sea
