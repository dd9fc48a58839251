#include "staged.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "view/ships/fleet_art.hpp"

namespace broadside::view {

TEST_CASE("ships move evenly between ticks, and a correction from the network is spread over many") {
    Staged battle(sea::Size::medium);
    world::Ship& ship = battle.world.ship(ShipId::two);
    const auto shown = [&](float blend) { return battle.moment(blend).position(ShipId::two).x; };
    ship.velocity = {pixels(1), 0};
    battle.run(5);
    CHECK(shown(1) == in_pixels(ship.pose.position.x));
    CHECK(shown(0.25F) == shown(1) - 0.75F);

    ship.pose.position.x += pixels(12);
    for (int tick = 0; tick < 30; ++tick) {
        const float before = shown(1);
        battle.run(1);
        CHECK(shown(0) == before);
        CHECK(shown(1) - before < 3);
    }
    CHECK(std::abs(shown(1) - in_pixels(ship.pose.position.x)) < 0.5F);

    ++ship.life;
    ship.pose.position.x += pixels(30);
    battle.run(1);
    CHECK(shown(0) == in_pixels(ship.pose.position.x));
}

TEST_CASE("a ship that runs onto land strikes it once, at her bow") {
    Staged battle(testing::open_sea({{.box = {{40, 10}, 10, 20}, .mark = '.'}}));
    battle.put(ShipId::one, {280, 160}, 90);
    world::Ship& ship = battle.world.ship(ShipId::one);
    int shocks = 0;
    for (int tick = 0; tick < 90; ++tick) {
        ship.velocity = {ship.pose.position.x < pixels(303) ? pixels(1) : 0, 0};
        battle.run(1);
        if (const std::optional<Shore>& shore = battle.fleet[ShipId::one].shore(); shore && shore->shock > 0) {
            ++shocks;
            CHECK(length(shore->point - Spot{320, 160}) < 4);
        }
    }
    CHECK(shocks == 1);
}

TEST_CASE("water laps round a ship at rest, and not round the place where one sank") {
    Staged battle(testing::open_sea());
    battle.put(ShipId::one, {40, 40});
    const Image still(80, 80, Colour::sea_open);
    const auto water = [&] {
        Image image = still;
        draw_wakes(image, battle.moment());
        return image;
    };
    battle.put(ShipId::two, {600, 400});
    battle.put(ShipId::three, {600, 300});
    battle.put(ShipId::four, {600, 200});
    battle.world.ship(ShipId::one).velocity = {};
    battle.run(1);
    CHECK(water() != still);
    battle.sink(ShipId::one, world::Cause::shell, ShipId::two);
    battle.run(sinking_ticks);
    CHECK(water() == still);
}

TEST_CASE("the hull that a hit took is remembered for a moment") {
    Staged battle(sea::Size::small);
    world::Ship& ship = battle.world.ship(ShipId::one);
    const world::Damage whole = ship.hull;
    ship.hull -= 200;
    battle.run(5);
    CHECK(battle.fleet[ShipId::one].recent_hull() == whole);
    battle.run(60);
    CHECK(battle.fleet[ShipId::one].recent_hull() == ship.hull);
}

} // namespace broadside::view
