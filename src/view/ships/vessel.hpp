#pragma once

#include "view/ships/ship_art.hpp"
#include "view/ships/wake.hpp"
#include "world/events.hpp"
#include "world/setup.hpp"

namespace broadside::view {

/// How long a sunk ship takes to go under.
inline constexpr wire::Tick sinking_ticks = 150;

/// Where a ship is drawn, which is a smoothed form of where the world has her.
struct Stance {
    Spot position;
    float heading = 0; ///< Radians, which do not wrap, so that they can be blended.
    float roll = 0;
    float speed = 0;
    std::array<float, world::max_turrets> bearings{};

    /// The place that is `on_deck.x` pixels ahead of amidships and `on_deck.y` to starboard.
    [[nodiscard]] Spot place(Spot on_deck) const {
        const Spot ahead = direction(heading);
        return position + ahead * on_deck.x + starboard_of(ahead) * on_deck.y;
    }
    [[nodiscard]] Passage passage() const { return {position, direction(heading), speed}; }
};

/// Where a hull lies against land.
struct Shore {
    Cell cell;
    Spot point;
    Spot seaward;    ///< A unit step.
    float shock = 0; ///< On the tick that she strikes, her speed toward it, in pixels a tick.
};

/// What the picture remembers about one ship from tick to tick.
class Vessel {
public:
    void observe(const world::Ship& ship, wire::Tick tick);

    /// Follows `observe`, with the land that she is against, if any.
    void touch(const std::optional<Shore>& shore, wire::Tick tick);

    /// Takes note of an event whose `ship` is this one.
    void feel(const world::Event& event, wire::Tick tick);

    /// Between the last two ticks observed.
    [[nodiscard]] Stance stance(float blend = 1) const;

    [[nodiscard]] const Wake& wake() const { return wake_; }
    [[nodiscard]] const std::optional<Shore>& shore() const { return shore_; }
    /// Her hull as it was before the latest hits, which runs down to what is left.
    [[nodiscard]] world::Damage recent_hull() const { return recent_hull_; }
    /// What was in the crate that she has just taken, if she has.
    [[nodiscard]] world::Pickup prize() const { return prize_; }
    /// 0 while she is afloat, and 1 on the tick that she is first seen to be sunk.
    [[nodiscard]] wire::Tick ticks_wrecked() const { return ticks_wrecked_; }
    [[nodiscard]] float since_placed(float now) const { return now - static_cast<float>(placed_); }
    [[nodiscard]] float since_hit(float now) const { return now - static_cast<float>(hit_); }
    [[nodiscard]] float since_fired(std::size_t turret, float now) const {
        return now - static_cast<float>(fired_[turret]);
    }

private:
    static constexpr wire::Tick long_ago = -10'000;

    void place(const world::Ship& ship, wire::Tick tick);
    void sail(const world::Ship& ship);
    void rock(const world::Ship& ship);

    Stance before_;
    Stance latest_;
    std::int32_t life_ = -1;
    Spot truth_;      ///< Where the world had her on the last tick.
    Spot correction_; ///< What is left to hide of jumps in the prediction.
    float roll_rate_ = 0;
    wire::Tick ticks_wrecked_ = 0;
    Wake wake_;
    wire::Tick placed_ = long_ago;
    wire::Tick hit_ = long_ago;
    wire::Tick struck_ = long_ago;
    wire::Tick prize_taken_ = long_ago;
    world::Pickup prize_ = world::Pickup::none;
    wire::Tick hull_fell_ = long_ago;
    world::Damage hull_ = 0;
    world::Damage recent_hull_ = 0;
    std::optional<Shore> shore_;
    std::array<wire::Tick, world::max_turrets> fired_{long_ago, long_ago, long_ago};
};

} // namespace broadside::view
