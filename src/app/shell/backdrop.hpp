#pragma once

#include "match/local_match.hpp"
#include "view/battle_view.hpp"

namespace broadside::app {

/// The bot battle behind the title and the menus.
class Backdrop {
public:
    /// Joins a battle that is already under way.
    Backdrop(std::uint64_t seed, sea::Biome biome);

    void tick();
    void draw(const view::Canvas& canvas, float blend);

    /// The round is over, and another sea should take this one's place.
    [[nodiscard]] bool spent() const { return match_.shown().round > 1 || match_.shown().finished(); }

private:
    match::LocalMatch match_;
    view::BattleView view_;
};

} // namespace broadside::app
