#pragma once

#include "sea/chart_text.hpp"
#include "world/seamanship.hpp"
#include "world/step.hpp"

#include <algorithm>
#include <string>

namespace broadside::testing {

/// A rectangle of one chart character.
struct Patch {
    sea::Box box;
    char mark = '.';
};

/// Open water of 100 by 60 cells, with a spawn near each corner, one pickup point, and the lighthouse in the middle.
inline std::shared_ptr<const sea::Chart> open_sea(std::vector<Patch> patches = {}) {
    constexpr std::size_t width = 100;
    constexpr std::size_t height = 60;
    for (const Patch mark :
         {Patch{{{10, 8}, 1, 1}, '1'}, Patch{{{90, 8}, 1, 1}, '2'}, Patch{{{10, 52}, 1, 1}, '3'},
          Patch{{{90, 52}, 1, 1}, '4'}, Patch{{{50, 40}, 1, 1}, 'L'}, Patch{{{50, 54}, 1, 1}, '+'}}) {
        patches.push_back(mark);
    }
    std::string text;
    for (std::size_t row = 0; row < height; ++row) {
        text += std::string(width, '~') + '\n';
    }
    for (const Patch& patch : patches) {
        for (const Cell cell : patch.box) {
            text[static_cast<std::size_t>(cell.y) * (width + 1) + static_cast<std::size_t>(cell.x)] = patch.mark;
        }
    }
    return std::make_shared<const sea::Chart>(sea::chart_from_text(text));
}

/// People in ships of those classes. Nothing catches fire and no crate falls, unless a test asks.
inline world::Setup quiet_setup(const std::vector<world::ShipClass>& classes, std::vector<Patch> patches = {}) {
    static const std::shared_ptr<const sea::Chart> plain = open_sea();
    world::Setup setup{.chart = patches.empty() ? plain : open_sea(std::move(patches)), .seed = 1};
    setup.rules.fire_chance = 0;
    setup.rules.crate_period = wire::seconds(600);
    for (const world::ShipClass ship_class : classes) {
        const std::size_t index = setup.seats.size();
        setup.seats.push_back(
            {.ship_class = ship_class, .team = static_cast<world::Team>(index % 2), .peer = wire::peer_at(index)});
    }
    return setup;
}

inline world::Setup destroyers(std::size_t count, std::vector<Patch> patches = {}) {
    return quiet_setup(std::vector(count, world::ShipClass::destroyer), std::move(patches));
}

/// A match whose battle has just begun, and in which a test puts ships where it likes.
struct Arena {
    world::Setup setup;
    world::World now = world::initial_world(setup);
    world::Events events;

    explicit Arena(world::Setup chosen) : setup(std::move(chosen)) { run(setup.rules.first_countdown); }

    void send(const wire::PlayMessages& messages) { world::step(setup, now, messages, events); }

    void run(wire::Tick ticks) {
        for (wire::Tick i = 0; i < ticks; ++i) {
            send({});
        }
    }

    /// At rest, at a place in pixels and a heading in degrees.
    void put(wire::ShipId ship, std::int32_t x, std::int32_t y, std::int32_t heading = 0) {
        now.ship(ship).pose =
            world::pose_in(world::update_for(ship, {{pixels(x), pixels(y)}, Angle{} + degrees(heading)}));
        now.ship(ship).velocity = {};
    }

    [[nodiscard]] wire::Update moved(wire::ShipId ship, Vec by) const {
        return world::update_for(ship, {now.ship(ship).pose.position + by, now.ship(ship).pose.heading});
    }

    [[nodiscard]] wire::Fire shell(wire::ShipId ship, Vec at, std::size_t turret = 0) const {
        const Vec start = point_on(now.ship(ship).pose, setup.hull(ship).turrets[turret].forward);
        return aimed(ship, wire::Munition::shell, start, at - start, setup.class_rules(ship).shell_speed);
    }

    [[nodiscard]] wire::Fire torpedo(wire::ShipId ship) const {
        const world::Pose pose = now.ship(ship).pose;
        return aimed(ship, wire::Munition::torpedo, point_on(pose, setup.hull(ship).tube), towards(pose.heading, 1000),
                     setup.rules.torpedo_speed);
    }

    /// Fires, and runs on until the mount has reloaded and the shot has ended.
    void loose(const wire::Fire& order) {
        send({order});
        run(setup.class_rules(order.ship).gun_reload);
        while (!now.projectiles.empty()) {
            run(1);
        }
    }

    [[nodiscard]] std::ptrdiff_t count(world::EventKind kind) const {
        return std::count_if(events.begin(), events.end(), [&](const world::Event& e) { return e.kind == kind; });
    }

    [[nodiscard]] world::Damage lost(wire::ShipId ship) const {
        return setup.class_rules(ship).hull - now.ship(ship).hull;
    }

private:
    static wire::Fire aimed(wire::ShipId ship, wire::Munition munition, Vec start, Vec way, world::Speed speed) {
        const Vec direction = with_length(way, 127);
        return {.ship = ship,
                .munition = munition,
                .x = static_cast<std::uint16_t>(start.x),
                .y = static_cast<std::uint16_t>(start.y),
                .dx = static_cast<std::int8_t>(direction.x),
                .dy = static_cast<std::int8_t>(direction.y),
                .speed = static_cast<std::uint8_t>(speed)};
    }
};

} // namespace broadside::testing
