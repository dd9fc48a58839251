#pragma once

#include "support/arena.hpp"

#include <stdexcept>

namespace broadside::testing {

/// Reads any bytes as a match with strange rules and stranger captains, and plays it.
/// Random messages seldom come near a mount or a foe, so most bytes stand for orders that are nearly honest.
class WildMatch {
public:
    explicit WildMatch(wire::ByteView bytes) : in_(bytes), arena_(read_setup()) {
        for (const wire::ShipId ship : arena_.setup.ships()) {
            arena_.put(ship, 300 + 30 * static_cast<std::int32_t>(ship), 300, 90);
        }
        while (in_.ok()) {
            wire::PlayMessages messages;
            for (std::size_t left = below(4); left > 0; --left) {
                read_order(messages);
            }
            arena_.send(messages);
            arena_.run(static_cast<wire::Tick>(below(12)));
        }
    }

    [[nodiscard]] const Arena& arena() const { return arena_; }

private:
    std::size_t below(std::size_t limit) { return in_.read<std::uint8_t>() % limit; }

    world::Setup read_setup() {
        static const std::shared_ptr<const sea::Chart> chart =
            open_sea({{{{36, 30}, 12, 2}, '#'}, {{{58, 34}, 3, 6}, '*'}, {{{44, 46}, 1, 1}, '@'}});
        world::Setup setup = destroyers(1 + below(wire::max_ships));
        setup.chart = chart;
        setup.mode = world::all_modes[below(world::all_modes.size())];
        setup.teams = below(2) == 1;
        for (world::Seat& seat : setup.seats) {
            seat.ship_class = world::all_classes[below(world::all_classes.size())];
        }
        setup.rules = world::default_rules();
        setup.rules.crate_period = 20;
        for (std::size_t left = below(48); left > 0; --left) {
            bend_a_rule(setup.rules);
        }
        setup.rules.first_countdown = 1;
        return setup;
    }

    /// Sets one rule as near to a drawn extreme as its range allows, going by what `read_rules` accepts.
    void bend_a_rule(world::Rules& rules) {
        constexpr std::size_t count_bytes = 2;
        constexpr std::size_t tag_bytes = 2;
        constexpr std::size_t entry_bytes = 6;
        constexpr std::array ladder{36'000, 32'768, 32'000, 16'384, 10'000, 1000, 255, 250, 100, 30, 9, 1, 0};
        wire::Bytes bytes;
        wire::Writer out(bytes);
        write_rules(out, rules);
        const std::size_t place = count_bytes + below(bytes.size() / entry_bytes) * entry_bytes + tag_bytes;
        const bool highest = below(2) == 0;
        for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
            const std::int32_t value = ladder[highest ? rung : ladder.size() - 1 - rung];
            for (std::size_t i = 0; i < sizeof value; ++i) {
                bytes[place + i] = static_cast<std::uint8_t>(value >> (8 * i));
            }
            try {
                wire::Reader bent(bytes);
                rules = world::read_rules(bent);
                return;
            } catch (const std::runtime_error&) {
                continue;
            }
        }
    }

    void read_order(wire::PlayMessages& messages) {
        const wire::ShipId ship = wire::ship_at(below(arena_.setup.seats.size()));
        const wire::ShipId other = wire::ship_at(below(wire::max_ships));
        const Vec there = arena_.now.ship(other).pose.position;
        switch (below(16)) {
        case 0: read_any_message(messages); break;
        case 1: messages.emplace_back(wire::Use{ship}); break;
        case 2: messages.emplace_back(wire::Lock{ship, other}); break;
        case 3: messages.emplace_back(arena_.torpedo(ship)); break;
        case 4:
        case 5:
        case 6: {
            wire::Fire order = arena_.shell(ship, there, below(arena_.setup.hull(ship).turrets.size()));
            order.target = other;
            order.hit_chance = static_cast<std::uint8_t>(below(101));
            messages.emplace_back(order);
            break;
        }
        case 7:
            messages.emplace_back(world::update_for(ship, {centre_of(arena_.setup.chart->marks().pickups[0]), {}}));
            break;
        default:
            messages.emplace_back(world::update_for(ship, {there, Angle::from_heading(in_.read<std::uint8_t>())}));
            break;
        }
        if (arena_.now.ship(ship).state == world::ShipState::sunk) {
            messages.emplace_back(wire::Goodbye{ship});
        }
    }

    void read_any_message(wire::PlayMessages& messages) {
        constexpr std::size_t longest_body = 11;
        const auto type =
            static_cast<std::uint8_t>(wire::Update::type + below(wire::Join::type - wire::Update::type + 1));
        wire::Reader body(in_.bytes(longest_body));
        wire::PlayMessage message;
        wire::read_body(body, type, message);
        if (body.ok()) {
            messages.push_back(message);
        }
    }

    wire::Reader in_;
    Arena arena_;
};

/// What must hold of any world.
inline bool is_sound(const Arena& arena) {
    return std::all_of(arena.setup.ships().begin(), arena.setup.ships().end(), [&](wire::ShipId id) {
        const world::Ship& ship = arena.now.ship(id);
        const Vec at = ship.pose.position;
        return (ship.hull > 0) == ship.afloat() && arena.lost(id) >= 0 && ship.torpedoes >= 0 &&
               std::min(at.x, at.y) >= 0 && std::max(at.x, at.y) <= 0xffff &&
               std::all_of(ship.compartments.begin(), ship.compartments.end(),
                           [](world::Compartment c) { return c.damage >= 0 && c.damage <= 100 && c.fire >= 0; });
    });
}

} // namespace broadside::testing
