#pragma once

#include "crew/bot.hpp"
#include "crew/captain.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

using namespace broadside;
using namespace broadside::world;
using namespace broadside::testing;
using crew::Controls;
using crew::full_rudder;
using wire::seconds;
using enum wire::ShipId;

/// An arena in which a captain has ship one. Every message that the captain sends must be believed.
struct Voyage : Arena {
    crew::Captain captain{one};
    wire::PlayMessages sent;

    using Arena::Arena;

    [[nodiscard]] const Readout& readout() const { return captain.readout(); }
    [[nodiscard]] Vec position() const { return now.ship(one).pose.position; }
    [[nodiscard]] Speed speed() const { return length(now.ship(one).velocity); }

    /// `others` are the other ships' messages for the tick.
    void tick(const Controls& controls, wire::PlayMessages others = {}) {
        const auto first_own = static_cast<std::ptrdiff_t>(others.size());
        captain.act(setup, now, now, controls, others);
        sent.insert(sent.end(), others.begin() + first_own, others.end());
        send(others);
        if (now.doubts.refused + now.doubts.clamped > 0) {
            FAIL("the world doubted a message at tick " << now.tick);
        }
    }

    void hold(const Controls& controls, Tick ticks) {
        for (Tick i = 0; i < ticks; ++i) {
            tick(controls);
        }
    }

    /// Gives the controls to a bot until `done`, and returns whether that came about in time.
    bool bot_achieves(Skill skill, Tick limit, auto done) {
        crew::Bot bot(setup, one, skill);
        for (Tick i = 0; i < limit && !done(); ++i) {
            tick(bot.think(setup, now, captain));
        }
        return done();
    }

    template <class Message>
    [[nodiscard]] std::vector<Message> all_sent() const {
        std::vector<Message> found;
        for (const wire::PlayMessage& message : sent) {
            if (const auto* wanted = std::get_if<Message>(&message)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }
};

/// At rest, and heading east.
inline Voyage alone(ShipClass ship_class = ShipClass::destroyer, std::vector<Patch> patches = {}) {
    Voyage voyage(quiet_setup({ship_class}, std::move(patches)));
    voyage.put(one, 100, 200, 90);
    return voyage;
}

/// Stopped and heading north, with ship two 90 px off the starboard beam and a lock well held.
inline Voyage abeam(Setup setup = destroyers(2)) {
    Voyage voyage(std::move(setup));
    voyage.tick({.astern = true});
    voyage.tick({});
    voyage.tick({.astern = true});
    voyage.put(one, 200, 200);
    voyage.put(two, 290, 200);
    voyage.hold({}, seconds(4));
    return voyage;
}

inline void wreck(Ship& ship, CompartmentKind kind) {
    ship.compartments[compartment_of(kind, Side::port)].damage = 100;
    ship.compartments[compartment_of(kind, Side::starboard)].damage = 100;
}
