#include "staged.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"
#include "view/hud/wording.hpp"

#include <set>

namespace broadside::view {

TEST_CASE("a captain is told who sank them, and how") {
    Staged battle(sea::Size::small, world::Mode::deathmatch);
    std::set<std::string> reasons;
    for (std::size_t cause = 0; cause < world::cause_count; ++cause) {
        for (const ShipId by : {ShipId::none, ShipId::two}) {
            battle.sink(ShipId::one, static_cast<world::Cause>(cause), by);
            const std::string reason = why_sunk(battle.setup, battle.world, ShipId::one).headline;
            CHECK(reasons.insert(reason).second);
            CHECK(reason.starts_with("Bo ") == (by == ShipId::two));
        }
    }
    battle.sink(ShipId::one, world::Cause::torpedo, ShipId::three);
    battle.world.ship(ShipId::one).respawn_in = 61;
    const Notice notice = why_sunk(battle.setup, battle.world, ShipId::one);
    CHECK(notice.headline == "Ship 3 torpedoed you");
    CHECK(notice.detail == "New ship in 2");
    battle.world.phase = world::Phase::finished;
    CHECK(why_sunk(battle.setup, battle.world, ShipId::one).detail.empty());
}

TEST_CASE("the reticle says why the guns are silent") {
    CHECK(why_no_shot({.aim = world::Aim::out_of_range}) == "Too far");
    CHECK(why_no_shot({.aim = world::Aim::clear}) == "No gun bears");
    CHECK(why_no_shot({.aim = world::Aim::clear, .bearing = {false, true}}).empty());
}

TEST_CASE("in a melee, labels glide clear of the ships and of each other") {
    Staged battle(testing::open_sea());
    battle.put(ShipId::one, {400, 240}, 90);
    battle.put(ShipId::two, {400, 214}, 90);
    battle.put(ShipId::three, {400, 266}, 270);
    battle.put(ShipId::four, {450, 240}, 0);
    const auto place = [&](ShipId ship, Label label) {
        return battle.labels.place({screen}, battle.moment(), ship, label,
                                   label == Label::badge ? badge_size : Point{28, 11});
    };
    battle.run(1);
    for (int tick = 0; tick < 40; ++tick) {
        const Point before = place(ShipId::one, Label::badge).centre();
        battle.run(1);
        CHECK(length(spot_of(place(ShipId::one, Label::badge).centre() - before)) < 16);
    }
    FixedList<Rect, 3 * wire::max_ships> taken;
    for (const ShipId ship : wire::all_ships) {
        taken.push_back(box_round({screen}, battle.moment(), ship).grown(-3));
    }
    const auto take = [&](Rect area) {
        CHECK_FALSE(overlaps_any(area, taken));
        taken.push_back(area);
    };
    for (const ShipId ship : wire::all_ships) {
        take(place(ship, Label::badge));
    }
    for (const ShipId ship : {ShipId::two, ShipId::three, ShipId::four}) {
        take(place(ship, Label::words));
    }
}

TEST_CASE("a label stays in its pane, off the plates and off its own ship") {
    Staged battle(testing::open_sea());
    const std::array plates{Rect{2, 314, 262, 44}};
    const Pane pane{.area = screen, .plates = plates};
    battle.put(ShipId::one, GENERATE(Point{300, 36}, Point{12, 36}, Point{630, 350}, Point{100, 300}));
    battle.run(1);
    for (const Label label : {Label::badge, Label::words}) {
        const Rect area = battle.labels.place(pane, battle.moment(), ShipId::one, label, {30, 17});
        CHECK(below_top_row(pane).holds(area));
        CHECK_FALSE(overlaps_any(area, plates));
        CHECK_FALSE(overlap(area, box_round(pane, battle.moment(), ShipId::one)));
    }
}

} // namespace broadside::view
