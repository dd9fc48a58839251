#include "session/phases/context.hpp"

namespace broadside::session {

Context::Context(Options chosen, Game& above) : options(std::move(chosen)), game(above), post(options), server(post) {}

std::vector<Seat> Context::own_seats() const {
    std::vector<Seat> seats;
    const std::size_t count = options.watch ? 0 : std::min(options.players.size(), wire::max_ships);
    for (std::size_t couch = 0; couch < count; ++couch) {
        const Player& player = options.players[couch];
        const wire::Person person{static_cast<std::uint8_t>(couch), wire::to_name(player.name), player.choice,
                                  tallies_[couch].wins, tallies_[couch].played};
        seats.push_back(to_seat(person, {post.self()}));
    }
    return seats;
}

wire::Look Context::look() const {
    return {wire::to_name(options.watch || options.players.empty() ? "" : options.players.front().name)};
}

void Context::enter(GameId lobby) {
    if (lobby != lobby_) {
        lobby_ = lobby;
        tallies_ = {};
        queued_at_.reset();
    }
}

void Context::remember(const Roster& roster) {
    std::size_t seated = 0;
    for (const Seat& seat : roster.seats) {
        if (seat.node == post.self()) {
            tallies_[seat.couch] = {seat.wins, seat.played};
            ++seated;
        }
    }
    // Whoever has had a seat and loses it joins the queue unasked.
    if (seated > 0 && (!queueing() || seated >= options.players.size())) {
        start_queueing();
    }
}

std::uint32_t Context::waited_ms() const {
    return static_cast<std::uint32_t>(post.since(queued_at_.value_or(post.now())) / milliseconds(1));
}

ServedLog Context::served_log(PeerSet side) const {
    return {logged_, game.log(), edition_, side, game.result().has_value()};
}

bool Context::replace_log(MatchId match, wire::ByteView log, Restart reason) {
    if (match != logged_) {
        logged_ = match;
        incarnation = 0;
        reason = Restart::new_match;
    }
    ++edition_;
    game.restart(reason);
    return extend_log(log);
}

bool Context::extend_log(wire::ByteView bytes) {
    if (!game.feed(bytes)) {
        logged_ = MatchId::none;
    }
    return logged_ != MatchId::none;
}

} // namespace broadside::session
