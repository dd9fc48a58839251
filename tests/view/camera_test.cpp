#include "staged.hpp"
#include "support/catch.hpp"

namespace broadside::view {

TEST_CASE("a small sea is shared, and a larger one is split so that each player sees their ship") {
    const std::size_t players = GENERATE(1U, 2U, 3U, 4U);
    const Staged small(sea::Size::small);
    CHECK(small.cameras.layout(small.moment(), frame_for(players)).panes.size() == 1);

    Staged battle(sea::Size::medium);
    battle.world.ship(ShipId::one).lock = ShipId::two;
    battle.run(200);
    const Layout layout = battle.cameras.layout(battle.moment(), frame_for(players));
    REQUIRE(layout.panes.size() == players);
    for (const Pane& pane : layout.panes) {
        CHECK(pane.area.grown(-30).contains(pane.on_screen(battle.moment().position(pane.players.front().ship))));
    }
}

TEST_CASE("the camera leans toward the lock, and moves on once its ship has gone under") {
    Staged battle(sea::Size::medium);
    const Vec middle = battle.setup.chart->extent() / 2;
    battle.world.ship(ShipId::one).pose.position = middle;
    battle.world.ship(ShipId::three).pose.position = middle + Vec{pixels(150), 0};
    battle.world.ship(ShipId::one).lock = ShipId::three;
    battle.run(200);
    CHECK(battle.pane_of_one().on_screen(spot_of(middle)).x < screen.width / 2 - 50);

    battle.sink(ShipId::one, world::Cause::torpedo, ShipId::three);
    battle.run(sinking_ticks - 1);
    CHECK(battle.pane_of_one().subject == ShipId::one);
    battle.run(2);
    CHECK(battle.pane_of_one().subject == ShipId::three);
}

TEST_CASE("a ship behind a plate, or in the crack above it, is not in plain view") {
    const std::array plates{Rect{100, 2, 80, 22}, Rect{182, 2, 80, 22}};
    const Pane pane{.area = screen, .plates = plates};
    for (const Spot hidden : {Spot{140, 12}, Spot{140, 0}, Spot{140, -4}, Spot{181, 12}, Spot{-20, 100}}) {
        CHECK_FALSE(pane.shows(hidden));
    }
    CHECK(pane.shows({140, 30}));
    CHECK(pane.shows({-4, 100}));
}

} // namespace broadside::view
