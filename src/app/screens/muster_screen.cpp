#include "app/screens/muster_screen.hpp"

#include "app/screens/battle_screen.hpp"
#include "app/screens/name_screen.hpp"
#include "app/ui/focus.hpp"

// What the muster does. How it looks is in muster_page.cpp.

namespace broadside::app {

using input::MenuAction;

MusterScreen::MusterScreen(Context& shared, std::shared_ptr<Party> party)
    : MenuScreen(shared), party_(std::move(party)), lineup_(party_->lineup()) {}

void MusterScreen::press(const input::MenuPress& press) {
    const Couch& couch = party_->couch;
    const std::optional<std::size_t> place = couch.place_of(press.device);
    if (asks_to_join(press) && has_room()) {
        join(press.device);
    } else if (place && press.action == MenuAction::back && couch.people().size() > 1) {
        leave_berth(*place);
    } else if (press.action == MenuAction::start) {
        go();
    } else if (press.action == MenuAction::extra) {
        reroll();
    } else if (press.action == MenuAction::previous || press.action == MenuAction::next) {
        context.audio.play(audio::Cue::move);
        change_class(place.value_or(0), press.action == MenuAction::next ? 1 : -1);
    } else if (place > 0U && press.action != MenuAction::escape) {
        press_as_guest(*place, press.action);
    } else {
        MenuScreen::press(press);
    }
}

void MusterScreen::begin_frame() {
    if (party_->match_number() > match_shown_) {
        match_shown_ = party_->match_number();
        // Its chart is memory that the match needs.
        preview_ = {};
        context.screens.close_above(*this);
        context.open<BattleScreen>(party_, *this);
    }
}

void MusterScreen::end_frame() {
    if (on_top()) {
        refresh();
    }
}

void MusterScreen::refresh() {
    // Widgets come and go with people. Left at its number, the focus could land on sending a newcomer away.
    const Widgets before = widgets();
    lineup_ = party_->lineup();
    const Point focused = before[std::min(focus, before.size() - 1)].area.centre();
    focus = widget_at(widgets(), focused).value_or(0);
}

void MusterScreen::go_back() {
    party_->leave();
    MenuScreen::go_back();
}

bool MusterScreen::has_room() const {
    const std::size_t here = party_->couch.people().size();
    return here > 0 && std::max(lineup_.people(), here) < wire::max_ships;
}

bool MusterScreen::asks_to_join(const input::MenuPress& press) const {
    const Couch& couch = party_->couch;
    // Space from a captain who has strayed to the other half's keys is not a second person.
    const bool from_a_captain =
        couch.place_of(press.device) || (press.shared_key && !std::ranges::all_of(couch.devices(), input::is_pad));
    return !from_a_captain && (press.action == MenuAction::confirm || press.action == MenuAction::start);
}

void MusterScreen::join(input::Device device) {
    context.audio.play(audio::Cue::join);
    party_->couch.join(context.settings.values().name, device);
    party_->couch_changed();
    refresh();
}

void MusterScreen::leave_berth(std::size_t place) {
    context.audio.play(audio::Cue::leave);
    party_->couch.leave(place);
    party_->couch_changed();
    refresh();
}

void MusterScreen::press_as_guest(std::size_t place, MenuAction action) {
    if (action == MenuAction::left || action == MenuAction::right) {
        context.audio.play(audio::Cue::move);
        change_class(place, action == MenuAction::right ? 1 : -1);
    } else if ((action == MenuAction::up || action == MenuAction::down) && lineup_.plan.teams) {
        context.audio.play(audio::Cue::move);
        change_team(place);
    }
}

void MusterScreen::rename(std::size_t place) {
    context.open<NameScreen>(party_->couch.person(place).name, [this, place](const std::string& name) {
        party_->couch.person(place).name = name;
        party_->couch_changed();
        if (place == 0) {
            context.settings.values().name = name;
        }
    });
}

void MusterScreen::change_class(std::size_t place, int step) {
    if (place < party_->couch.people().size()) {
        world::ShipClass& ship_class = party_->couch.person(place).ship_class;
        ship_class = cycled(world::all_classes, ship_class, step);
        party_->couch_changed();
    }
}

void MusterScreen::change_team(std::size_t place) {
    for (const Berth& berth : lineup_.berths) {
        if (berth.couch_place == place) {
            const bool first = berth.seat.team == world::Team::first;
            party_->couch.person(place).team = first ? world::Team::second : world::Team::first;
            party_->couch_changed();
        }
    }
}

void MusterScreen::change_plan(const std::function<void(match::Plan&)>& change) {
    change(lineup_.plan);
    party_->set_plan(lineup_.plan);
}

void MusterScreen::reroll() {
    context.audio.play(lineup_.in_charge ? audio::Cue::move : audio::Cue::refuse);
    if (lineup_.in_charge) {
        change_plan([this](match::Plan& plan) { renew_sea(plan, context.random); });
    }
}

void MusterScreen::go() {
    context.audio.play(lineup_.hold_up.empty() ? audio::Cue::confirm : audio::Cue::refuse);
    if (lineup_.hold_up.empty()) {
        party_->go();
    }
}

} // namespace broadside::app
