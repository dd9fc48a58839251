#include "view/ships/ship_art.hpp"

#include "view/gfx/shapes.hpp"
#include "view/ships/upperworks.hpp"

namespace broadside::view {
namespace {

constexpr int picture_margin = 9; ///< Round the hull, for her guns and her mast.
constexpr int rising_bow = 18;

constexpr Shade hit_flash = unshaded.then([](Colour colour) {
    return colour == Colour::clear ? colour : colour <= Colour::navy ? Colour::flame : Colour::white;
});
/// Spares foam, so that the bow wave stays bright.
constexpr Shade hull_shadow = unshaded.then(
    [](Colour colour) { return is_water(colour) && colour != Colour::sea_foam ? darker(colour) : colour; });

void paint_markings(const Canvas& canvas, const ShipSpace& ship) {
    // Mint and violet are the same grey, so each has a mark on her deck: dark bands, or a dark stern and a white bow.
    if (ship.look.player == wire::ShipId::three) {
        for (const float band : {-0.45F, 0.3F}) {
            ship.deck_between(ship.bow * band - 2, ship.bow * band + 2).paint(canvas, {}, ship.tones.dark);
        }
    } else if (ship.look.player == wire::ShipId::four) {
        ship.deck_between(-ship.bow, ship.bow * -0.55F).paint(canvas, {}, ship.tones.dark);
        ship.deck_between(ship.bow * 0.5F, ship.bow).paint(canvas, {}, Colour::white);
    }
}

void paint_hull(const Canvas& canvas, const ShipSpace& ship) {
    if (ship.look.sunk > 0) {
        const Footprint bottom = ship.deck_between(-ship.bow, ship.bow - 3, -5);
        bottom.paint_grown(canvas, {}, Colour::ink);
        bottom.paint(canvas, {}, Colour::steel_shadow);
    }
    const std::array layers{ship.deck_between(-ship.bow, ship.bow, -2), ship.deck_between(-ship.bow, ship.bow, -1),
                            ship.deck_between(-ship.bow, ship.bow)};
    for (const Footprint& layer : layers) {
        layer.paint_grown(canvas, {}, Colour::ink);
    }
    layers[0].paint(canvas, {}, ship.tones.dark);
    layers[1].paint(canvas, {}, ship.tones.dark);
    layers[2].paint(canvas, {}, ship.tones.mid);
    paint_markings(canvas, ship);
    layers[2].paint_rim(canvas, {}, {1, 0}, ship.tones.dark);
    layers[2].paint_rim(canvas, {}, {0, -1}, ship.tones.light);
    layers[2].paint_rim(canvas, {}, {-1, 0}, ship.tones.light);
}

void paint_scorches(const Canvas& canvas, const ShipSpace& ship) {
    const Shade scorch{{ship.tones.mid, Colour::navy}, {ship.tones.light, Colour::steel_shadow}};
    for (std::size_t compartment = 0; compartment < world::compartment_count; ++compartment) {
        const Spot centre = compartment_on_deck(ship.hull, compartment);
        if (ship.look.wrecked[compartment] && centre.x > ship.awash) {
            fill_disc(canvas, ship.place(centre.x, centre.y, 0), 3.4F, {scorch, solid / 2});
            fill_disc(canvas, ship.place(centre.x, centre.y, 0), 1.9F, scorch);
        }
    }
}

/// White water where the deck goes under.
void paint_wash(const Canvas& canvas, const ShipSpace& ship) {
    const float half = half_beam_at(ship.hull, ship.awash) + 1;
    for (const auto& [colour, radius] : {std::pair{Colour::ice_side, 2.6F}, {Colour::white, 1.6F}}) {
        for (const float across : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
            const float surge = std::sin(ship.look.sunk * 45 + across * 7);
            fill_disc(canvas, ship.flat(ship.awash - 1 + surge + std::abs(across), half * across), radius, colour);
        }
    }
}

void paint_ship(const Canvas& canvas, const ShipSpace& ship) {
    paint_hull(canvas, ship);
    if (ship.look.wrecked.any()) {
        paint_scorches(canvas, ship);
    }
    if (ship.look.sunk > 0) {
        paint_wash(canvas, ship);
    }
    paint_upperworks(canvas, ship);
}

} // namespace

void draw_ship(const Canvas& canvas, Point at, const ShipLook& look) {
    const ShipSpace ship(look);
    const int reach = nearest(ship.bow) + picture_margin + (look.sunk > 0 ? rising_bow : 0);
    if (!canvas.bounds().grown(reach).contains(at)) {
        return;
    }
    const int fade = nearest(solid * std::min(1.0F, 4 * (1 - look.sunk)));
    ship.waterline().paint_grown(canvas, at + Point{2, 2}, {hull_shadow, fade});
    if (ship.awash < ship.bow - 1) {
        // On a clear ground of her own, her edges know whether they lie over her deck or over the sea.
        const Point middle{reach, reach};
        Image picture(2 * reach, 2 * reach);
        paint_ship(Canvas(picture).from(middle), ship);
        canvas.blit(look.flashing ? recoloured(picture, hit_flash) : std::move(picture), at - middle);
    }
}

} // namespace broadside::view
