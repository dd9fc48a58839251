#include "world/seamanship.hpp"
#include "world/systems/systems.hpp"

#include <utility>

// The world believes a message only as far as the rules allow.

namespace broadside::world {
namespace {

/// A turn rate is the mean of about this many ticks.
constexpr Turn turn_smoothing = 4;

class Orders {
public:
    explicit Orders(const Context& context) : context_(context), world_(context.world) {
        for (Ship& ship : world_.ships) {
            ship.velocity = {};
            ship.turn_rate = ship.turn_rate * (turn_smoothing - 1) / turn_smoothing;
        }
    }

    void operator()(const wire::Update& update) {
        if (!heeded(update.ship, world_.under_way())) {
            return;
        }
        if (std::exchange(moved_[wire::index_of(update.ship)], true)) {
            ++world_.doubts.refused;
            return;
        }
        Ship& ship = world_.ship(update.ship);
        const Pose claimed = pose_in(update);
        const Distance limit = longest_move(context_.rules, context_.setup.seat(update.ship).ship_class);
        ship.velocity = claimed.position - ship.pose.position;
        if (!within(ship.velocity, {}, limit)) {
            ship.velocity = with_length(ship.velocity, limit);
            ++world_.doubts.clamped;
        }
        ship.turn_rate += (claimed.heading - ship.pose.heading) / turn_smoothing;
        ship.pose = {ship.pose.position + ship.velocity, claimed.heading};
    }

    void operator()(const wire::Fire& order) {
        if (heeded(order.ship, in_battle())) {
            fire(context_, order);
        }
    }

    void operator()(const wire::Lock& lock) {
        if (heeded(lock.ship, true)) {
            world_.ship(lock.ship).lock = lock.target;
        }
    }

    void operator()(const wire::Use& use) {
        if (heeded(use.ship, in_battle() && world_.ship(use.ship).held != Pickup::none)) {
            use_pickup(context_, use.ship);
        }
    }

    void operator()(const wire::Goodbye& goodbye) {
        Ship& ship = world_.ship(goodbye.ship);
        if (ship.state != ShipState::sunk) {
            if (!heeded(goodbye.ship, in_battle() && !world_.provisional)) {
                return;
            }
            sink(context_, goodbye.ship, ShipId::none, Cause::scuttled);
        }
        ship.state = ShipState::gone;
        ship.respawn_in = context_.setup.mode == Mode::last_afloat ? 0 : context_.rules.respawn_delay;
    }

    void operator()(const wire::Cut& cut) { set_present(cut.peer, false); }
    void operator()(const wire::Join& join) { set_present(join.peer, true); }

private:
    [[nodiscard]] bool in_battle() const { return world_.phase == Phase::battle; }

    /// Counts the message if it is not heeded. A captain who acts on a prediction can honestly be untimely.
    bool heeded(ShipId ship, bool timely) {
        if (!context_.setup.has(ship)) {
            ++world_.doubts.refused;
            return false;
        }
        if (!timely || !world_.ship(ship).afloat()) {
            ++world_.doubts.ignored;
            return false;
        }
        return true;
    }

    void set_present(wire::PeerId peer, bool present) {
        for (const ShipId ship : context_.setup.ships()) {
            if (const Seat& seat = context_.setup.seat(ship); seat.peer == peer) {
                world_.record(ship).person = present && !seat.bot;
            }
        }
    }

    const Context& context_;
    World& world_;
    std::array<bool, wire::max_ships> moved_{};
};

} // namespace

void obey(const Context& context, wire::TickMessages messages) {
    Orders orders(context);
    // Every ship moves before any fires. Otherwise a shot would find the ships of later seats lying still.
    for (const wire::PlayMessage& message : messages) {
        if (const auto* update = std::get_if<wire::Update>(&message)) {
            orders(*update);
        }
    }
    for (const wire::PlayMessage& message : messages) {
        if (!std::holds_alternative<wire::Update>(message)) {
            std::visit(orders, message);
        }
    }
}

} // namespace broadside::world
