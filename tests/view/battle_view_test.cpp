#include "covered_area.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"
#include "view/battle_view.hpp"
#include "view/camera/cameras.hpp"
#include "view/hud/wording.hpp"
#include "view/ships/portrait.hpp"
#include "world/step.hpp"

#include <numeric>
#include <set>

namespace broadside::view {
namespace {

using world::EventKind;

/// A battle whose world the test moves by hand.
struct Staged {
    explicit Staged(sea::Size size, world::Mode mode = world::Mode::last_afloat)
        : setup{.chart = std::make_shared<const sea::Chart>(sea::generate({.seed = 1, .size = size})),
                .mode = mode,
                .seats = {{"Ada"}, {"Bo"}, {""}, {"李\xFF"}}},
          world(world::initial_world(setup)), view(setup) {
        world.phase = world::Phase::battle;
        world.tick = world.clock = wire::seconds(10);
        run(1);
    }

    [[nodiscard]] Moment moment(float blend = 1) const { return {setup, world, fleet, blend}; }

    void run(int ticks, const world::Events& events = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            ++world.tick;
            for (const ShipId id : setup.ships()) {
                world::Ship& ship = world.ship(id);
                ship.pose.position += ship.velocity;
                fleet[wire::index_of(id)].observe(ship, world.tick);
            }
            cameras.observe(moment(), events);
            view.observe(world, events);
        }
    }

    void sink(ShipId ship, world::Cause cause, ShipId by) {
        world.ship(ship).state = world::ShipState::gone;
        world.ship(ship).sinking = {world.tick, cause, by};
    }

    Image picture(const Frame& frame = {}) {
        Image image(screen.width, screen.height);
        view.draw(image, frame);
        return image;
    }

    world::Setup setup;
    world::World world;
    BattleView view;
    Fleet fleet;
    Cameras cameras;
};

const std::array<Player, 4> couch{{{ShipId::one}, {ShipId::two}, {ShipId::three}, {ShipId::four}}};

Frame frame_for(std::size_t players) {
    return {.players = std::span(couch).first(players)};
}

Image ship_picture(const ShipLook& look) {
    Image image(120, 120);
    draw_ship(image, {60, 60}, look);
    return image;
}

/// How many separate patches of `colours` a picture has.
int patches_of(Image image, const std::set<Colour>& colours) {
    int patches = 0;
    for (int index = 0; index < image.width() * image.height(); ++index) {
        std::vector<Point> open{{index % image.width(), index / image.width()}};
        patches += colours.contains(image.at(open.back())) ? 1 : 0;
        while (!open.empty()) {
            const Point at = open.back();
            open.pop_back();
            if (colours.contains(image.at(at))) {
                Canvas(image).plot(at, Colour::clear);
                open.insert(open.end(), {at + Point{1, 0}, at + Point{-1, 0}, at + Point{0, 1}, at + Point{0, -1}});
            }
        }
    }
    return patches;
}

} // namespace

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

TEST_CASE("panes that share their water show what each would have drawn alone") {
    Staged battle(sea::Size::medium);
    battle.world.ship(ShipId::two).pose.position = battle.world.ship(ShipId::one).pose.position + Vec{pixels(70), 0};
    battle.run(1);
    Frame frame = frame_for(4);
    frame.hud = false;
    Image apart(screen.width, screen.height);
    for (const int top : {0, 90, 270}) {
        battle.view.draw(Canvas(apart).clipped({0, top, screen.width, top == 90 ? 180 : 90}), frame);
    }
    CHECK(apart == battle.picture(frame));
}

TEST_CASE("the camera leans toward the lock, and moves on once its ship has gone under") {
    Staged battle(sea::Size::medium);
    const Vec middle = battle.setup.chart->extent() / 2;
    battle.world.ship(ShipId::one).pose.position = middle;
    battle.world.ship(ShipId::three).pose.position = middle + Vec{pixels(150), 0};
    battle.world.ship(ShipId::one).lock = ShipId::three;
    battle.run(200);
    const auto pane = [&] { return battle.cameras.layout(battle.moment(), frame_for(1)).panes[0]; };
    CHECK(pane().on_screen(spot_of(middle)).x < screen.width / 2 - 50);

    battle.sink(ShipId::one, world::Cause::torpedo, ShipId::three);
    battle.run(sinking_ticks - 1);
    CHECK(pane().subject == ShipId::one);
    battle.run(2);
    CHECK(pane().subject == ShipId::three);
}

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

TEST_CASE("a seek leaves nothing behind") {
    Staged battle(sea::Size::small);
    const world::World earlier = battle.world;
    const Image clean = battle.picture();
    battle.run(10, {{.kind = EventKind::magazine_blew, .position = battle.setup.chart->extent() / 2}});
    battle.view.reset();
    battle.view.observe(earlier, {});
    CHECK(battle.picture() == clean);
}

TEST_CASE("a ship's turrets stay apart at every heading") {
    const world::ShipClass ship_class = GENERATE(from_range(world::all_classes));
    for (int step = 0; step < 32; ++step) {
        ShipLook look{.ship_class = ship_class, .player = ShipId::one, .heading = tau * static_cast<float>(step) / 32};
        look.turrets.fill({.bearing = tau / 4});
        const Image whole = ship_picture(look);
        // Silencing a turret changes its colours, which shows where it is.
        for (std::size_t turret = 0; turret < world::hull_of(ship_class).turrets.size(); ++turret) {
            look.turrets[turret].silenced = true;
        }
        Image changed = ship_picture(look);
        for (int index = 0; index < whole.width() * whole.height(); ++index) {
            changed.row(0)[index] = changed.row(0)[index] == whole.row(0)[index] ? Colour::clear : Colour::white;
        }
        INFO("step " << step);
        CHECK(patches_of(changed, {Colour::white}) >= static_cast<int>(world::hull_of(ship_class).turrets.size()));
    }
}

TEST_CASE("a rolling or sinking battleship is never cut off") {
    for (int step = 0; step < 16 * 12; ++step) {
        const Image image = ship_picture({.ship_class = world::ShipClass::battleship,
                                          .player = ShipId::one,
                                          .heading = tau * share_of(step % 16, 16),
                                          .roll = step % 3 == 0 ? 0.6F : -0.6F,
                                          .sunk = share_of(step / 16, 12)});
        const Rect area = covered_area(image);
        for (int x = area.x; x < area.right(); ++x) {
            REQUIRE(image.at({x, area.y}) != Colour::gold);
        }
    }
}

TEST_CASE("ships of one class differ in greyscale") {
    const auto greys = [](ShipId player) {
        std::vector<int> levels;
        const Image image = ship_picture({.ship_class = world::ShipClass::destroyer, .player = player, .heading = 1});
        for (const Colour colour : image.pixels()) {
            const Rgb rgb = colour == Colour::clear ? Rgb{} : palette()[static_cast<std::size_t>(colour)];
            levels.push_back((3 * rgb.red + 6 * rgb.green + rgb.blue) / 10);
        }
        return levels;
    };
    for (const ShipId first : wire::all_ships) {
        for (const ShipId second : std::span(wire::all_ships).first(wire::index_of(first))) {
            const auto a = greys(first);
            const auto b = greys(second);
            const int plainly_different = std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus{},
                                                             [](int x, int y) { return std::abs(x - y) > 45 ? 1 : 0; });
            INFO("ships " << static_cast<int>(first) << " and " << static_cast<int>(second));
            CHECK(plainly_different >= 20);
        }
    }
}

TEST_CASE("a portrait fits its frame") {
    const world::ShipClass ship_class = GENERATE(from_range(world::all_classes));
    for (const float seconds : {0.0F, 1.7F, 5.2F}) {
        Image image(200, 100);
        draw_portrait(image, {100, 50}, ship_class, ShipId::two, seconds);
        const Rect area = covered_area(image);
        CHECK(area.width >= nearest(in_pixels(world::hull_of(ship_class).length)));
        CHECK(intersection(area, {60, 34, 80, 32}) == area);
    }
}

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
}

TEST_CASE("the reticle says why the guns are silent") {
    CHECK(why_no_shot({.aim = world::Aim::out_of_range}) == "Too far");
    CHECK(why_no_shot({.aim = world::Aim::clear}) == "No gun bears");
    CHECK(why_no_shot({.aim = world::Aim::clear, .bearing = {false, true}}).empty());
}

} // namespace broadside::view
