#include "crew/bot/breakout.hpp"

#include "crew/helm.hpp"

namespace broadside::crew {
namespace {

using Manoeuvre = Breakout::Manoeuvre;

constexpr HelmOrder steady{Telegraph::full, 0};
constexpr HelmOrder ahead_port{Telegraph::full, -full_rudder};
constexpr HelmOrder ahead_starboard{Telegraph::full, full_rudder};
constexpr HelmOrder tight_port{Telegraph::half, -full_rudder};
constexpr HelmOrder tight_starboard{Telegraph::half, full_rudder};
constexpr HelmOrder back_straight{Telegraph::astern, 0};
constexpr HelmOrder back_port{Telegraph::astern, -full_rudder};
constexpr HelmOrder back_starboard{Telegraph::astern, full_rudder};

constexpr std::array manoeuvres{
    Manoeuvre{steady, 0, steady},
    Manoeuvre{back_straight, 0, back_straight},
    Manoeuvre{ahead_port, 130, steady},
    Manoeuvre{ahead_starboard, 130, steady},
    Manoeuvre{back_port, 25, back_straight},
    Manoeuvre{back_starboard, 25, back_straight},
    Manoeuvre{ahead_port, 25, steady},
    Manoeuvre{ahead_starboard, 25, steady},
    Manoeuvre{ahead_port, 65, steady},
    Manoeuvre{ahead_starboard, 65, steady},
    Manoeuvre{back_port, 70, back_straight},
    Manoeuvre{back_starboard, 70, back_straight},
    Manoeuvre{tight_port, 100, steady},
    Manoeuvre{tight_starboard, 100, steady},
    Manoeuvre{ahead_port, 45, steady},
    Manoeuvre{ahead_starboard, 45, steady},
};

constexpr std::size_t rehearsals_a_tick = 4;
/// Sailing against land costs many times more, so it ends a rehearsal early.
constexpr Tick longest_scrape = 150;
constexpr Tick rehearsal_time = 200;
constexpr Tick fix_period = 10;
/// Other ships are in the way for this long, and are then taken to have moved on.
constexpr Tick hulls_stay_put = 30;
/// A ship that ends going astern still has to stop and come ahead.
constexpr Tick sternway_cost = 70;
/// Of the time spent aground, since that is where a rehearsal is least to be trusted.
constexpr Percent scraping_cost = 30;
/// A new manoeuvre must save this long, to be worth losing way for.
constexpr Tick change_cost = 20;

/// A rehearsal must get this much further away than the real ship needs to, as the two never quite agree.
constexpr Distance safety_margin = pixels(7);
constexpr Tick least_rehearsal = 60;
constexpr Tick making_way = 100; ///< A ship that has lingered less than this is going somewhere.
constexpr Distance headway = pixels(1);
constexpr Tick worst_guess = 200;

/// How much longer a ship would stay within `reach` of `anchor` if it held its velocity.
Tick time_to_leave(const world::Ship& ship, Vec anchor, Distance reach) {
    const Speed speed = world::rough_length(ship.velocity);
    if (speed == 0) {
        return worst_guess;
    }
    const auto made_good = static_cast<Distance>(dot(ship.pose.position - anchor, ship.velocity) / speed);
    return std::clamp((reach - made_good) / speed, 0, worst_guess);
}

bool has_open_water_ahead(const Aboard& aboard) {
    const Vec run = with_length(aboard.ship.velocity, aboard.hull.length + aboard.turning_radius());
    return run != Vec{} && aboard.floats_in({aboard.position(), aboard.position() + run, aboard.hull.beam / 2});
}

/// The manoeuvre in hand for a time, and then another.
struct Plan {
    Manoeuvre present;
    Tick delay = 0;
    Manoeuvre after;

    HelmOrder next() { return delay-- > 0 ? present.next() : after.next(); }
};

/// The longest that the ship would stay near one place, and a little more if it ends badly placed. Gives up once that
/// reaches `enough`.
Tick rehearse(const Aboard& aboard, Helm helm, Wake wake, Plan plan, Tick enough) {
    world::Ship ship = aboard.ship;
    const Aboard rehearsal{aboard.setup, aboard.world, aboard.id, ship};
    const Distance reach = aboard.hull.length + safety_margin;
    Tick lingered = 0;
    Tick longest = 0;
    Tick aground = 0;
    for (Tick age = 0; age < rehearsal_time && longest < enough && aground < longest_scrape;) {
        const Vec last_fix = ship.pose.position;
        for (const Tick next_fix = age + fix_period; age < next_fix; ++age) {
            helm.take_orders(aboard.rules, plan.next().controls(helm.telegraph(), aboard.world.tick + age));
            ship.pose = helm.sail(rehearsal, age < hulls_stay_put ? fend_off(rehearsal) : Vec{});
            aground += helm.aground() ? 1 : 0;
        }
        ship.velocity = (ship.pose.position - last_fix) / fix_period;
        lingered = wake.add(ship.pose.position, aboard.world.tick + age, reach);
        longest = std::max(longest, lingered);
        if (age >= least_rehearsal && lingered < making_way && has_open_water_ahead(rehearsal)) {
            break;
        }
    }
    const Tick in_the_end =
        lingered + (aground >= longest_scrape ? worst_guess : time_to_leave(ship, wake.anchor(), reach));
    const Tick sternway = helm.telegraph() == Telegraph::astern ? sternway_cost : 0;
    return std::max(longest, in_the_end) + in_the_end / 4 + percent_of(aground, scraping_cost) + sternway;
}

} // namespace

void Breakout::reconsider(Vec position) {
    // Whatever its rehearsal promised, a manoeuvre that has not moved the ship calls for the opposite.
    failed_astern_.reset();
    if (in_hand_ && within(position, last_position_, headway)) {
        failed_astern_ = in_hand_->next().telegraph == Telegraph::astern;
        in_hand_.reset();
    }
    last_position_ = position;
    best_.reset();
    turn_ = 0;
}

std::optional<HelmOrder> Breakout::advance(const Aboard& aboard, const world::Readout& readout, const Wake& wake) {
    const Helm helm(readout.telegraph, readout.rudder);
    for (std::size_t i = 0; i < rehearsals_a_tick && turn_ <= manoeuvres.size(); ++i) {
        if (turn_ == 0) {
            constexpr Tick never = std::numeric_limits<Tick>::max();
            least_lingering_ =
                in_hand_ ? rehearse(aboard, helm, wake, {.after = *in_hand_}, never) - change_cost : never;
            in_hand_ = in_hand_.value_or(Manoeuvre{.then = {helm.telegraph(), helm.rudder()}});
        } else if (const Manoeuvre& other = manoeuvres[turn_ - 1];
                   failed_astern_ != (other.first.telegraph == Telegraph::astern)) {
            // The choice is made when the round ends, so each is rehearsed from where the ship will be by then.
            const auto delay = static_cast<Tick>(manoeuvres.size() / rehearsals_a_tick - turn_ / rehearsals_a_tick);
            const Tick lingering = rehearse(aboard, helm, wake, {*in_hand_, delay, other}, least_lingering_);
            best_ = lingering < least_lingering_ ? other : best_;
            least_lingering_ = std::min(least_lingering_, lingering);
        }
        if (++turn_ > manoeuvres.size() && best_) {
            in_hand_ = best_;
        }
    }
    return in_hand_ ? std::optional(in_hand_->next()) : std::nullopt;
}

} // namespace broadside::crew
