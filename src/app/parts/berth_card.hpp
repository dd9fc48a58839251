#pragma once

#include "app/party/party.hpp"
#include "app/ui/drawing.hpp"

namespace broadside::app {

/// Where the parts of one berth's card lie on the muster screen.
struct BerthAreas {
    explicit constexpr BerthAreas(std::size_t place) : card{13 + 155 * static_cast<int>(place), 30, 149, 132} {}

    Rect card;
    Rect name{card.x + 20, card.y + 4, card.width - 42, 14};
    Rect badge{card.right() - 21, card.y + 4, 17, 15};
    Rect water{card.x + 4, card.y + 19, card.width - 8, 50};
    Rect ship_class{card.x + 4, card.y + 71, card.width - 8, 15};
    Rect figures{card.x + 8, card.y + 89, card.width - 16, 16};
    Rect team{card.x + 4, card.y + 104, card.width - 8, 13};
    Rect note{card.x + 8, card.y + 119, card.width - 16, 9};
};

/// All but the class and the team, which are widgets if they are ours to change. `badge` is a person's icon.
void draw_berth(const Canvas& canvas, std::size_t place, const Berth& berth, std::string_view badge, float seconds);

/// The name, picked out as the thing to change.
void draw_chosen_name(const Canvas& canvas, std::size_t place, std::string_view name);

void draw_empty_berth(const Canvas& canvas, std::size_t place);

} // namespace broadside::app
