#include "app/party/lan_party.hpp"

#include "app/settings/name.hpp"
#include "app/storage/recorder.hpp"
#include "match/lobby_choices.hpp"

#include <fmt/format.h>

namespace broadside::app {
namespace {

using session::Stage;

std::string note_on(const session::Seat& seat, bool player_one) {
    std::string note = player_one ? "Host" : fmt::format("{} ms", seat.ping_ms);
    if (seat.played > 0) {
        note += fmt::format(" · won {} of {}", seat.wins, seat.played);
    }
    return note;
}

std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
        text += (text.empty() ? "" : ", ") + clean_name(name);
    }
    return text;
}

} // namespace

LanParty::LanParty(Context& context, match::LanOptions options, Couch people)
    : Party(std::move(people), options.autopilot), context_(context), options_(std::move(options)),
      link_(context.network.open()), first_port_(link_->surroundings().first_port) {
    open_game();
}

Lineup LanParty::lineup() const {
    const session::View& view = game_->view();
    const session::Roster& roster = view.roster;
    const match::AnnouncedPlan announced = match::from_lobby_plan(roster.plan);
    Lineup lineup{.plan = announced.plan, .in_charge = view.player_one, .hold_up = hold_up()};
    if (announced.own_chart) {
        lineup.plan.chart = view.player_one ? options_.plan.chart : nullptr;
        lineup.unseen_chart = !lineup.plan.chart;
    }
    for (const world::Seat& seat : seats_for(lineup.plan, match::entrants_of(roster))) {
        Berth berth{.seat = seat};
        berth.seat.name = clean_name(seat.name);
        if (const std::size_t place = lineup.berths.size(); place < roster.seats.size()) {
            const session::Seat& person = roster.seats[place];
            berth.note = note_on(person, person.node == roster.seats.front().node);
            if (person.node != view.self) {
                berth.node = person.node;
            } else if (person.couch < couch.people().size()) {
                berth.couch_place = person.couch;
            }
        }
        lineup.berths.push_back(berth);
    }
    lineup.lonely = view.player_one && roster.peers().size() < 2 && roster.queue.empty();
    lineup.notice = notice_board(lineup.lonely);
    return lineup;
}

void LanParty::set_plan(const match::Plan& plan) {
    options_.plan = plan;
    game_->set_plan(plan);
}

void LanParty::leave() {
    leave_game(*game_, *link_);
}

void LanParty::search(std::optional<wire::Address> address) {
    leave();
    options_.node.join = address;
    options_.node.host = false;
    open_game();
}

void LanParty::open_game() {
    options_.node.seed = context_.random.next();
    options_.people = couch.people();
    context_.recorder.finish();
    game_.emplace(options_);
    match_number_ = 0;
}

void LanParty::receive() {
    receive_into(*game_, *link_, context_.now);
    // A new timeline is not yet a new match: player one has it while the others are still fetching the setup.
    if (game_->due()) {
        match_number_ = game_->number();
    }
    for (const session::Notice& notice : game_->node().take_notices()) {
        announce(notice);
    }
}

void LanParty::send() {
    // With no battle on screen, others may still be waiting for our ticks.
    while (game_->due()) {
        game_->advance({});
    }
    link_->send(game_->flush());
    context_.recorder.keep_up(*game_);
}

bool LanParty::abandoned() const {
    const auto timeline = game_->timeline();
    return game_->view().stage == Stage::lobby && !(timeline && timeline->world().finished());
}

float LanParty::blend() const {
    return static_cast<float>(game_->blend()) / 256;
}

std::string LanParty::status() const {
    const session::View& view = game_->view();
    const std::string progress = view.fetched_percent < 100 ? fmt::format(": {}%", view.fetched_percent) : "";
    if (view.returning) {
        return "Rejoining the battle" + progress;
    }
    if (view.stage == Stage::watching) {
        if (!progress.empty()) {
            return "Fetching the battle so far" + progress;
        }
        return options_.node.watch ? "Watching" : "Watching · you are in the queue for the next match";
    }
    std::vector<std::string> late;
    if (const auto timeline = game_->timeline(); timeline && view.stage == Stage::playing) {
        for (const wire::ShipId ship : timeline->setup().ships()) {
            if (view.presence.at(wire::index_of(ship)) == session::Presence::lagging) {
                late.push_back(timeline->setup().seat(ship).name);
            }
        }
    }
    return late.empty() ? "" : "No word from " + listed(late);
}

std::string LanParty::directions() const {
    return fmt::format("This computer is {}\nFirewalls must allow UDP {}-{}", to_string(link_->addresses().front()),
                       first_port_, first_port_ + wire::port_count - 1);
}

void LanParty::announce(const session::Notice& notice) {
    const auto timeline = game_->timeline();
    if (!timeline || !timeline->setup().has(notice.ship)) {
        return;
    }
    const std::string name = clean_name(timeline->setup().seat(notice.ship).name);
    Toasts& toasts = context_.toasts;
    switch (notice.kind) {
    case session::Notice::Kind::dropped: toasts.tell(name + " has dropped out: a bot takes over"); break;
    case session::Notice::Kind::returned:
        if (ours(notice.ship)) {
            // While we were cut off, it seemed to us that the others had gone.
            toasts.forget_news();
        }
        toasts.tell(ours(notice.ship) ? "You have the helm again" : name + " is back at the helm");
        break;
    case session::Notice::Kind::desync:
        toasts.warn(ours(notice.ship) ? "This computer fell out of step, and is rejoining. Its own log is kept in "
                                        "Replays for a bug report."
                                      : name + "'s computer fell out of step, and is rejoining");
        break;
    }
}

bool LanParty::ours(wire::ShipId ship) const {
    const session::View& view = game_->view();
    const std::size_t place = wire::index_of(ship);
    return place < view.roster.seats.size() && view.roster.seats[place].node == view.self;
}

std::string LanParty::hold_up() const {
    const session::View& view = game_->view();
    if (view.stage == Stage::starting) {
        return view.waiting_for.empty() ? "Fetching the sea" : "Sending the sea to " + listed(view.waiting_for);
    }
    if (view.stage != Stage::lobby) {
        return view.fetched_percent < 100 ? status() : "Waiting for the others to finish";
    }
    if (!view.player_one) {
        return view.roster.seats.empty()
                   ? "Waiting for the list of players"
                   : "Waiting for " + clean_name(view.roster.seats.front().player.name) + " to say GO";
    }
    return view.can_go ? "" : "Waiting for a second ship: add a bot, or a friend";
}

std::string LanParty::notice_board(bool lonely) const {
    if (lonely) {
        return "Nobody else found yet\n" + directions();
    }
    std::vector<std::string> queue;
    for (const session::Seat& seat : game_->view().roster.queue) {
        queue.push_back(seat.node == game_->view().self ? "You" : seat.player.name);
    }
    return queue.empty() ? "Others join by choosing LAN game\n" + directions()
                         : "Queueing for a berth\n" + listed(queue);
}

} // namespace broadside::app
