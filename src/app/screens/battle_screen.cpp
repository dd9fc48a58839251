#include "app/screens/battle_screen.hpp"

#include "app/parts/wording.hpp"
#include "app/screens/pause_screen.hpp"
#include "app/screens/results_screen.hpp"
#include "app/storage/recorder.hpp"

#include <utility>

namespace broadside::app {
namespace {

constexpr Rect spectators_room{160, 338, 320, 19};
constexpr int spectators_status_row = 323;
constexpr int status_row = 29;

} // namespace

BattleScreen::BattleScreen(Context& shared, std::shared_ptr<Party> party, Screen& muster)
    : Screen(shared), party_(std::move(party)), muster_(muster), helms_(shared, *party_) {
    follow_timeline();
    context.wants_attention = party_->on_lan();
}

void BattleScreen::press(const input::MenuPress& press) {
    using enum input::MenuAction;
    if (press.opens_menu()) {
        context.audio.play(audio::Cue::confirm);
        open_menu();
    } else if (spectating() && (press.action == left || press.action == previous)) {
        follow_another(-1);
    } else if (spectating() && (press.action == right || press.action == next)) {
        follow_another(1);
    }
}

void BattleScreen::point(const Pointer& pointer) {
    if (spectating() && pointer.kind == Pointer::Kind::click) {
        follow_another(1);
    } else if (spectating() && pointer.kind == Pointer::Kind::right_click) {
        open_menu();
    }
}

void BattleScreen::lose_attention() {
    if (!party_->on_lan() && !spectating()) {
        open_menu();
    }
}

void BattleScreen::begin_frame() {
    if (on_top() && !was_on_top_) {
        helms_.take_over();
    } else if (on_top() && timeline_->world().phase == world::Phase::countdown) {
        // Until the match has begun, pads that were plugged in all along may still be announcing themselves.
        helms_.deal_new_pads();
    }
    was_on_top_ = on_top();
    if (party_->abandoned()) {
        context.toasts.tell("The battle was abandoned: its captains have gone");
        context.screens.close(*this);
        return;
    }
    if (!follow_timeline()) {
        return;
    }
    watch_pads();
    while (!paused() && party_->tick_due()) {
        play_tick();
    }
    if (party_->match().shown().finished() && timeline_->world().finished()) {
        context.screens.close(*this);
        context.open<ResultsScreen>(party_, view_);
    }
}

bool BattleScreen::follow_timeline() {
    const auto timeline = party_->match().timeline();
    if (timeline && timeline != timeline_) {
        slow_replay_.reset();
        view_ = std::make_shared<view::BattleView>(timeline->setup());
        context.last_match = timeline_ = timeline;
    }
    return timeline != nullptr;
}

void BattleScreen::play_tick() {
    // With a menu open, the keys that work it must not steer as well.
    party_->advance(on_top() ? helms_.read() : std::vector<crew::Controls>());
    if (context.minimised) {
        view_is_stale_ = true;
    } else {
        show_tick();
    }
}

void BattleScreen::show_tick() {
    const match::Match& match = party_->match();
    if (std::exchange(view_is_stale_, false) || (slow_replay_ && match.shown().phase != world::Phase::interval)) {
        slow_replay_.reset();
        view_->reset();
    } else if (!slow_replay_ && SlowReplay::is_due(*timeline_, match.shown())) {
        slow_replay_.emplace(timeline_, *view_);
    }

    if (slow_replay_) {
        const world::Events events = slow_replay_->tick();
        context.audio.observe(timeline_->setup(), slow_replay_->world(), events, onlooker_at(view_->centre()));
    } else {
        view_->observe(match.shown(), match.events());
        helms_.feel(view_->centre());
    }
}

void BattleScreen::watch_pads() {
    if (const auto player = helms_.newly_unplugged()) {
        const std::string name = captain_name(timeline_->setup().seat(party_->match().player_ships()[*player]));
        context.toasts.warn(name + "'s pad is unplugged. Plug it in again to take the helm");
        if (on_top() && !party_->on_lan()) {
            open_menu();
        }
    }
}

void BattleScreen::open_menu() {
    context.open<PauseScreen>(*party_, [this] { leave(); });
}

void BattleScreen::leave() {
    context.recorder.finish();
    party_->leave();
    context.screens.close(party_->on_lan() ? muster_ : *this);
}

void BattleScreen::follow_another(int step) {
    // Ship 0 is the camera that finds the action.
    const int choices = static_cast<int>(timeline_->setup().seats.size()) + 1;
    followed_ = static_cast<wire::ShipId>((static_cast<int>(followed_) + step + choices) % choices);
}

void BattleScreen::draw_scene(const Canvas& canvas) {
    const Settings& settings = context.settings.values();
    const bool live = party_->match().timeline() == timeline_;
    prompts_ = live && on_top() && !slow_replay_ ? prompts() : std::vector<PromptBar>();
    std::vector<Rect> covered(prompts_.size());
    std::ranges::transform(prompts_, covered.begin(), &PromptBar::area);
    const view::Frame frame{.players = live ? helms_.players() : std::span<const view::Player>(),
                            .watch = {.follow = followed_},
                            .blend = paused() ? 1 : party_->blend(),
                            .hud = !paused(),
                            .banners = on_top(),
                            .shake = settings.shake && !paused(),
                            .flash = settings.flash,
                            .prompts = covered};
    if (slow_replay_) {
        slow_replay_->draw(canvas, frame);
    } else {
        view_->draw(canvas, frame);
    }
}

void BattleScreen::draw(const Canvas& canvas) {
    if (const std::string status = party_->status(); !status.empty()) {
        draw_tag(canvas, {view::screen.centre().x, spectating() ? spectators_status_row : status_row}, status,
                 Colour::sand_dry);
    }
    for (const PromptBar& bar : prompts_) {
        bar.draw(canvas);
    }
}

std::vector<PromptBar> BattleScreen::prompts() const {
    if (!spectating()) {
        return helms_.prompts(view_->centre());
    }
    using enum input::MenuAction;
    const input::Device device = context.devices.last_used();
    std::vector<Prompt> all;
    if (const world::Setup& setup = timeline_->setup(); !fits_the_screen(*setup.chart)) {
        all.push_back({{"←", "→"}, camera_subject(setup, followed_)});
    }
    all.push_back({{context.devices.label(device, is_pad(device) ? start : escape)}, "Menu"});
    return {PromptBar(spectators_room, all, wire::ShipId::none)};
}

audio::Music BattleScreen::music() const {
    return timeline_->world().decided ? audio::Music::victory : audio::Music::battle;
}

} // namespace broadside::app
