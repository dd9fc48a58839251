#include "input/helm_reading.hpp"

#include "core/fixed_list.hpp"

#include <algorithm>

namespace broadside::input {
namespace {

/// The controls that do an action.
using Reach = FixedList<Control, 3 * places_per_binding>;

/// The whole keyboard includes the keys of both halves that it has no use for, since its player may have joined by one.
Reach reach_of(const Bindings& bindings, Layout layout, Action action) {
    Reach reach;
    for (const Layout from : all_layouts) {
        for (const Control control : bindings.of(from, action)) {
            const auto borrowed = [&] {
                return layout == Layout::keyboard && from != Layout::pad && !bindings.find(layout, control);
            };
            if (control && (from == layout || borrowed())) {
                reach.push_back(control);
            }
        }
    }
    return reach;
}

/// Asks about every control, because asking uses up a press.
bool any_taken(Switches& switches, const Reach& reach, bool (Switches::*take)(Control)) {
    return std::ranges::count_if(reach, [&](Control control) { return (switches.*take)(control); }) > 0;
}

int rudder_toward(Switches& switches, const Reach& reach) {
    int travel = 0;
    for (const Control control : reach) {
        travel = std::max(travel, switches.travel(control));
    }
    const bool tapped = any_taken(switches, reach, &Switches::take_press);
    return travel == 0 && tapped ? crew::full_rudder : travel * crew::full_rudder / full_travel;
}

} // namespace

void read_helm(Switches& switches, const Bindings& bindings, Layout layout, crew::Controls& controls) {
    const auto held = [&](Action action) {
        return any_taken(switches, reach_of(bindings, layout, action), &Switches::take_held);
    };
    const auto pressed = [&](Action action) {
        return any_taken(switches, reach_of(bindings, layout, action), &Switches::take_press);
    };

    controls.ahead |= held(Action::faster);
    controls.astern |= held(Action::slower);
    controls.guns |= held(Action::guns);
    controls.torpedoes |= held(Action::torpedoes);
    controls.use_pickup |= held(Action::pickup);

    const int rudder = rudder_toward(switches, reach_of(bindings, layout, Action::starboard)) -
                       rudder_toward(switches, reach_of(bindings, layout, Action::port));
    controls.rudder = std::clamp(controls.rudder + rudder, -crew::full_rudder, crew::full_rudder);

    if (pressed(Action::next_target)) {
        controls.next_target = 1;
    } else if (pressed(Action::previous_target)) {
        controls.next_target = -1;
    }
    for (const wire::ShipId ship : wire::all_ships) {
        if (pressed(all_actions[static_cast<std::size_t>(Action::target_1) + wire::index_of(ship)])) {
            controls.target = ship;
        }
    }
}

} // namespace broadside::input
