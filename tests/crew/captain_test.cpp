#include "voyage.hpp"

TEST_CASE("GOODBYE follows a confirmed sinking, once") {
    Voyage voyage = abeam(destroyers(3));
    const World before = voyage.now;
    voyage.now.ship(one).state = ShipState::sunk;
    wire::PlayMessages unconfirmed;
    voyage.captain.act(voyage.setup, voyage.now, before, {}, unconfirmed);
    CHECK(unconfirmed.empty());
    voyage.hold({.guns = true}, seconds(1));
    CHECK(voyage.all_sent<wire::Goodbye>().size() == 1);
    CHECK(voyage.now.doubts.ignored == 0);
}

TEST_CASE("a new captain waits for its takeover to be confirmed, and carries on at the ship's speed") {
    Voyage voyage = alone();
    const World stale = voyage.now;
    voyage.hold({.ahead = true}, seconds(3));
    const Speed before = voyage.speed();
    voyage.captain = crew::Captain(one);
    wire::PlayMessages early;
    voyage.captain.act(voyage.setup, voyage.now, stale, {.guns = true}, early);
    CHECK(early.empty());
    voyage.tick({});
    CHECK(voyage.speed() >= before - 2);
}
