#include "view/battle_view.hpp"

#include "view/hud/badges.hpp"
#include "view/hud/banners.hpp"
#include "view/hud/edge_markers.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/ship_words.hpp"
#include "view/hud/sights.hpp"
#include "view/stage.hpp"
#include "world/step.hpp"

#include <utility>

namespace broadside::view {
namespace {

/// A prediction may fall back this far without the picture starting afresh.
constexpr wire::Tick longest_step_back = 8;

/// A finished world stands still with its last speeds in it, which would be drawn as motion.
void becalm(world::World& world) {
    world.projectiles.clear();
    world.crates.clear();
    for (world::Ship& ship : world.ships) {
        ship.velocity = {};
        ship.turn_rate = 0;
    }
}

/// Panes that look at much the same water, which is drawn once for all of them.
struct SharedSight {
    Rect sight;
    FixedList<const Pane*, wire::max_ships> panes;

    /// Takes the pane in, if that saves drawing.
    bool admit(const Pane& pane) {
        const Rect wider = enclosing(sight, pane.sight());
        if (wider.width > screen.width || wider.height > screen.height ||
            wider.area() > sight.area() + pane.area.area()) {
            return false;
        }
        sight = wider;
        return panes.push_back(&pane);
    }
};

} // namespace

struct BattleView::Parts {
    /// All that builds up from tick to tick, and is forgotten at a seek or a new round.
    struct Recollection {
        bool empty = true;
        Fleet fleet;
        Effects effects;
        Cameras cameras;
        KillFeed feed;
        LabelPlaces labels;
    };

    explicit Parts(world::Setup match_setup)
        : setup(std::move(match_setup)), world(world::initial_world(setup)), scenery(*setup.chart), hud(*setup.chart) {}

    void draw_picture(const Canvas& canvas, const Layout& layout, const Moment& moment, const Frame& frame);
    void draw_hud(const Canvas& canvas, const Layout& layout, const Moment& moment, const Frame& frame);
    void draw_panes(const Canvas& canvas, const Layout& layout, const Moment& moment);

    world::Setup setup;
    world::World world;
    Scenery scenery;
    Hud hud;
    Recollection past;
    Image backstage; ///< Where water that several panes show is drawn.
    Vec centre;
    bool has_drawn = false;
};

void BattleView::Parts::draw_panes(const Canvas& canvas, const Layout& layout, const Moment& moment) {
    std::array<SharedSight, wire::max_ships> groups;
    for (const Pane& pane : layout.panes) {
        // Scenery is painted when it is first seen, so a caller's clip must reach it.
        if (!canvas.bounds().holds(pane.area)) {
            draw_stage(canvas.part(pane.area), pane.top_left, moment, scenery, past.effects);
            continue;
        }
        for (SharedSight& group : groups) {
            if (group.admit(pane)) {
                break;
            }
        }
    }
    for (const auto& [sight, panes] : groups) {
        if (panes.size() == 1) {
            draw_stage(canvas.part(panes[0]->area), sight.corner(), moment, scenery, past.effects);
        } else if (panes.size() > 1) {
            if (backstage.bounds().empty()) {
                backstage = Image(screen.width, screen.height);
            }
            draw_stage(Canvas(backstage).part({0, 0, sight.width, sight.height}), sight.corner(), moment, scenery,
                       past.effects);
            for (const Pane* pane : panes) {
                canvas.part(pane->area).copy(backstage, sight.corner() - pane->top_left);
            }
        }
    }
}

void BattleView::Parts::draw_picture(const Canvas& canvas, const Layout& layout, const Moment& moment,
                                     const Frame& frame) {
    if (layout.panes.size() == 3) {
        canvas.fill(quarter(3), Colour::ink);
    }
    draw_panes(canvas, layout, moment);
    // The HUD waits for a shutter to open, so that making the map does not fall in the same frame as the first water.
    if (frame.hud && canvas.height() == screen.height) {
        draw_hud(canvas, layout, moment, frame);
    } else if (frame.pennants) {
        for (const Pane& pane : layout.panes) {
            draw_pennants(canvas.clipped(pane.area), pane, moment, past.labels);
        }
    }
}

void BattleView::Parts::draw_hud(const Canvas& canvas, const Layout& layout, const Moment& moment, const Frame& frame) {
    for (const Pane& pane : layout.panes) {
        draw_sights(canvas.clipped(pane.area), pane, moment);
        draw_wound(canvas.clipped(pane.area), pane, moment);
    }
    const Plates plates = hud.draw_plates(canvas, layout, moment, frame, past.feed);
    for (Pane pane : layout.panes) {
        pane.plates = plates;
        const Canvas view = canvas.clipped(pane.area);
        if (layout.arrangement != Arrangement::shared) {
            draw_edge_markers(view, pane, moment);
        }
        if (frame.pennants) {
            draw_badges(view, pane, moment, past.labels);
        }
        draw_ship_words(view, pane, moment, past.labels);
    }
    if (frame.banners) {
        draw_banners(canvas, layout, moment);
    }
}

BattleView::BattleView(const world::Setup& setup) : parts_(std::make_unique<Parts>(setup)) {}
BattleView::BattleView(BattleView&&) noexcept = default;
BattleView& BattleView::operator=(BattleView&&) noexcept = default;
BattleView::~BattleView() = default;

void BattleView::observe(const world::World& world, std::span<const world::Event> events) {
    if (world.tick < parts_->world.tick - longest_step_back || world.round != parts_->world.round) {
        reset();
    }
    parts_->world = world;
    if (world.finished()) {
        becalm(parts_->world);
    }
    Parts::Recollection& past = parts_->past;
    past.empty = false;

    past.fleet.observe(parts_->setup, parts_->world, events);
    const Moment moment{parts_->setup, parts_->world, past.fleet};
    past.effects.observe(moment, events);
    past.cameras.observe(moment, events);
    past.feed.observe(world.tick, events);
    past.labels.observe(moment);
}

void BattleView::reset() {
    parts_->past = {};
}

void BattleView::draw(const Canvas& canvas, const Frame& frame) {
    Parts& parts = *parts_;
    if (parts.past.empty) {
        observe(parts.world, {});
    }
    const Moment moment{parts.setup, parts.world, parts.past.fleet, std::clamp(frame.blend, 0.0F, 1.0F), frame.flash};
    const Layout layout = parts.past.cameras.layout(moment, frame);
    const Point centre = layout.panes[0].sight().centre();
    parts.centre = {pixels(centre.x), pixels(centre.y)};

    if (std::exchange(parts.has_drawn, true)) {
        parts.scenery.hurry();
    }
    parts.draw_picture(canvas, layout, moment, frame);
    parts.scenery.paint_ahead();
}

Vec BattleView::centre() const {
    return parts_->centre;
}

} // namespace broadside::view
