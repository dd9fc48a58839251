#pragma once

#include "wire/ids.hpp"
#include "wire/message.hpp"

// The messages that the log holds and the world obeys.

namespace broadside::wire {

/// Where a ship is.
struct Update {
    static constexpr std::uint8_t type = 21;
    static constexpr std::string_view name = "UPDATE";

    ShipId ship{};
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint8_t heading = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.ship, ShipId::one, ShipId::four);
        io.field(self.x);
        io.field(self.y);
        io.field(self.heading);
    }
    friend bool operator==(const Update&, const Update&) = default;
};

enum class Munition : std::uint8_t { shell = 0, torpedo = 1 };

/// One projectile's launch: all that is ever sent about it.
struct Fire {
    static constexpr std::uint8_t type = 25;
    static constexpr std::string_view name = "FIRE";

    ShipId ship{};
    Munition munition{};
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::int8_t dx = 0;
    std::int8_t dy = 0;
    std::uint8_t speed = 0;
    ShipId target{};
    std::uint8_t hit_chance = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.ship, ShipId::one, ShipId::four);
        io.field(self.munition, Munition::shell, Munition::torpedo);
        io.field(self.x);
        io.field(self.y);
        io.field(self.dx);
        io.field(self.dy);
        io.field(self.speed);
        io.field(self.target, ShipId::none, ShipId::four);
        io.field(self.hit_chance, 0, 100);
    }
    friend bool operator==(const Fire&, const Fire&) = default;
};

/// A ship is out of play: its sinking is confirmed, or its player quit.
struct Goodbye {
    static constexpr std::uint8_t type = 22;
    static constexpr std::string_view name = "GOODBYE";

    ShipId ship{};

    static void layout(auto& io, auto& self) { io.field(self.ship, ShipId::one, ShipId::four); }
    friend bool operator==(const Goodbye&, const Goodbye&) = default;
};

/// A ship's turrets follow another target, or none.
struct Lock {
    static constexpr std::uint8_t type = 26;
    static constexpr std::string_view name = "LOCK";

    ShipId ship{};
    ShipId target{};

    static void layout(auto& io, auto& self) {
        io.field(self.ship, ShipId::one, ShipId::four);
        io.field(self.target, ShipId::none, ShipId::four);
    }
    friend bool operator==(const Lock&, const Lock&) = default;
};

/// A ship uses the pickup that it holds.
struct Use {
    static constexpr std::uint8_t type = 27;
    static constexpr std::string_view name = "USE";

    ShipId ship{};

    static void layout(auto& io, auto& self) { io.field(self.ship, ShipId::one, ShipId::four); }
    friend bool operator==(const Use&, const Use&) = default;
};

/// A peer's stream has ended, and bots steer its ships.
struct Cut {
    static constexpr std::uint8_t type = 28;
    static constexpr std::string_view name = "CUT";

    PeerId peer{};

    static void layout(auto& io, auto& self) { io.field(self.peer, PeerId::first, PeerId::last); }
    friend bool operator==(const Cut&, const Cut&) = default;
};

/// A peer that was cut comes back for its ships.
struct Join {
    static constexpr std::uint8_t type = 29;
    static constexpr std::string_view name = "JOIN";

    PeerId peer{};
    std::uint8_t incarnation = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.peer, PeerId::first, PeerId::last);
        io.field(self.incarnation);
    }
    friend bool operator==(const Join&, const Join&) = default;
};

using PlayMessage = std::variant<Update, Fire, Goodbye, Lock, Use, Cut, Join>;
using PlayMessages = std::vector<PlayMessage>;
using TickMessages = std::span<const PlayMessage>;

} // namespace broadside::wire
