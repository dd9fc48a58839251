#pragma once

#include "match/lan_game.hpp"

#include <functional>

namespace broadside::testing {

/// Whole LAN games, with their ships and bots, on a network and a clock that exist only in memory.
class LanParty {
public:
    struct Guest {
        std::unique_ptr<match::LanGame> game;
        std::vector<wire::Packet> inbox;
        bool awake = true;
    };

    std::vector<Guest> guests;
    std::function<bool(std::size_t from, std::size_t to, wire::Bytes&)> carries = [](auto, auto, auto&) {
        return true;
    };
    std::function<void(std::size_t guest, const match::LanGame&)> after_tick = [](auto, const auto&) {};

    /// The first guest is player one, and starts the match once `start_at` people are seated.
    match::LanGame& add(const match::Plan& plan, std::size_t start_at, bool watch = false) {
        const std::size_t index = guests.size();
        const match::LanOptions options{
            .node = {.seed = index + 1,
                     .network = {{{address_of(index).host, subnet_mask}}},
                     .host = index == 0,
                     .watch = watch,
                     .start_at = start_at},
            .people = {{"Guest " + std::to_string(index + 1), world::all_classes[index % world::all_classes.size()]}},
            .plan = plan,
            .autopilot = world::Skill::hard,
        };
        return *guests.emplace_back(Guest{std::make_unique<match::LanGame>(options)}).game;
    }

    match::LanGame& operator[](std::size_t guest) { return *guests[guest].game; }

    /// Each guest runs sixty frames a second.
    void run(wire::Tick frames) {
        for (; frames > 0; --frames) {
            for (std::size_t guest = 0; guest < guests.size(); ++guest) {
                run_frame(guest, now_ + static_cast<session::Microseconds>(guest) * stagger);
            }
            now_ += frame;
        }
    }

    /// False if it has not come true within a minute.
    bool run_until(const std::function<bool()>& done) {
        for (wire::Tick left = wire::seconds(60); left > 0 && !done(); --left) {
            run(1);
        }
        return done();
    }

    bool run_to_end() {
        return run_until([&] {
            return std::all_of(guests.begin(), guests.end(), [](const Guest& guest) {
                return !guest.awake || (guest.game->node().settled() && guest.game->shown().finished());
            });
        });
    }

private:
    static constexpr wire::Host subnet_mask = 0xffffff00;
    static constexpr session::Microseconds frame = 16'667;
    static constexpr session::Microseconds stagger = 3'000;

    static wire::Address address_of(std::size_t guest) {
        return {static_cast<wire::Host>(0x0a000001 + guest), wire::default_port};
    }

    void run_frame(std::size_t index, session::Microseconds now) {
        Guest& guest = guests[index];
        const std::vector<wire::Packet> received = std::exchange(guest.inbox, {});
        if (!guest.awake) {
            return;
        }
        guest.game->receive(now, received);
        while (guest.game->due()) {
            guest.game->advance({});
            after_tick(index, *guest.game);
        }
        for (const wire::Packet& packet : guest.game->flush()) {
            deliver(index, packet);
        }
    }

    void deliver(std::size_t from, const wire::Packet& packet) {
        for (std::size_t to = 0; to < guests.size(); ++to) {
            const wire::Address address = address_of(to);
            const wire::Address broadcast{address.host | ~subnet_mask, address.port};
            wire::Bytes bytes = packet.bytes;
            if ((packet.address == address || packet.address == broadcast) && carries(from, to, bytes)) {
                guests[to].inbox.push_back({address_of(from), bytes});
            }
        }
    }

    session::Microseconds now_ = 0;
};

} // namespace broadside::testing
