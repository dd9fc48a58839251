#include "session/phases/follower.hpp"

#include "session/play/play.hpp"

namespace broadside::session {

namespace {

constexpr Microseconds source_patience = milliseconds(500);
constexpr Microseconds match_patience = milliseconds(3000);

} // namespace

Follower::Follower(Context& context, const Lineup& lineup, PeerId source, std::optional<PeerId> claim)
    : context_(&context), lineup_(&lineup), source_(source), claim_(claim),
      fetcher_(context.post, lineup.match(), lineup.contact(source).address,
               context.logged() == lineup.match() ? context.game.log() : wire::ByteView{}),
      heard_at_(context.post.now()), turned_at_(heard_at_) {}

std::optional<wire::Piece> Follower::receive(const Datagram& datagram) {
    const auto* welcome = datagram.find<wire::Welcome>();
    if (welcome && claim_ && datagram.header.channel == lineup_->match() && datagram.source == fetcher_.source()) {
        welcome_ = *welcome;
    }
    const std::optional<wire::Piece> piece = fetcher_.receive(datagram);
    if (piece) {
        latest_ = *piece;
        heard_at_ = context_->post.now();
    }
    return piece;
}

void Follower::ask() {
    const Post& post = context_->post;
    const PeerSet others = claim_ ? lineup_->peers() - *claim_ : lineup_->peers();
    const PeerSet playing = others & PeerSet(latest_.side);
    if (post.since(std::max(heard_at_, turned_at_)) > source_patience && !others.empty()) {
        turn_to((suggested_.empty() ? others : suggested_).next_after(source_));
    } else if (claim_ && level() && !playing.empty() && playing.lowest() != source_) {
        turn_to(playing.lowest()); // Only the lowest member sponsors a return.
    }
    fetcher_.ask(claim_ ? std::optional(wire::Return{*claim_, context_->incarnation, context_->look().player})
                        : std::nullopt);
}

void Follower::turn_to(PeerId source) {
    source_ = source;
    turned_at_ = context_->post.now();
    suggested_ = {};
    welcome_.reset();
    fetcher_.switch_to(lineup_->contact(source).address);
}

bool Follower::lost() const {
    return context_->post.since(heard_at_) > match_patience;
}

/// Whether the shorter of the game's log and the fetched one is the start of the other.
bool Follower::agrees_with_game() {
    const wire::ByteView held = context_->game.log();
    const wire::ByteView fetched = fetcher_.bytes();
    const std::size_t shared = std::min(held.size(), fetched.size());
    compared_ = std::min({compared_, fetcher_.take_unchanged(), shared});
    const wire::ByteView unchecked = held.first(shared).subspan(compared_);
    if (context_->logged() != lineup_->match() ||
        !std::equal(unchecked.begin(), unchecked.end(), fetched.subspan(compared_).begin())) {
        return false;
    }
    compared_ = shared;
    return true;
}

bool Follower::deliver(Restart reason) {
    const wire::ByteView fetched = fetcher_.bytes();
    const std::size_t held = context_->game.log().size();
    if (reason == Restart::desync || held > fetched.size() || !agrees_with_game()) {
        return context_->replace_log(lineup_->match(), fetched, reason);
    }
    return held == fetched.size() || context_->extend_log(fetched.subspan(held));
}

bool Follower::show() {
    // A source that is a few ticks behind the last one is no reason to start again.
    const bool nothing_new = !level() || (fetcher_.bytes().size() <= context_->game.log().size() && agrees_with_game());
    return nothing_new || deliver(Restart::split);
}

bool Follower::arrived() const {
    const wire::ByteView fetched = fetcher_.bytes();
    return (latest_.ended && level()) ||
           (welcome_ && welcome_->size == fetched.size() && welcome_->check == tail_check(fetched));
}

Phase::Next Follower::arrive(Restart reason) {
    if (!deliver(reason)) {
        return nullptr;
    }
    if (context_->game.result()) {
        return finish_match(*context_, lineup_->lobby(), PeerSet(latest_.side));
    }
    return welcome_ ? go_live() : nullptr;
}

Phase::Next Follower::go_live() {
    const Post& post = context_->post;
    const Tick ticks = context_->game.ticks();
    const wire::Welcome::Slot& ours = welcome_->slots[index_of(*claim_)];
    if (!ours.member || ticks == 0 || ours.held < ticks || ours.held > ticks + join_delay) {
        return nullptr;
    }
    Lineup lineup = *lineup_;
    Entry entry{.self = *claim_, .clock = std::min(welcome_->clock, ours.held)};
    lineup.rebind(entry.self, {post.self()});
    for (const PeerId peer : lineup.peers() - entry.self) {
        const wire::Welcome::Slot& slot = welcome_->slots[index_of(peer)];
        const Address sponsor = fetcher_.source();
        lineup.rebind(peer, {slot.node, peer == source_ ? sponsor : post.as_seen_here(slot.address, sponsor)});
        entry.report[peer] = {slot.member ? PeerState::live : PeerState::cut, slot.incarnation,
                              std::min(slot.held, ticks)};
    }
    entry.report[entry.self] = {PeerState::live, ours.incarnation, ours.held};
    context_->incarnation = ours.incarnation;
    context_->remember(lineup.lobby().roster);
    return play_match(*context_, std::move(lineup), entry);
}

} // namespace broadside::session
