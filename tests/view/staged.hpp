#pragma once

#include "sea/generate.hpp"
#include "view/battle_view.hpp"
#include "view/hud/label_places.hpp"
#include "world/step.hpp"

namespace broadside::view {

inline const std::array<Player, 4> couch{{{ShipId::one}, {ShipId::two}, {ShipId::three}, {ShipId::four}}};

inline Frame frame_for(std::size_t players) {
    return {.players = std::span(couch).first(players)};
}

/// A battle whose world the test moves by hand.
struct Staged {
    explicit Staged(sea::Size size, world::Mode mode = world::Mode::last_afloat)
        : Staged(std::make_shared<const sea::Chart>(sea::generate({.seed = 1, .size = size})), mode) {}

    explicit Staged(std::shared_ptr<const sea::Chart> chart, world::Mode mode = world::Mode::last_afloat)
        : setup{.chart = std::move(chart), .mode = mode, .seats = {{"Ada"}, {"Bo"}, {""}, {"李\xFF"}}},
          world(world::initial_world(setup)), view(setup) {
        world.phase = world::Phase::battle;
        world.tick = world.clock = wire::seconds(10);
        run(1);
    }

    [[nodiscard]] Moment moment(float blend = 1) const { return {setup, world, fleet, blend}; }

    void run(int ticks, const world::Events& events = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            ++world.tick;
            for (world::Ship& ship : world.ships) {
                ship.pose.position += ship.velocity;
            }
            fleet.observe(setup, world, events);
            labels.observe(moment());
            cameras.observe(moment(), events);
            view.observe(world, events);
        }
    }

    /// At a place in pixels, and a heading in degrees.
    void put(ShipId ship, Point place, int heading = 0) {
        world.ship(ship).pose = {{pixels(place.x), pixels(place.y)}, Angle{} + degrees(heading)};
        ++world.ship(ship).life;
    }

    void sink(ShipId ship, world::Cause cause, ShipId by) {
        world.ship(ship).state = world::ShipState::gone;
        world.ship(ship).sinking = {world.tick, cause, by};
    }

    [[nodiscard]] Pane pane_of_one() const { return cameras.layout(moment(), frame_for(1)).panes[0]; }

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
    LabelPlaces labels;
};

} // namespace broadside::view
