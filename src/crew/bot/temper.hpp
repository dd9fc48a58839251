#pragma once

#include "crew/handling.hpp"

namespace broadside::crew {

/// What sets one skill of bot apart from another. It is habits only: every ship obeys the same rules.
struct Temper {
    Telegraph cruising = Telegraph::full;
    /// How long it takes to notice a torpedo.
    Tick torpedo_blindness = 0;
    /// The longest that it leaves loaded guns idle.
    Tick hesitation = 0;
    /// How long it waits after one torpedo before it spends another.
    Tick torpedo_patience = 0;
    /// It holds its fire below this hit chance.
    Percent least_chance = 0;
    /// How much of a target's motion it allows for when it aims a torpedo.
    Percent torpedo_lead = 0;
    /// The range at which it launches one, as a share of its guns'. The nearer, the harder to dodge.
    Percent torpedo_reach = 0;
    /// How far out of its way it will go for a crate.
    Distance crate_reach = 0;
    /// It crosses the T, turns its fresh side to the enemy, takes cover, and slows to save a burning magazine.
    bool tactician = false;
};

constexpr Temper temper_of(world::Skill skill) {
    switch (skill) {
    case world::Skill::easy:
        return {.cruising = Telegraph::half,
                .torpedo_blindness = wire::seconds(10),
                .hesitation = wire::seconds(7),
                .torpedo_patience = wire::seconds(16),
                .torpedo_lead = 0,
                .torpedo_reach = 190,
                .crate_reach = pixels(50)};
    case world::Skill::normal:
        return {.torpedo_blindness = 50,
                .hesitation = wire::seconds(5) / 2,
                .torpedo_patience = wire::seconds(10),
                .torpedo_lead = 60,
                .torpedo_reach = 165,
                .crate_reach = pixels(90)};
    case world::Skill::hard: break;
    }
    return {.torpedo_blindness = 10,
            .torpedo_patience = wire::seconds(6),
            .least_chance = 26,
            .torpedo_lead = 100,
            .torpedo_reach = 150,
            .crate_reach = pixels(150),
            .tactician = true};
}

} // namespace broadside::crew
