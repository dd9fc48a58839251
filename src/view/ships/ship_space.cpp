#include "view/ships/ship_space.hpp"

namespace broadside::view {
namespace {

constexpr float heading_steps = 128;
constexpr float final_pitch = 0.6F;

/// Seen from abeam a hull shows its side, and from ahead only its deck. So that it looks as stout either way, it is
/// drawn up to a pixel wider on each side as it turns north or south.
float stoutness_of(const world::Hull& hull, Spot ahead) {
    return 1 + ahead.y * ahead.y / half_beam_of(hull);
}

Footprint hull_outline(const ShipSpace& ship, float from, float to, auto project) {
    constexpr std::array stations{0.0F, 0.05F, 0.14F, 0.3F, 0.55F, 0.68F, 0.8F, 0.9F, 1.0F};
    std::array<Spot, 2 * stations.size()> corners;
    for (std::size_t index = 0; index < stations.size(); ++index) {
        const float forward = mix(from, to, stations[index]);
        const float half_beam = half_beam_at(ship.hull, forward) * stoutness_of(ship.hull, ship.ahead);
        corners[index] = project(forward, half_beam);
        corners[corners.size() - 1 - index] = project(forward, -half_beam);
    }
    return Footprint(corners);
}

} // namespace

ShipSpace::ShipSpace(const ShipLook& ship_look)
    : look(ship_look), hull(world::hull_of(look.ship_class)), model(model_of(look.ship_class)),
      tones(tones_of(look.player)), ahead(snapped_direction(look.heading, heading_steps)), bow(half_length_of(hull)),
      pitch(final_pitch * look.sunk * (2 - look.sunk)), awash(mix(-bow, bow, std::pow(look.sunk, 1.7F))),
      depth(awash * pitch + freeboard * std::min(1.0F, look.sunk * 6)) {}

Footprint ShipSpace::waterline() const {
    return hull_outline(*this, -bow, bow, [this](float forward, float starboard) { return flat(forward, starboard); });
}

Footprint ShipSpace::deck_between(float from, float to, int height) const {
    return hull_outline(*this, std::max(from, awash), std::max(to, awash),
                        [&](float forward, float starboard) { return place(forward, starboard, height); });
}

} // namespace broadside::view
