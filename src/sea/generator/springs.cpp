#include "sea/generator/springs.hpp"

#include "sea/survey/levels.hpp"
#include "sea/survey/river.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

// Cells, in a straight line.
constexpr std::int32_t shortest_river = 26;
constexpr std::int32_t shortest_at_a_pinch = 14; ///< Where walls hem the whirlpool in.

constexpr std::int32_t spring_tries = 300;
constexpr std::int32_t rivers_compared = 8;
constexpr Distance worth_of_a_mouth = cells(8); ///< Against a river's length.

class Dowser {
public:
    Dowser(const Arena& arena, const Clearance& clearance, std::span<const Cell> whirlpools, Random& random)
        : arena_(arena), clearance_(clearance), whirlpools_(whirlpools), random_(random),
          spoken_for_(clearance.width(), clearance.height()) {
        for (const Cell spawn : arena.spawns) {
            mark_disc(spoken_for_, spawn, river_reach + 1);
        }
    }

    /// Halfway along, its river is within `reach` cells of the middle.
    std::optional<Cell> find_spring(Cell whirlpool, std::int32_t reach) {
        std::optional<River> best;
        for (std::int32_t tries = 0, compared = 0; tries < spring_tries && compared < rivers_compared; ++tries) {
            const auto river =
                river_near(whirlpool, tries < spring_tries / 2 || best ? shortest_river : shortest_at_a_pinch);
            if (river && from_the_middle(*river) <= cells(reach) && is_free(*river, whirlpool)) {
                best = !best || merit_of(*river) > merit_of(*best) ? river : best;
                ++compared;
            }
        }
        if (!best) {
            return std::nullopt;
        }
        for (const Vec point : *best) {
            mark_disc(spoken_for_, cell_at(point), 3 * river_reach);
        }
        return cell_at(best->front());
    }

private:
    std::optional<River> river_near(Cell whirlpool, std::int32_t shortest) {
        const Angle bearing = any_angle(random_);
        const Cell drawn = cell_towards(whirlpool, bearing, random_.between(shortest, longest_river));
        // A spring beyond the edge is brought back to it, and its river seems to come in from the open sea.
        const Cell spring = clearance_.box().nearest_to(drawn);
        if (clearance_[spring] == 0 || spoken_for_[spring] != 0 || within_cells(spring, whirlpool, shortest)) {
            return std::nullopt;
        }
        return river_from(spring, whirlpools_, clearance_);
    }

    [[nodiscard]] bool is_free(const River& river, Cell whirlpool) const {
        return cell_at(river.back()) == whirlpool && std::all_of(river.begin(), river.end(), [&](Vec point) {
                   return spoken_for_.at(cell_at(point)) == 0 || within_cells(cell_at(point), whirlpool, pool_to_spawn);
               });
    }

    [[nodiscard]] Distance from_the_middle(const River& river) const {
        return length(river[river.size() / 2] - centre_of(arena_.middle));
    }

    [[nodiscard]] Distance merit_of(const River& river) const {
        const bool from_a_shore = clearance_[cell_at(river.front())] <= fairway;
        return length_of(river) + (from_a_shore ? worth_of_a_mouth : 0) - from_the_middle(river) / 2;
    }

    const Arena& arena_;
    const Clearance& clearance_;
    std::span<const Cell> whirlpools_;
    Random& random_;
    Mask spoken_for_;
};

} // namespace

std::vector<Cell> find_springs(const Arena& arena, const Clearance& clearance, std::span<const Cell> whirlpools,
                               Random& random) {
    Dowser dowser(arena, clearance, whirlpools, random);
    std::vector<Cell> springs;
    const auto feed = [&](Cell whirlpool, std::int32_t reach) {
        if (const auto spring = dowser.find_spring(whirlpool, reach)) {
            springs.push_back(*spring);
        }
    };
    feed(whirlpools.front(), arena.radius * 3 / 4);
    if (!springs.empty() && whirlpools.size() > 1) {
        for (const Cell whirlpool : whirlpools) {
            feed(whirlpool, 2 * max_side);
        }
    }
    return springs;
}

} // namespace broadside::sea
