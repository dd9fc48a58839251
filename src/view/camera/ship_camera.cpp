#include "view/camera/ship_camera.hpp"

namespace broadside::view {
namespace {

constexpr float lean_catch_up = 0.07F;
constexpr float glide_kept = 0.91F;
constexpr float look_ahead_ticks = 34;
constexpr float wide_lean_reach = 340; ///< A target further off pulls less, and at twice this not at all.
constexpr float narrow_lean_reach = 180;
constexpr float steepest_lean = 60; ///< North or south, where the HUD and its prompts are.
constexpr float tremor_kept = 0.86F;
constexpr float tremor_reach = 260;
constexpr float grounding_jolt = 2.5F; ///< For each pixel a tick at which she strikes.

/// A friend if there is one afloat, or else whoever sank `own`, or else anyone.
ShipId heir_of(const Moment& moment, ShipId own, ShipId fallback) {
    const auto claim = [&](ShipId ship) {
        const bool victor = ship == moment.world.ship(own).sinking.by;
        return !moment.afloat(ship) ? 0 : 1 + (victor ? 1 : 0) + (moment.setup.allied(own, ship) ? 2 : 0);
    };
    const auto ships = moment.setup.ships();
    const ShipId best =
        *std::max_element(ships.begin(), ships.end(), [&](ShipId a, ShipId b) { return claim(a) < claim(b); });
    return moment.afloat(best) ? best : fallback;
}

Spot lean_of(const Moment& moment, ShipId ship, float reach) {
    const Stance stance = moment.stance(ship);
    const Spot ahead = direction(stance.heading) * (stance.speed * look_ahead_ticks);
    const ShipId lock = moment.world.ship(ship).lock;
    if (!moment.afloat(ship) || !moment.afloat(lock)) {
        return ahead;
    }
    const Spot to_target = moment.position(lock) - stance.position;
    const float pull = std::clamp(2 - length(to_target) / reach, 0.0F, 1.0F);
    return mix(ahead, to_target * 0.42F + ahead * 0.3F, pull);
}

/// How hard an event shakes a camera that is with `subject`.
float jolt_of(const Moment& moment, const world::Event& event, ShipId subject) {
    const bool own = event.ship == subject;
    const float nearness =
        std::max(0.0F, 1 - length(spot_of(event.position) - moment.position(subject)) / tremor_reach);
    switch (event.kind) {
    case world::EventKind::gun_fired: return own ? 0.9F : 0;
    case world::EventKind::hit:
        if (event.cause == world::Cause::shell || event.cause == world::Cause::storm) {
            return own ? 2.2F : 0;
        }
        return own ? 4.5F : 2 * nearness;
    case world::EventKind::magazine_blew:
    case world::EventKind::sunk: return 5.5F * nearness;
    default: return 0;
    }
}

} // namespace

void ShipCamera::Lean::approach(Spot wanted) {
    eased = mix(eased, wanted, lean_catch_up);
    before = latest;
    latest = mix(latest, eased, lean_catch_up);
}

void ShipCamera::observe(const Moment& moment, ShipId own, std::span<const world::Event> events) {
    if (subject_ == ShipId::none || moment.vessel(own).since_placed(moment.now()) <= 0) {
        *this = {};
        subject_ = own;
    }
    // Someone about to respawn is better left where they are.
    if (!moment.above_water(subject_) && moment.setup.mode == world::Mode::last_afloat) {
        const ShipId heir = heir_of(moment, own, subject_);
        glide_ += moment.position(subject_) - moment.position(heir);
        subject_ = heir;
    }
    glide_ = glide_ * glide_kept;
    wide_lean_.approach(lean_of(moment, subject_, wide_lean_reach));
    narrow_lean_.approach(lean_of(moment, subject_, narrow_lean_reach));

    tremor_ *= tremor_kept;
    if (const std::optional<Shore>& shore = moment.vessel(subject_).shore()) {
        tremor_ = std::max(tremor_, shore->shock * grounding_jolt);
    }
    for (const world::Event& event : events) {
        tremor_ = std::max(tremor_, jolt_of(moment, event, subject_));
    }
}

Point ShipCamera::centre(const Moment& moment, Rect leeway) const {
    const Lean& chosen = leeway.width > screen.width / 2 ? wide_lean_ : narrow_lean_;
    const Spot lean = mix(chosen.before, chosen.latest, moment.blend);
    const Spot least = spot_of(Point{-leeway.right(), -leeway.bottom()});
    const Spot most = spot_of(-leeway.corner());
    const Spot allowed{std::clamp(lean.x, least.x, most.x),
                       std::clamp(std::clamp(lean.y, -steepest_lean, steepest_lean), least.y, most.y)};
    // Rounded apart, so that the ship holds still in the picture instead of jittering by a pixel.
    return nearest(moment.position(subject_)) + nearest(allowed + glide_ * mix(1 / glide_kept, 1.0F, moment.blend));
}

} // namespace broadside::view
