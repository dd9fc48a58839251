#include "view/camera/cameras.hpp"

#include "view/gfx/scatter.hpp"

namespace broadside::view {
namespace {

/// How near to each edge of a view its ship may come: far enough for her pennant, or to be clear of a panel.
constexpr int side_room = 56;
constexpr int room_for_pennant = 44;
constexpr int room_for_hull = 30;
constexpr int room_for_strip = 24;
constexpr int room_for_panel = 46;
/// Everyone's picture shakes when they share one, so it shakes less.
constexpr float shared_tremor = 0.45F;

Point size_in_pixels(const sea::Chart& chart) {
    return nearest(spot_of(chart.extent()));
}

/// Where a view starts on one axis: as near to `centre` as the chart allows, or round a chart too small to fill it.
int start_within(int centre, int view, int chart) {
    return chart <= view ? (chart - view) / 2 : std::clamp(centre - view / 2, 0, chart - view);
}

Point top_left_for(const Moment& moment, Point centre, Rect area) {
    const Point chart = size_in_pixels(*moment.setup.chart);
    return {start_within(centre.x, area.width, chart.x), start_within(centre.y, area.height, chart.y)};
}

Point shake_of(const Moment& moment, const Frame& frame, float tremor) {
    const Spot jerk = Scatter(static_cast<std::uint64_t>(moment.world.tick / 2)).spoke(moment.world.tick / 2 % 2, 2);
    return frame.shake ? nearest(jerk * tremor) : Point{};
}

/// Where a view's ship may be, from the middle of the view.
Rect leeway_in(Rect area, const Frame& frame) {
    const int panel = (area == screen ? room_for_panel : room_for_strip) + frame.footer;
    const int above = room_for_pennant + (area.y == 0 ? room_for_strip : 0);
    const int below = room_for_hull + (area.bottom() == screen.height ? panel : 0);
    return {side_room - area.width / 2, above - area.height / 2, area.width - 2 * side_room,
            std::max(area.height - above - below, 0)};
}

Rect half(std::size_t index) {
    return {static_cast<int>(index) * screen.width / 2, 0, screen.width / 2, screen.height};
}

} // namespace

bool Pane::shows(Spot place) const {
    constexpr int half_hidden = 6;
    // Nothing can be made out in the cracks between plates, or between a plate and the edge.
    constexpr int crack = 3;
    const Point at = on_screen(place);
    const Point inside{std::clamp(at.x, area.x, area.right() - 1), std::clamp(at.y, area.y, area.bottom() - 1)};
    return area.grown(half_hidden).contains(at) &&
           std::none_of(plates.begin(), plates.end(), [&](Rect plate) { return plate.grown(crack).contains(inside); });
}

Rect quarter(std::size_t index) {
    const Rect column = half(index % 2);
    return {column.x, static_cast<int>(index / 2) * screen.height / 2, column.width, screen.height / 2};
}

void Cameras::observe(const Moment& moment, std::span<const world::Event> events) {
    for (const ShipId ship : moment.setup.ships()) {
        ships_[wire::index_of(ship)].observe(moment, ship, events);
    }
    action_.observe(moment);
}

Layout Cameras::layout(const Moment& moment, const Frame& frame) const {
    const Point chart = size_in_pixels(*moment.setup.chart);
    const std::size_t players = frame.players.size();
    Layout result;
    if (chart.x <= screen.width && chart.y <= screen.height) {
        result.arrangement = Arrangement::shared;
        result.panes.push_back(whole_sea(moment, frame));
    } else if (players == 0) {
        result.panes.push_back(watching(moment, frame));
    } else {
        result.arrangement = players == 1 ? Arrangement::single : Arrangement::split;
        for (std::size_t index = 0; index < players; ++index) {
            const Rect area = players == 1 ? screen : players == 2 ? half(index) : quarter(index);
            Pane pane = following(moment, frame, frame.players[index].ship, area);
            pane.players = frame.players.subspan(index, 1);
            result.panes.push_back(pane);
        }
    }
    return result;
}

Pane Cameras::following(const Moment& moment, const Frame& frame, ShipId ship, Rect area) const {
    const ShipCamera& camera = of(ship);
    const Rect leeway = leeway_in(area, frame);
    const Point centre = camera.centre(moment, leeway);
    Point top_left = top_left_for(moment, centre, area);

    // At the chart's top and bottom the view looks beyond it, rather than let the ship slip under the HUD.
    const int level = nearest(moment.position(camera.subject()).y) - area.height / 2;
    const int unconfined = centre.y - area.height / 2;
    top_left.y =
        std::clamp(top_left.y, std::min(level - leeway.bottom(), unconfined), std::max(level - leeway.y, unconfined));
    return {.area = area, .top_left = top_left + shake_of(moment, frame, camera.tremor()), .subject = camera.subject()};
}

Pane Cameras::watching(const Moment& moment, const Frame& frame) const {
    if (frame.watch.roam) {
        return {screen, top_left_for(moment, nearest(spot_of(*frame.watch.roam)), screen)};
    }
    if (moment.setup.has(frame.watch.follow)) {
        return following(moment, frame, frame.watch.follow, screen);
    }
    const Point shake = shake_of(moment, frame, of(action_.star()).tremor() * shared_tremor);
    return {screen, top_left_for(moment, action_.centre(moment), screen) + shake};
}

Pane Cameras::whole_sea(const Moment& moment, const Frame& frame) const {
    float tremor = frame.players.empty() ? of(action_.star()).tremor() : 0;
    for (const Player& player : frame.players) {
        tremor = std::max(tremor, of(player.ship).tremor());
    }
    const Point shake = shake_of(moment, frame, tremor * shared_tremor);
    return {screen, top_left_for(moment, {}, screen) + shake, frame.players};
}

} // namespace broadside::view
