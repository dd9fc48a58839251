#include "session/phases/phase.hpp"

namespace broadside::session {

namespace {

class Closed final : public Phase {
public:
    Closed(Closure closure, std::uint8_t other_version) : closure_(closure), other_version_(other_version) {}

    [[nodiscard]] Stage stage() const override { return Stage::closed; }

    void describe(View& view) const override {
        view.closure = closure_;
        view.other_version = other_version_;
    }

private:
    Closure closure_;
    std::uint8_t other_version_;
};

} // namespace

Phase::Next close_for(Closure closure, std::uint8_t other_version) {
    return std::make_unique<Closed>(closure, other_version);
}

Phase::Next open_game(Context& context, Origin origin) {
    // A lobby that we have merely lost touch with keeps its id, so that its halves know each other when they meet.
    const bool reopening = origin == Origin::found_nobody && context.queueing();
    Lobby lobby{.game = reopening ? context.lobby() : context.post.new_channel()};
    context.enter(lobby.game);
    lobby.roster = {.seats = context.own_seats(), .plan = context.options.plan};
    return lobby.roster.seats.empty() ? nullptr : host_lobby(context, std::move(lobby), origin);
}

Phase::Next enter_lobby(Context& context, Lobby lobby) {
    if (lobby.roster.seats.empty()) {
        return search(context, lobby);
    }
    context.remember(lobby.roster);
    lobby.match = {};
    lobby.under_way = false;
    return lobby.player_one().node == context.post.self() ? host_lobby(context, std::move(lobby), Origin::inherited)
                                                          : visit_lobby(context, std::move(lobby));
}

Phase::Next finish_match(Context& context, const Lobby& lobby, PeerSet side) {
    context.ending = {lobby.match, side, context.post.now(), context.post.now()};
    return enter_lobby(context, lobby.after(*context.game.result(), side));
}

} // namespace broadside::session
