#include "session/node.hpp"

#include "session/phases/phase.hpp"
#include "session/play/play.hpp"

#include <utility>

namespace broadside::session {

namespace {

/// A peer that still lacks the end of a match asks several times in this long.
constexpr Microseconds lingering_time = milliseconds(1500);
constexpr Microseconds longest_lingering = milliseconds(10'000);

} // namespace

class Node::State {
public:
    State(Options options, Game& game) : context(std::move(options), game), phase(search(context)) {
        if (context.options.host) {
            move_on(phase->host());
        }
    }

    void move_on(Phase::Next next) {
        if (next) {
            phase = std::move(next);
        }
    }

    void receive(const wire::Packet& packet) {
        if (phase->stage() != Stage::closed && context.post.open(packet, datagram_) && !help_straggler()) {
            move_on(phase->receive(datagram_));
        }
    }

    Context context;
    Phase::Next phase;

private:
    /// Whoever is still in a match that has ended here is told so, and may fetch the rest of its log.
    bool help_straggler() {
        const MatchId match = datagram_.header.channel;
        if (!context.has_finished(match) || context.logged() != match) {
            return false;
        }
        Ending& ending = *context.ending;
        const ServedLog log = context.served_log(ending.side);
        if (const auto* fetch = datagram_.find<wire::Fetch>()) {
            context.server.serve(datagram_, *fetch, log);
            ending.needed_at = context.post.now();
        } else if (const auto* status = datagram_.find<wire::Status>(); status && context.post.may_answer(datagram_)) {
            context.post.send(datagram_.source, match, log.description());
            ending.needed_at = ending.side.has(status->peer) ? context.post.now() : ending.needed_at;
        }
        return true;
    }

    Datagram datagram_;
};

Node::Node(Options options, Game& game) : state_(std::make_unique<State>(std::move(options), game)) {}

Node::~Node() = default;

void Node::update(Microseconds now, std::span<const wire::Packet> received) {
    state_->context.post.set_clock(now);
    if (Play* play = state_->phase->play()) {
        play->advance_clock();
    }
    for (const wire::Packet& packet : received) {
        state_->receive(packet);
    }
    state_->move_on(state_->phase->update());
}

void Node::set_network(const wire::Network& network) {
    state_->context.post.set_network(network);
}

std::vector<wire::Packet> Node::flush() {
    // A new phase has its say in the same frame.
    while (Phase::Next next = state_->phase->flush()) {
        state_->move_on(std::move(next));
    }
    return state_->context.post.take_outbox();
}

View Node::view() const {
    View view{.stage = stage(), .self = state_->context.post.self(), .incarnation = state_->context.incarnation};
    state_->phase->describe(view);
    return view;
}

Stage Node::stage() const {
    return state_->phase->stage();
}

std::vector<Notice> Node::take_notices() {
    return std::exchange(state_->context.notices, {});
}

void Node::join(GameId game) {
    state_->move_on(state_->phase->join(game));
}

void Node::host() {
    state_->move_on(state_->phase->host());
}

void Node::watch() {
    state_->phase->watch();
}

void Node::set_players(std::vector<Player> players) {
    if (!players.empty()) {
        state_->context.options.players = std::move(players);
    }
}

void Node::set_plan(const Plan& plan) {
    state_->context.options.plan = plan;
    state_->phase->set_plan(plan);
}

void Node::go() {
    state_->phase->go();
}

void Node::remove(NodeId node) {
    state_->phase->remove(node);
}

std::optional<wire::Tick> Node::due() const {
    const Play* play = state_->phase->play();
    return play && play->own_end() < play->clock().ticks() ? std::optional(play->own_end()) : std::nullopt;
}

std::uint8_t Node::blend() const {
    const Play* play = state_->phase->play();
    return play ? play->clock().fraction() : 0;
}

bool Node::owns(wire::ShipId ship) const {
    const Play* play = state_->phase->play();
    return play && play->ledger().owner_at(ship, play->own_end()) == play->self();
}

void Node::submit(wire::TickMessages messages) {
    if (due()) {
        state_->phase->play()->submit(messages);
    }
}

void Node::known(wire::Tick tick, wire::PlayMessages& out) const {
    if (const Play* play = state_->phase->play()) {
        play->ledger().gather(tick, out);
    }
}

wire::Tick Node::known_until(wire::ShipId ship) const {
    const Play* play = state_->phase->play();
    const Tick confirmed = state_->context.game.ticks();
    return play ? play->ledger().known_until(ship, confirmed) : confirmed;
}

bool Node::settled() const {
    const std::optional<Ending>& ending = state_->context.ending;
    const Post& post = state_->context.post;
    return ending && ending->match == state_->context.logged() &&
           (post.since(ending->needed_at) > lingering_time || post.since(ending->at) > longest_lingering);
}

void Node::leave() {
    if (stage() != Stage::closed) {
        state_->phase->say_goodbye();
        state_->move_on(close_for(Closure::left));
    }
}

} // namespace broadside::session
