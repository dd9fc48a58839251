#include "match/prediction.hpp"

#include "world/step.hpp"

#include <algorithm>

namespace broadside::match {
namespace {

/// A silent ship is carried on its course for this long, and then lies still.
constexpr Tick max_carry = wire::ticks_per_second / 2;

/// A correction can move an event later, so its id is remembered for a while after its tick is confirmed.
constexpr Tick event_memory = wire::seconds(2);

} // namespace

void Prediction::rebuild(const Timeline& timeline, const session::Node& node, Tick tick,
                         const world::Events& confirmed) {
    news_.clear();
    report(confirmed);
    std::erase_if(reported_, [&](const world::Event& event) { return event.tick + event_memory < timeline.ticks(); });

    world_ = timeline.world();
    world_.provisional = true;
    while (world_.tick < tick) {
        extend(timeline, node);
    }
}

void Prediction::extend(const Timeline& timeline, const session::Node& node) {
    messages_.clear();
    node.known(world_.tick, messages_);
    for (const wire::ShipId ship : timeline.setup().ships()) {
        const Tick silence = world_.tick - node.known_until(ship);
        if (silence >= 0 && silence < max_carry) {
            if (const auto update = world::carry_forward(world_, ship)) {
                messages_.emplace_back(*update);
            }
        }
    }
    stepped_.clear();
    world::step(timeline.setup(), world_, messages_, stepped_);
    world_.records = timeline.world().records;
    report(stepped_);
}

void Prediction::report(const world::Events& events) {
    for (const world::Event& event : events) {
        if (std::none_of(reported_.begin(), reported_.end(), [&](const auto& old) { return old.id == event.id; })) {
            reported_.push_back(event);
            news_.push_back(event);
        }
    }
}

} // namespace broadside::match
