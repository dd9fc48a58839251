#include "crew/bot/breakout.hpp"

#include "crew/helm.hpp"

#include <limits>
#include <utility>

namespace broadside::crew {
namespace {

using Manoeuvre = Breakout::Manoeuvre;

constexpr HelmOrder ahead{Telegraph::full, 0};
constexpr HelmOrder ahead_port{Telegraph::full, -full_rudder};
constexpr HelmOrder ahead_starboard{Telegraph::full, full_rudder};
constexpr HelmOrder tight_port{Telegraph::half, -full_rudder};
constexpr HelmOrder tight_starboard{Telegraph::half, full_rudder};
constexpr HelmOrder back{Telegraph::astern, 0};
constexpr HelmOrder back_port{Telegraph::astern, -full_rudder};
constexpr HelmOrder back_starboard{Telegraph::astern, full_rudder};

constexpr std::array manoeuvres{
    Manoeuvre{ahead, 0, ahead},           Manoeuvre{back, 0, back},
    Manoeuvre{ahead_port, 130, ahead},    Manoeuvre{ahead_starboard, 130, ahead},
    Manoeuvre{back_port, 25, back},       Manoeuvre{back_starboard, 25, back},
    Manoeuvre{ahead_port, 25, ahead},     Manoeuvre{ahead_starboard, 25, ahead},
    Manoeuvre{ahead_port, 65, ahead},     Manoeuvre{ahead_starboard, 65, ahead},
    Manoeuvre{back_port, 70, back},       Manoeuvre{back_starboard, 70, back},
    Manoeuvre{tight_port, 100, ahead},    Manoeuvre{tight_starboard, 100, ahead},
    Manoeuvre{back_port, 45, ahead_port}, Manoeuvre{back_starboard, 45, ahead_starboard},
};

constexpr std::size_t rehearsals_a_tick = 2;
constexpr Tick rehearsal_time = 200;
constexpr Tick fix_period = 10;
constexpr Distance crawl = pixels(1); ///< Between fixes.
/// A new manoeuvre must save this long, to be worth losing way for.
constexpr Tick change_cost = 12;

/// The longest that the ship would stay within its own length of one place, and a little more if it ends badly placed.
Tick rehearse(const Aboard& aboard, Helm helm, Wake wake, Manoeuvre manoeuvre, Tick enough) {
    world::Ship ship = aboard.ship;
    const Aboard rehearsal{aboard.setup, aboard.world, aboard.id, ship};
    Wake::Fix oldest;
    Vec last_fix = ship.pose.position;
    Vec last_move;
    Tick lingered = 0;
    Tick longest = 0;
    for (Tick age = 1; age <= rehearsal_time && longest < enough; ++age) {
        helm.take_orders(aboard.rules, manoeuvre.next().controls(helm.telegraph(), age));
        ship.pose = helm.sail(rehearsal);
        if (age % fix_period == 0) {
            last_move = ship.pose.position - std::exchange(last_fix, ship.pose.position);
            oldest = wake.add({ship.pose.position, aboard.world.tick + age}, aboard.hull.length);
            lingered = aboard.world.tick + age - oldest.tick;
            longest = std::max(longest, lingered);
        }
    }
    const Speed speed = std::max(world::rough_length(last_move), 1);
    const auto made_good = static_cast<Distance>(dot(ship.pose.position - oldest.position, last_move) / speed);
    const Distance to_go = speed < crawl ? 2 * aboard.hull.length : std::max(aboard.hull.length - made_good, 0);
    const Tick in_the_end = lingered + to_go * fix_period / std::max(speed, crawl);
    return std::max(longest, in_the_end) + in_the_end / 4 + (helm.aground() ? change_cost : 0);
}

} // namespace

void Breakout::reconsider() {
    to_rehearse_ = to_rehearse_.value_or(0);
}

std::optional<HelmOrder> Breakout::advance(const Aboard& aboard, const world::Readout& readout, const Wake& wake) {
    const Helm helm(readout.telegraph, readout.rudder);
    if (to_rehearse_ == 0) {
        constexpr Tick never = std::numeric_limits<Tick>::max();
        least_lingering_ = in_hand_ ? rehearse(aboard, helm, wake, *in_hand_, never) - change_cost : never;
    }
    for (std::size_t i = 0; i < rehearsals_a_tick && to_rehearse_; ++i) {
        const Manoeuvre& manoeuvre = manoeuvres[(*to_rehearse_)++];
        const Tick lingering = rehearse(aboard, helm, wake, manoeuvre, least_lingering_);
        if (lingering < least_lingering_) {
            in_hand_ = manoeuvre;
            least_lingering_ = lingering;
        }
        if (to_rehearse_ == manoeuvres.size()) {
            to_rehearse_.reset();
        }
    }
    return in_hand_ ? std::optional(in_hand_->next()) : std::nullopt;
}

} // namespace broadside::crew
