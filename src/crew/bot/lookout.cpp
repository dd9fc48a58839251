#include "crew/bot/lookout.hpp"

#include <cstdlib>
#include <limits>

namespace broadside::crew {
namespace {

/// What a course is marked down for. One degree off the wanted heading costs 1.
using Cost = std::int32_t;

constexpr Tick stride = 10;
constexpr std::int32_t strides = 12;
constexpr std::int32_t cornered_within = 6;

constexpr Cost land_cost = 20;      ///< Times the square of the strides that grounding cuts off.
constexpr Cost shore_cost = 5;      ///< For each stride close to land.
constexpr Cost dead_end_cost = 800; ///< For ending with no room to turn round.
constexpr Cost hull_cost = 110;
constexpr Cost torpedo_cost = 420;
constexpr Cost mine_cost = 300;
constexpr Cost slowing_cost = 200;
constexpr Cost reversal_cost = 25; ///< For turning against the last course, so that the bot does not dither.

constexpr Distance land_margin = pixels(2);
constexpr Distance route_margin = pixels(-2); ///< A narrow way is worth a scrape.
constexpr Distance close_to_land = pixels(10);
constexpr Distance hazard_margin = pixels(5);
constexpr Distance torpedo_berth = pixels(4);
constexpr Distance hazard_horizon = pixels(240);

constexpr std::array trial_turns{degrees(15), degrees(32), degrees(52), degrees(78), degrees(115), degrees(170)};

struct Hazard {
    Vec position;
    Vec velocity; ///< A stride.
    Distance radius = 0;
    Cost cost = 0;
};

using Hazards = FixedList<Hazard, 12>;

Hazards hazards_around(const Aboard& aboard, const Temper& temper) {
    const world::World& world = aboard.world;
    const Distance own_reach = aboard.class_rules.speed * stride * strides + aboard.hull.length;
    Hazards hazards;
    const auto note = [&](Vec position, Vec velocity, Distance radius, Cost cost) {
        const Vec end = position + velocity * (stride * strides);
        if (within(position, aboard.position(), hazard_horizon) &&
            world::touches({position, end, radius}, aboard.position(), own_reach)) {
            hazards.push_back({position, velocity * stride, radius + hazard_margin, cost});
        }
    };
    for (const world::Projectile& shot : world.projectiles) {
        if (shot.munition == wire::Munition::torpedo && shot.age >= temper.torpedo_blindness &&
            !aboard.setup.allied(aboard.id, shot.owner)) {
            note(shot.position, shot.velocity, torpedo_berth, torpedo_cost);
        }
    }
    for (const ShipId other : aboard.setup.ships()) {
        if (const world::Ship& ship = world.ship(other); other != aboard.id && ship.afloat()) {
            note(ship.pose.position, ship.velocity, aboard.setup.hull(other).length / 3, hull_cost);
        }
    }
    for (const world::Mine& mine : world.mines) {
        if (!aboard.setup.allied(aboard.id, mine.owner)) {
            note(mine.position, {}, aboard.rules.mine_reach, mine_cost);
        }
    }
    return hazards;
}

class Trials {
public:
    Trials(const Aboard& aboard, const Temper& temper, Course wanted, Turn last_turn)
        : aboard_(aboard), hazards_(hazards_around(aboard, temper)), wanted_(wanted), last_turn_(last_turn) {}

    void consider(Course course) {
        Cost cost = std::abs(world::turn_between(wanted_.turn, course.turn)) / degrees(1);
        cost += course.telegraph != wanted_.telegraph ? slowing_cost : 0;
        cost += std::abs(last_turn_) > trial_turns[1] && (course.turn < 0) != (last_turn_ < 0) ? reversal_cost : 0;
        if (cost >= best_cost_) {
            return;
        }
        if (const Dangers dangers = dangers_of(course, best_cost_ - cost); cost + dangers.cost < best_cost_) {
            best_cost_ = cost + dangers.cost;
            best_ = {course, dangers.clear_strides < cornered_within};
        }
    }

    [[nodiscard]] Advice best() const { return best_; }

private:
    struct Dangers {
        Cost cost = 0;
        std::int32_t clear_strides = strides;
    };

    /// The ship partway through a trial.
    struct Runner {
        Course course; ///< What is left of it.
        Vec position;
        Angle heading;
        Vec ahead; ///< The heading, as a direction.
        Speed speed = 0;
    };

    /// Gives up once the cost reaches `enough`.
    [[nodiscard]] Dangers dangers_of(Course course, Cost enough) const {
        const Speed goal_speed = aboard_.speed_at(course.telegraph);
        const Distance half_keel = (aboard_.hull.length - aboard_.hull.beam) / 2;
        Runner ship{course, aboard_.position(), aboard_.ship.pose.heading, ahead_, speed_};
        std::uint32_t hazards_met = 0;
        Distance room_lacked = room_to_turn_;
        std::int32_t clear_strides = strides;
        Cost cost = 0;
        for (std::int32_t step = 1; step <= strides && cost < enough; ++step) {
            // The rudder spends the first stride going over.
            take_stride(ship, goal_speed, step == 1 ? turn_a_stride_ / 2 : turn_a_stride_);
            const bool on_route = ship.course.route.leads_on();
            const Vec to_bow = ship.ahead * half_keel / direction_unit;
            const world::Keel keel{ship.position - to_bow, ship.position + to_bow, aboard_.hull.beam / 2};
            const Distance room = aboard_.chart.sea_room(keel.bow) - keel.radius;
            const Distance margin = on_route ? route_margin : land_margin;
            if (room < margin && !aboard_.floats_in({keel.bow, keel.bow, keel.radius + margin})) {
                clear_strides = step - 1;
                break;
            }
            if (step > strides * 2 / 3 && room_lacked > 0) {
                room_lacked = std::clamp(room_to_turn_ - room_abeam(ship.position, ship.ahead), 0, room_lacked);
            }
            cost += room < close_to_land && !on_route ? shore_cost : 0;
            cost += hazards_at(keel, ship.position, step, hazards_met);
        }
        // Narrow water is no dead end if a route goes on through it.
        room_lacked = ship.course.route.leads_on() ? 0 : room_lacked;
        cost += land_cost * (strides - clear_strides) * (strides - clear_strides);
        return {cost + dead_end_cost * std::min(2 * room_lacked, room_to_turn_) / room_to_turn_, clear_strides};
    }

    /// A ship's track lags its heading by about a stride, so it moves first and turns after.
    void take_stride(Runner& ship, Speed goal_speed, Turn most) const {
        ship.speed += std::clamp(goal_speed - ship.speed, -gain_, gain_);
        ship.position +=
            ship.ahead * (ship.speed * stride) / direction_unit + aboard_.chart.current_at(ship.position) * stride;
        Course& course = ship.course;
        course.route.pass(ship.position);
        if (course.route.leads_on()) {
            course.turn = angle_of(course.route.waypoint() - ship.position) - ship.heading;
        }
        if (course.turn != 0) {
            const Turn turn = std::clamp(course.turn, -most, most);
            course.turn -= turn;
            ship.heading += turn;
            ship.ahead = towards(ship.heading, direction_unit);
        }
    }

    /// The sea room at the centre of the roomier turning circle.
    [[nodiscard]] Distance room_abeam(Vec position, Vec ahead) const {
        const Vec abeam = Vec{-ahead.y, ahead.x} * turning_radius_ / direction_unit;
        return std::max(aboard_.chart.sea_room(position + abeam), aboard_.chart.sea_room(position - abeam));
    }

    /// Each hazard counts once; `met` has a bit for each that has.
    Cost hazards_at(const world::Keel& keel, Vec middle, std::int32_t step, std::uint32_t& met) const {
        Cost cost = 0;
        for (std::size_t i = 0; i < hazards_.size(); ++i) {
            const Hazard& hazard = hazards_[i];
            const Vec there = hazard.position + hazard.velocity * step;
            if ((met >> i & 1) == 0 && within(there, middle, aboard_.hull.length + hazard.radius) &&
                (touches(keel, there, hazard.radius) || touches(keel, there - hazard.velocity / 2, hazard.radius))) {
                met |= 1U << i;
                cost += hazard.cost * (2 * strides - step) / (2 * strides);
            }
        }
        return cost;
    }

    const Aboard& aboard_;
    Hazards hazards_;
    Course wanted_;
    Turn last_turn_;
    Advice best_;
    Cost best_cost_ = std::numeric_limits<Cost>::max();
    Turn turn_a_stride_ = aboard_.best_turn() * stride;
    Speed gain_ = aboard_.class_rules.speed * stride / aboard_.class_rules.gather_way + 1; ///< In a stride.
    Vec ahead_ = towards(aboard_.ship.pose.heading, direction_unit);
    Speed speed_ = static_cast<Speed>(dot(aboard_.ship.velocity, ahead_) / direction_unit);
    Distance turning_radius_ = aboard_.turning_radius();
    Distance room_to_turn_ = turning_radius_ + pixels(1);
};

} // namespace

Advice safest_course(const Aboard& aboard, const Temper& temper, Course wanted, Turn last_turn) {
    Trials trials(aboard, temper, wanted, last_turn);
    trials.consider(wanted);
    trials.consider({last_turn, wanted.telegraph});
    for (const Turn turn : trial_turns) {
        trials.consider({turn, wanted.telegraph});
        trials.consider({-turn, wanted.telegraph});
    }
    // A slower ship turns in less room.
    if (wanted.telegraph == Telegraph::full) {
        trials.consider({wanted.turn, Telegraph::half, wanted.route});
        trials.consider({trial_turns.back(), Telegraph::half});
        trials.consider({-trial_turns.back(), Telegraph::half});
    }
    return trials.best();
}

} // namespace broadside::crew
