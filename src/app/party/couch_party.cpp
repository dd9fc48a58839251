#include "app/party/couch_party.hpp"

#include "app/storage/recorder.hpp"

namespace broadside::app {
namespace {

/// Friends share one picture of a small sea; a larger one would split it.
sea::Size usual_size(const Couch& couch) {
    return couch.people().size() > 1 ? sea::Size::small : sea::Size::medium;
}

} // namespace

CouchParty::CouchParty(Context& context, match::Plan plan, Couch people, std::optional<world::Skill> pilot)
    : Party(std::move(people), pilot), context_(context), plan_(std::move(plan)),
      size_chosen_(plan_.sea.size != usual_size(couch)) {}

Lineup CouchParty::lineup() const {
    Lineup lineup{.plan = plan_};
    for (const world::Seat& seat : seats_for(plan_, couch.people())) {
        const std::size_t place = lineup.berths.size();
        lineup.berths.push_back({.seat = seat, .couch_place = seat.bot ? std::nullopt : std::optional(place)});
    }
    if (lineup.berths.size() < 2) {
        lineup.hold_up = "A battle needs two ships: add a bot, or a friend";
    }
    return lineup;
}

void CouchParty::set_plan(const match::Plan& plan) {
    size_chosen_ = size_chosen_ || plan.sea.size != plan_.sea.size;
    plan_ = plan;
}

void CouchParty::couch_changed() {
    if (!size_chosen_) {
        plan_.sea.size = usual_size(couch);
    }
}

void CouchParty::go() {
    context_.recorder.finish();
    match_.emplace(make_setup(plan_, couch.people()), autopilot);
    ++match_number_;
}

bool CouchParty::tick_due() const {
    return played_until_ < context_.age + context_.ticks_due && context_.ticks_due > 0 && !match_->shown().finished();
}

void CouchParty::advance(std::span<const crew::Controls> players) {
    // Ticks that passed during a pause are not made up.
    played_until_ = std::max(played_until_, context_.age) + 1;
    match_->advance(players);
    context_.recorder.keep_up(*match_);
}

} // namespace broadside::app
