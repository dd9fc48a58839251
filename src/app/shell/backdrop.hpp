#pragma once

#include "match/local_match.hpp"
#include "view/battle_view.hpp"

namespace broadside::app {

/// The bot battle behind the title and the menus.
class Backdrop {
public:
    /// Joins a battle that is already under way.
    explicit Backdrop(std::uint64_t seed);

    void tick();
    void draw(const view::Canvas& canvas, float blend);

    /// The match is over, and another should take its place.
    [[nodiscard]] bool spent() const { return match_.shown().finished(); }

private:
    match::LocalMatch match_;
    view::BattleView view_;
};

} // namespace broadside::app
