#include "match/tournament_draw.hpp"

#include "core/random.hpp"
#include "sea/generate.hpp"

namespace broadside::match {
namespace {

using world::Seat;
using world::Skill;

/// Reads a number as the digits of an odometer, so that counting up tries every combination of choices equally.
class Odometer {
public:
    explicit Odometer(std::int32_t number) : rest_(static_cast<std::size_t>(number)) {}

    std::size_t below(std::size_t limit) {
        const std::size_t digit = rest_ % limit;
        rest_ /= limit;
        return digit;
    }

    template <class T, std::size_t Count>
    T among(const std::array<T, Count>& choices) {
        return choices[below(Count)];
    }

private:
    std::size_t rest_;
};

std::vector<Seat> duel(Odometer& dials, Skill favourite, std::optional<Skill> challenger) {
    const world::ShipClass ship_class = dials.among(world::all_classes);
    std::vector<Seat> seats(2, {.ship_class = ship_class, .bot = challenger});
    seats[dials.below(seats.size())].bot = favourite;
    return seats;
}

std::vector<Seat> fleet(Odometer& dials, bool one_of_each) {
    const std::size_t first_class = dials.below(world::all_classes.size());
    const Skill skill = dials.among(world::all_skills);
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < wire::max_ships; ++i) {
        const std::size_t index = (first_class + (one_of_each ? i : 0)) % world::all_classes.size();
        seats.push_back({.ship_class = world::all_classes[index], .bot = skill});
    }
    return seats;
}

std::vector<Seat> medley(Random& dice) {
    std::vector<Seat> seats(wire::max_ships);
    for (std::size_t i = 0; i < seats.size(); ++i) {
        seats[i].ship_class = world::all_classes[dice.index(world::all_classes.size())];
        seats[i].bot = world::all_skills[dice.index(world::all_skills.size())];
        seats[i].team = static_cast<world::Team>(i % 2);
    }
    return seats;
}

} // namespace

world::Setup draw_bout(Series series, std::int32_t number, std::uint64_t seed) {
    Random dice(seed, static_cast<std::uint64_t>(number) * all_series.size() + static_cast<std::uint64_t>(series));
    Odometer dials(number);
    world::Setup setup{.seed = dice.next()};
    const sea::Biome biome = dials.among(sea::all_biomes);
    const sea::Size size = dials.among(sea::all_sizes);
    setup.chart = std::make_shared<const sea::Chart>(sea::generate({setup.seed, size, biome}));
    switch (series) {
    case Series::seats: setup.seats = fleet(dials, false); break;
    case Series::classes: setup.seats = fleet(dials, true); break;
    case Series::hard_against_normal: setup.seats = duel(dials, Skill::hard, Skill::normal); break;
    case Series::normal_against_easy: setup.seats = duel(dials, Skill::normal, Skill::easy); break;
    case Series::hard_against_circler: setup.seats = duel(dials, Skill::hard, std::nullopt); break;
    case Series::modes:
        setup.mode = dials.among(world::all_modes);
        setup.teams = dials.below(2) == 1;
        setup.seats = medley(dice);
        break;
    }
    return setup;
}

} // namespace broadside::match
