#include "app/parts/helms.hpp"

#include <utility>

namespace broadside::app {
namespace {

/// Prompts that are ignored for this long stop nagging, until the next match.
constexpr wire::Tick lesson_time = wire::seconds(45);

struct Jolt {
    int strength = 0;
    std::uint32_t duration_ms = 0;
};

Jolt jolt_of(const world::Event& event) {
    switch (event.kind) {
    case world::EventKind::hit: return event.cause == world::Cause::shell ? Jolt{45, 120} : Jolt{80, 250};
    case world::EventKind::magazine_blew:
    case world::EventKind::sunk: return {100, 600};
    default: return {};
    }
}

/// Along an edge, in a gap of the HUD, where prompts hide least of the battle.
Rect room_for_prompts(std::size_t player, std::size_t players, bool whole_sea) {
    if (players == 1) {
        return whole_sea ? Rect{100, 338, 440, 19} : Rect{266, 338, 282, 19};
    }
    const bool upper = players > 2 && player < 2;
    return {4 + static_cast<int>(player % 2) * view::screen.width / 2, upper ? 27 : whole_sea ? 338 : 312, 312, 19};
}

/// `room`, or if it would hide a ship at that point, one by the other edge that is clear of the prompts there.
Rect clear_of(Rect room, Point ship) {
    constexpr int ship_reach = 14;
    constexpr int spare_upper_row = 48;
    constexpr int spare_lower_row = 317;
    if (room.grown(ship_reach).contains(ship)) {
        room.y = room.y < view::screen.centre().y ? spare_lower_row : spare_upper_row;
    }
    return room;
}

} // namespace

std::vector<input::Device> Helms::deal_devices() {
    const auto pads = std::count_if(input::all_devices.begin(), input::all_devices.end(), [this](input::Device device) {
        return is_pad(device) && context_.devices.connected(device);
    });
    party_.couch.deal_devices(static_cast<std::size_t>(pads));
    return party_.couch.devices();
}

void Helms::deal_new_pads() {
    if (deal_devices() != devices_) {
        take_over();
    }
}

void Helms::take_over() {
    devices_ = deal_devices();
    context_.devices.set_players(devices_);
    while (lessons_.size() < devices_.size()) {
        lessons_.emplace_back(context_.settings.values().learned, layout(lessons_.size()));
    }
}

std::vector<crew::Controls> Helms::read() {
    const world::World& world = party_.match().shown();
    std::vector<crew::Controls> controls;
    for (const wire::ShipId ship : ships()) {
        const std::size_t player = controls.size();
        controls.push_back(context_.devices.take_controls(player));
        if (world.phase == world::Phase::battle && world.ship(ship).afloat()) {
            lessons_[player].notice(controls.back(), layout(player));
        }
    }
    return controls;
}

void Helms::feel(Vec view_centre) {
    const match::Match& match = party_.match();
    audio::Scene scene = split() ? audio::Scene{} : onlooker_at(view_centre);
    for (std::size_t player = 0; player < ships().size(); ++player) {
        const wire::ShipId ship = ships()[player];
        scene.own_ships.push_back({ship, match.readout(ship)});
        if (split()) {
            const int half = view::screen.width / 2;
            scene.listeners.push_back({match.shown().ship(ship).pose.position, static_cast<int>(player % 2) * half,
                                       half, view::screen.height / (ships().size() > 2 ? 2 : 1)});
        }
        for (const world::Event& event : match.events()) {
            if (const Jolt jolt = jolt_of(event); event.ship == ship && jolt.strength > 0) {
                context_.devices.rumble(player, jolt.strength, jolt.duration_ms);
            }
        }
    }
    context_.audio.observe(match.timeline()->setup(), match.shown(), match.events(), scene);
}

std::span<const view::Player> Helms::players() {
    players_.clear();
    for (const wire::ShipId ship : ships()) {
        std::string& key = use_keys_.at(players_.size());
        key = context_.devices.label(layout(players_.size()), input::Action::pickup);
        players_.push_back({ship, party_.match().readout(ship), key});
    }
    return players_;
}

std::vector<PromptBar> Helms::prompts(Vec view_centre) const {
    const world::World& world = party_.match().shown();
    const bool teaching = world.round == 1 && world.clock <= lesson_time && world.phase <= world::Phase::battle;
    const std::size_t count = party_.autopilot ? 0 : ships().size();
    std::vector<PromptBar> bars;
    for (std::size_t player = 0; player < count; ++player) {
        const wire::ShipId ship = ships()[player];
        Rect room = room_for_prompts(player, count, whole_sea_shows());
        if (!split()) {
            room = clear_of(room, picture_point(world.ship(ship).pose.position, view_centre));
        }
        if (count > 1 && !context_.devices.connected(devices_[player])) {
            bars.emplace_back(room, std::array{Prompt{.words = "Plug in a pad"}}, ship);
        } else if (teaching && world.ship(ship).afloat()) {
            bars.emplace_back(room, lessons_[player].prompts(context_.devices, layout(player)),
                              count > 1 ? ship : wire::ShipId::none);
        }
    }
    return bars;
}

std::optional<std::size_t> Helms::newly_unplugged() {
    for (std::size_t player = 0; player < ships().size(); ++player) {
        const input::Device device = devices_.size() == 1 ? context_.devices.last_used() : devices_[player];
        const bool plugged = context_.devices.connected(device);
        if (std::exchange(plugged_.at(player), plugged) && !plugged) {
            return player;
        }
    }
    return std::nullopt;
}

std::span<const wire::ShipId> Helms::ships() const {
    const auto all = party_.match().player_ships();
    return all.first(std::min(all.size(), devices_.size()));
}

input::Layout Helms::layout(std::size_t player) const {
    return context_.devices.layout_of(devices_[player], devices_);
}

bool Helms::whole_sea_shows() const {
    return fits_the_screen(*party_.match().timeline()->setup().chart);
}

bool fits_the_screen(const sea::Chart& chart) {
    return chart.extent().x <= pixels(view::screen.width) && chart.extent().y <= pixels(view::screen.height);
}

audio::Scene onlooker_at(Vec view_centre) {
    audio::Scene scene;
    scene.listeners.push_back({view_centre});
    return scene;
}

} // namespace broadside::app
