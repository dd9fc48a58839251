#include "audio/fight.hpp"
#include "audio/library.hpp"
#include "audio/recording.hpp"
#include "audio/soundscape.hpp"
#include "support/catch.hpp"

namespace broadside::audio {
namespace {

using wire::ShipId;
using world::EventKind;

/// A still world to arrange, and what is heard of it.
struct Staged : Fight {
    Staged() { world.phase = world::Phase::battle; }

    Orders hear(const world::Events& events = {}) {
        return soundscape.hear(library.effects(), {setup, world, scene}, events);
    }

    std::optional<Playing> heard(std::string_view name) {
        for (const Order& order : hear()) {
            if (order.playing.sound == &library.effects().named(name)) {
                return order.playing;
            }
        }
        return std::nullopt;
    }

    Recording gunshot_at(Vec position) {
        Mixer mixer;
        mixer.set_volumes(100, 0);
        mixer.order(hear({{.kind = EventKind::gun_fired, .ship = ShipId::one, .position = position}}));
        Recording recording;
        recording.record(mixer, 0.3);
        return recording;
    }

    world::World world = match.shown();
    Library library;
    Soundscape soundscape;
};

} // namespace

TEST_CASE_METHOD(Staged, "Panning follows the picture, and sounds fade with distance") {
    const Recording left = gunshot_at({pixels(20), pixels(180)});
    const Recording middle = gunshot_at(sea_middle);
    const Recording right = gunshot_at({pixels(620), pixels(180)});
    CHECK(left.level(0) > 3 * left.level(1));
    CHECK(right.level(1) > 3 * right.level(0));
    CHECK(std::abs(middle.level(0) / middle.level(1) - 1) < 0.01);
    CHECK(gunshot_at({pixels(800), pixels(180)}).level(1) < right.level(1) / 2);
    CHECK(gunshot_at({pixels(1600), pixels(180)}).peak() == 0);
}

TEST_CASE_METHOD(Staged, "In a split picture, a sound comes from the side whose view shows it") {
    const Vec far_east{pixels(1200), pixels(180)};
    scene.listeners.clear();
    scene.listeners.push_back({far_east, 0, 320});
    scene.listeners.push_back({sea_middle, 320, 320});
    CHECK(gunshot_at(far_east).level(0) > 1.5 * gunshot_at(far_east).level(1));
    CHECK(gunshot_at(sea_middle).level(1) > 1.5 * gunshot_at(sea_middle).level(0));
}

TEST_CASE_METHOD(Staged, "Every event and every cue has a sound") {
    for (int kind = 0; kind <= static_cast<int>(EventKind::pickup_used); ++kind) {
        for (std::size_t detail = 0; detail < world::cause_count; ++detail) {
            const world::Event event{.kind = static_cast<EventKind>(kind),
                                     .ship = wire::all_ships[detail % wire::max_ships],
                                     .cause = static_cast<world::Cause>(detail),
                                     .pickup = static_cast<world::Pickup>(detail),
                                     .position = sea_middle};
            const bool told_otherwise =
                event.kind == EventKind::match_ended || event.kind == EventKind::magazine_warning;
            REQUIRE(hear({event}).size() == (told_otherwise ? 0 : 1));
        }
    }
    for (const Cue cue : {Cue::move, Cue::confirm, Cue::back, Cue::refuse, Cue::join, Cue::leave}) {
        CHECK_FALSE(library.sound(cue).empty());
    }
}

TEST_CASE_METHOD(Staged, "The engine note rises with the telegraph, which rings once") {
    scene.own_ships.push_back({ShipId::one, {.telegraph = world::Telegraph::slow}});
    const float slow = heard("engine").value().pitch;
    scene.own_ships[0].readout.telegraph = world::Telegraph::full;
    CHECK(heard("telegraph"));
    CHECK_FALSE(heard("telegraph"));
    CHECK(heard("engine").value().pitch > 1.5F * slow);
}

TEST_CASE_METHOD(Staged, "A new ship does not ring the telegraph that her captain never moved") {
    scene.own_ships.push_back({ShipId::one, {.telegraph = world::Telegraph::full}});
    hear();
    world.ship(ShipId::one).state = world::ShipState::gone;
    hear();
    world.ship(ShipId::one).state = world::ShipState::afloat;
    scene.own_ships[0].readout = {};
    CHECK_FALSE(heard("telegraph"));
}

TEST_CASE_METHOD(Staged, "A keel crunches once, however often it touches while it works off") {
    scene.own_ships.push_back({ShipId::one, {.aground = true}});
    CHECK(heard("aground"));
    for (int tick = 0; tick < wire::seconds(2); ++tick) {
        scene.own_ships[0].readout.aground = tick % 20 == 0;
        CHECK_FALSE(heard("aground"));
    }
}

TEST_CASE_METHOD(Staged, "Fire, a burning magazine and the storm sound for as long as they last") {
    CHECK(hear().empty());
    world.ship(ShipId::two).compartments[3].fire = 100;
    world.ship(ShipId::two).magazine_fuse = 100;
    world.storm.active = true;
    for (const char* name : {"fire", "alarm", "wind"}) {
        CHECK(heard(name).value().hold > 0);
    }
}

TEST_CASE_METHOD(Staged, "Only a foe's torpedo that is closing sets off the ping") {
    scene.own_ships.push_back({ShipId::one});
    world.ship(ShipId::one).pose.position = sea_middle;
    world.projectiles.push_back({.munition = wire::Munition::torpedo,
                                 .owner = ShipId::two,
                                 .position = sea_middle + Vec{pixels(100), 0},
                                 .velocity = {60, 0}});
    CHECK(heard("torpedo-run"));
    CHECK_FALSE(heard("ping"));
    world.projectiles[0].velocity = {-60, 0};
    world.projectiles[0].owner = ShipId::one;
    CHECK_FALSE(heard("ping"));
    world.projectiles[0].owner = ShipId::two;
    CHECK(heard("ping"));
    CHECK_FALSE(heard("ping"));
}

} // namespace broadside::audio
