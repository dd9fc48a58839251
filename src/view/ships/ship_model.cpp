#include "view/ships/ship_model.hpp"

namespace broadside::view {

const ShipModel& model_of(world::ShipClass ship_class) {
    using enum Fitting::Kind;
    // clang-format off
    //                                                 forward  half length, width  height
    static constexpr std::array torpedo_boat{Fitting{bridge,    -1.2F,  1.5F,  1.4F,  2},
                                             Fitting{tubes,     -8,     2.5F,  1.2F,  0}};
    static constexpr std::array destroyer{   Fitting{bridge,     2,     1.6F,  1.8F,  3},
                                             Fitting{funnel,    -4.6F,  1.7F,  1.7F,  3}};
    static constexpr std::array cruiser{     Fitting{deckhouse, -1.5F,  7,     2.4F,  1},
                                             Fitting{bridge,     4,     1.8F,  2.6F,  4},
                                             Fitting{funnel,    -1.8F,  1.7F,  1.7F,  4},
                                             Fitting{funnel,    -7,     1.7F,  1.7F,  4},
                                             Fitting{mast,       3.5F,  0,     0,     9}};
    static constexpr std::array battleship{  Fitting{deckhouse, -6,     7.5F,  3.3F,  1},
                                             Fitting{bridge,    -1.5F,  2.3F,  3.2F,  5},
                                             Fitting{funnel,    -9.5F,  2.4F,  2.4F,  5},
                                             Fitting{mast,      -2,     0,     0,     11}};
    //                                           turret  barrels  length  exhaust
    static constexpr std::array models{ShipModel{1.6F,   1,       5,      -10,    torpedo_boat},
                                       ShipModel{2.1F,   1,       6,      -4.6F,  destroyer},
                                       ShipModel{2.6F,   2,       7,      -7,     cruiser},
                                       ShipModel{2.8F,   2,       8,      -9.5F,  battleship}};
    // clang-format on
    return models[static_cast<std::size_t>(ship_class)];
}

float half_beam_at(const world::Hull& hull, float forward) {
    // As shares of the half length: where the deck starts to narrow each way, and where the bow would come to nothing.
    constexpr float shoulder = 0.24F;
    constexpr float stem = 1.04F;
    constexpr float hip = 0.4F;
    constexpr float lost_at_stern = 0.55F;
    const float along = forward / half_length_of(hull);
    const float bow = std::clamp((along - shoulder) / (stem - shoulder), 0.0F, 1.0F);
    const float stern = std::clamp((-along - hip) / (1 - hip), 0.0F, 1.0F);
    return (half_beam_of(hull) - 0.3F) * (1 - bow * bow - lost_at_stern * stern * stern * stern);
}

Spot compartment_on_deck(const world::Hull& hull, std::size_t compartment) {
    constexpr world::Pose heading_east{{}, Angle{quarter_turn}};
    return spot_of(world::compartment_centre(hull, heading_east, compartment));
}

} // namespace broadside::view
