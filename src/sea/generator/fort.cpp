#include "sea/generator/fort.hpp"

#include "sea/generator/stamp.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

constexpr std::int32_t fort_margin = 3; ///< The wall, and two cells outside it for towers and decay.
constexpr std::size_t tries_per_room = 2;
constexpr std::int32_t turn_odds = 4;

bool overlaps_any(const Box& box, const std::vector<Box>& others) {
    return std::any_of(others.begin(), others.end(), [&](const Box& other) { return other.clipped(box).area() > 0; });
}

class Digger {
public:
    Digger(const FortPlan& plan, Random& random)
        : plan_(plan), random_(random), fort_{Grid<Masonry>(plan.width, plan.height)},
          site_(fort_.cells.box().grown(-fort_margin)) {}

    Fort dig() {
        add_room(room_round(site_.centre(), plan_.largest_room * 5 / 6).clipped(site_));
        for (std::size_t tries = plan_.rooms * tries_per_room; tries > 0 && fort_.rooms.size() < plan_.rooms; --tries) {
            dig_corridor();
            if (const Box room = room_ahead(); fits(room)) {
                add_room(room);
            } else {
                fort_.dead_ends.push_back({face_, ahead_});
            }
        }

        return std::move(fort_);
    }

private:
    Box room_round(Cell centre, std::int32_t smallest) {
        const std::int32_t width = random_.between(smallest, plan_.largest_room);
        const std::int32_t height = random_.between(smallest, plan_.largest_room);
        return {centre - Cell{width / 2, height / 2}, width, height};
    }

    /// A room that takes in the corridor's end, and lies beyond it.
    Box room_ahead() {
        Box room = room_round(face_.centre(), plan_.smallest_room);
        room.corner.x += ahead_.x * ((room.width - face_.width) / 2);
        room.corner.y += ahead_.y * ((room.height - face_.height) / 2);
        return room;
    }

    [[nodiscard]] bool may_dig(const Box& box) const {
        return box.clipped(site_) == box && !overlaps_any(box, plan_.keep_out);
    }

    [[nodiscard]] bool fits(const Box& room) const {
        return may_dig(room) && !overlaps_any(room.grown(2), fort_.rooms);
    }

    void add_room(const Box& room) {
        fort_.rooms.push_back(room);
        hollow_out(fort_.cells, room);
    }

    /// Moves the face one cell on, unless that would leave the site.
    bool advance() {
        const Box moved = face_.moved(ahead_);
        if (!may_dig(moved)) {
            return false;
        }
        face_ = moved;
        hollow_out(fort_.cells, face_);
        return true;
    }

    void dig_corridor() {
        const Box room = fort_.rooms.back();
        const std::int32_t width = plan_.corridor_width;
        const std::int32_t east = random_.below(room.width - width + 1);
        const std::int32_t south = random_.below(room.height - width + 1);
        face_ = {room.corner + Cell{east, south}, width, width};
        ahead_ = square_steps[random_.index(square_steps.size())];
        while (face_.clipped(room).area() > 0 && advance()) {
        }
        // It may turn only after a leg longer than it is wide, or it would dig itself into a blob.
        std::int32_t leg = 0;
        for (std::int32_t left = random_.between(width + 2, 4 * width + 2); left > 0 && advance(); --left) {
            if (++leg > width + 2 && left > width && random_.one_in(turn_odds)) {
                ahead_ = random_.one_in(2) ? turned(ahead_) : Cell{} - turned(ahead_);
                leg = 0;
            }
        }
    }

    FortPlan plan_;
    Random& random_;
    Fort fort_;
    Box site_;
    Box face_; ///< The square at the corridor's end.
    Cell ahead_;
};

} // namespace

void hollow_out(Grid<Masonry>& cells, const Box& box) {
    fill(cells, box, Masonry::room);
    const Box ring = box.grown(1);
    for (const Box& side :
         {Box{ring.corner, ring.width, 1}, Box{ring.corner, 1, ring.height},
          Box{{ring.corner.x, ring.last().y}, ring.width, 1}, Box{{ring.last().x, ring.corner.y}, 1, ring.height}}) {
        for (const Cell cell : side) {
            cells[cell] = std::max(cells[cell], Masonry::wall);
        }
    }
}

Fort dig_fort(const FortPlan& plan, Random& random) {
    return Digger(plan, random).dig();
}

} // namespace broadside::sea
