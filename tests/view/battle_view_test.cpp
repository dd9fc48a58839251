#include "staged.hpp"
#include "support/catch.hpp"

namespace broadside::view {

using world::EventKind;

TEST_CASE("every arrangement covers the whole screen, whatever has just happened") {
    Staged battle(GENERATE(sea::Size::small, sea::Size::medium), GENERATE(from_range(world::all_modes)));
    world::Events events;
    for (int kind = 0; kind <= static_cast<int>(EventKind::pickup_used); ++kind) {
        events.push_back({.kind = static_cast<EventKind>(kind),
                          .ship = ShipId::four,
                          .by = ShipId::three,
                          .pickup = world::Pickup::mines,
                          .position = battle.world.ship(ShipId::one).pose.position,
                          .tick = battle.world.tick});
    }
    battle.sink(ShipId::four, world::Cause::shell, ShipId::three);
    battle.run(20, events);
    for (std::size_t players = 0; players <= couch.size(); ++players) {
        const Image image = battle.picture(frame_for(players));
        CHECK(std::all_of(image.pixels().begin(), image.pixels().end(),
                          [](Colour colour) { return static_cast<std::size_t>(colour) < colour_count; }));
    }
}

TEST_CASE("panes that share their water show what each would have drawn alone") {
    Staged battle(sea::Size::medium);
    battle.world.ship(ShipId::two).pose.position = battle.world.ship(ShipId::one).pose.position + Vec{pixels(70), 0};
    battle.run(1);
    Frame frame = frame_for(4);
    frame.hud = false;
    const Image together = battle.picture(frame);
    Image apart(screen.width, screen.height);
    for (const int top : {0, 90, 270}) {
        battle.view.draw(Canvas(apart).clipped({0, top, screen.width, top == 90 ? 180 : 90}), frame);
    }
    CHECK(apart == together);
}

TEST_CASE("shake and flash can each be turned off") {
    Staged battle(sea::Size::medium);
    Frame frame = frame_for(1);
    const Vec position = battle.world.ship(ShipId::one).pose.position;
    battle.picture(frame);
    const Vec steady = battle.view.centre();
    battle.run(1,
               {{.kind = EventKind::hit, .ship = ShipId::one, .cause = world::Cause::torpedo, .position = position}});

    battle.picture(frame);
    CHECK(battle.view.centre() != steady);
    frame.shake = false;
    const Image flashing = battle.picture(frame);
    CHECK(battle.view.centre() == steady);
    frame.flash = false;
    CHECK(flashing.at({0, 100}) == Colour::red);
    CHECK(battle.picture(frame).at({0, 100}) != Colour::red);
}

TEST_CASE("half a second after a torpedo, neither smoke nor spray hides the ship") {
    Staged battle(sea::Size::medium);
    const Frame frame{.watch = {.follow = ShipId::one}, .hud = false, .pennants = false, .shake = false};
    const auto deck_showing = [&] {
        const Image image = battle.picture(frame);
        const Image ship = cropped(image, box_round(battle.pane_of_one(), battle.moment(), ShipId::one));
        return std::count(ship.pixels().begin(), ship.pixels().end(), Colour::gold);
    };
    const auto before = deck_showing();
    const Vec position = battle.world.ship(ShipId::one).pose.position;
    battle.run(1,
               {{.kind = EventKind::hit, .ship = ShipId::one, .cause = world::Cause::torpedo, .position = position}});
    battle.run(30);
    CHECK(before > 30);
    CHECK(deck_showing() > before * 3 / 4);
}

TEST_CASE("edge markers keep out from under the caller's prompts") {
    Staged battle(sea::Size::medium);
    battle.put(ShipId::one, {640, 360});
    battle.put(ShipId::four, {1200, 360});
    battle.run(1);
    const std::array prompts{Rect{590, 150, 50, 60}};
    const auto marker_under_prompt = [&](const Frame& frame) {
        const Image under = cropped(battle.picture(frame), prompts[0]);
        return std::count(under.pixels().begin(), under.pixels().end(), Colour::violet) > 0;
    };
    Frame frame = frame_for(1);
    CHECK(marker_under_prompt(frame));
    frame.prompts = prompts;
    CHECK_FALSE(marker_under_prompt(frame));
}

TEST_CASE("the kill feed keeps out from under the caller's prompts") {
    Staged battle(sea::Size::small);
    battle.run(1, {{.kind = EventKind::storm_began}});
    const std::array prompts{Rect{250, 338, 140, 19}};
    const auto news_in = [&](const Frame& frame, Rect area) {
        const Image part = cropped(battle.picture(frame), area);
        return std::count(part.pixels().begin(), part.pixels().end(), Colour::flame) > 0;
    };
    Frame frame = frame_for(1);
    CHECK(news_in(frame, prompts[0]));
    frame.prompts = prompts;
    CHECK_FALSE(news_in(frame, prompts[0]));
    CHECK(news_in(frame, {250, 319, 140, 19}));
}

TEST_CASE("a seek leaves nothing behind") {
    Staged battle(sea::Size::small);
    const world::World earlier = battle.world;
    const Image clean = battle.picture();
    battle.run(10, {{.kind = EventKind::magazine_blew, .position = battle.setup.chart->extent() / 2}});
    battle.view.reset();
    battle.view.observe(earlier, {});
    CHECK(battle.picture() == clean);
}

} // namespace broadside::view
