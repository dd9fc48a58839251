#include "session/play/play.hpp"

#include "session/play/tick_reader.hpp"

namespace broadside::session {

namespace {

/// A game that is further behind its clock than this skips the oldest ticks, and does not race through them.
constexpr Tick max_ticks_due = 6;

/// A peer that can confirm nothing for this long plays on alone, and rejoins when it can. No fault that the rules
/// foresee lasts so long; this bounds memory and waiting whatever another program does.
constexpr Tick max_unconfirmed = wire::seconds(8);

/// Confirmed ticks are kept for as long as a member could still lack them.
constexpr Tick ticks_kept = max_unconfirmed + wire::seconds(2);

constexpr std::size_t max_notices = 64;

Streams streams_from(const Entry& entry, Tick ticks) {
    Streams streams;
    for (const PeerId peer : all_peers) {
        streams[peer] = Stream(std::min(ticks, entry.report[peer].held));
        streams[peer].pad_to(entry.report[peer].held);
    }
    return streams;
}

} // namespace

Play::Play(Post& post, Game& game, std::vector<Notice>& notices, Lineup lineup, const Entry& entry)
    : post_(&post), game_(&game), notices_(&notices), lineup_(std::move(lineup)),
      streams_(streams_from(entry, game.ticks())), membership_(entry.self, entry.report, streams_, post.now()),
      clock_(entry.clock, post.now()), ledger_(lineup_, streams_, members_of(entry.report) - entry.self),
      vote_(entry.self, game.ticks()), courier_(post, lineup_, streams_, membership_, clock_),
      unheard_(lineup_.peers()) {
    if (own_end() == 0) {
        ledger_ = Ledger(lineup_, streams_, members_of(entry.report));
        courier_.announce_start(lineup_.peers());
    } else {
        ledger_.expect({own_end(), entry.self, entry.report[entry.self].incarnation});
    }
}

/// A member's datagrams must bear its id, and come from its address unless that has fallen silent.
bool Play::may_be_from(const Datagram& datagram, PeerId sender) const {
    if (sender == self() || !lineup_.peers().has(sender)) {
        return false;
    }
    if (!membership_.members().has(sender) || unbound_.has(sender)) {
        return true;
    }
    const Contact known = lineup_.contact(sender);
    return known.node == datagram.header.sender &&
           (known.address == datagram.source || unheard_.has(sender) || !membership_.hears(sender, post_->now()));
}

std::optional<PeerSet> Play::receive(const Datagram& datagram, const wire::Status& status) {
    const PeerId sender = status.peer;
    if (!may_be_from(datagram, sender)) {
        return std::nullopt;
    }
    const Report report = to_report(status, clock_.ticks());
    const bool accepted = membership_.accepts(sender, report);
    const Contact known = lineup_.contact(sender);
    if ((accepted || !membership_.members().has(sender)) &&
        (known.node != datagram.header.sender || known.address != datagram.source)) {
        lineup_.rebind(sender, {datagram.header.sender, datagram.source});
    }
    if (!accepted) {
        const bool counts_us =
            report[self()].is_member() && report[self()].incarnation == membership_.standing(self()).incarnation;
        return counts_us ? std::nullopt : std::optional((members_of(report) & lineup_.peers()) - self());
    }
    unbound_ = unbound_ - sender;
    unheard_ = unheard_ - sender;
    courier_.heard_from(sender);

    // A returning peer's stream starts ahead of the clock, and says nothing of the time until it moves.
    // No honest member is further ahead of us than it may be of its confirmed tick.
    if (report[sender].held > first_ticks_[sender] && report[sender].held < own_end() + ticks_kept) {
        clock_.hear(sender, report[sender].held, status.lead);
    }
    for_each_tick(datagram, sender, report, scratch_, [&](PeerId peer, Tick tick, wire::TickMessages messages) {
        const Standing standing = membership_.standing(peer);
        if (peer != self() && standing.state != PeerState::cut && standing.incarnation == report[peer].incarnation &&
            tick == standing.held && tick < clock_.ticks() + max_unconfirmed) {
            take_tick(peer, messages);
        }
    });
    membership_.hear(sender, report, post_->now());
    note_cuts();
    if (const auto* hash = datagram.find<wire::Hash>()) {
        judge(vote_.hear(sender, *hash));
    }
    return std::nullopt;
}

void Play::take_tick(PeerId peer, wire::TickMessages messages) {
    const Tick tick = streams_[peer].end();
    streams_[peer].append(messages);
    membership_.advance(peer, post_->now());
    for (const wire::PlayMessage& message : streams_[peer].at(tick)) {
        if (const auto* join = std::get_if<wire::Join>(&message); join && join->peer != peer) {
            admit(*join, tick + join_delay);
        }
    }
}

void Play::admit(wire::Join join, Tick from) {
    Stream& stream = streams_[join.peer];
    if (!(lineup_.peers() - membership_.members()).has(join.peer) || stream.end() > from ||
        join.incarnation > wire::incarnation_mask) {
        return;
    }
    // The sponsor has made this cut, so we have already agreed to it, whether or not we have heard the outcome.
    membership_.cut(join.peer);
    note_cuts();
    stream.forget_before(game_->ticks());
    stream.pad_to(from);
    membership_.admit(join, post_->now());
    ledger_.expect({from, join.peer, join.incarnation});
    first_ticks_[join.peer] = from;
    unbound_ = unbound_ | join.peer;
    reported_wrong_ = reported_wrong_ - join.peer;
    courier_.heard_from(join.peer);
}

void Play::note_cuts() {
    for (const PeerId peer : membership_.take_cut()) {
        ledger_.expect({streams_[peer].end(), peer});
    }
}

void Play::update() {
    while (own_end() < clock_.ticks() - max_ticks_due) {
        submit({});
    }
    if (clock_.ticks() - game_->ticks() > max_unconfirmed) {
        depart();
    }
    membership_.review(post_->now());
    note_cuts();
}

void Play::submit(wire::TickMessages messages) {
    const auto is_fire = [](const wire::PlayMessage& message) { return std::holds_alternative<wire::Fire>(message); };
    if (std::any_of(messages.begin(), messages.end(), is_fire)) {
        courier_.hurry();
    }
    if (!sponsoring_) {
        streams_[self()].append(messages);
        return;
    }
    scratch_.assign(1, *sponsoring_);
    scratch_.insert(scratch_.end(), messages.begin(), messages.end());
    sponsoring_.reset();
    streams_[self()].append(scratch_);
    courier_.hurry();
}

void Play::sponsor(wire::Join join, Contact contact) {
    sponsoring_ = join;
    admit(join, own_end() + join_delay);
    lineup_.rebind(join.peer, contact);
}

void Play::excuse(PeerSet finished) {
    const PeerSet excused = finished & membership_.side();
    for (const PeerId peer : excused) {
        membership_.advance(peer, post_->now());
    }
}

void Play::depart() {
    courier_.send_farewell(vote_.newest());
    membership_.freeze(membership_.members());
}

void Play::flush() {
    while (!game_->result() && game_->ticks() < own_end() && ledger_.is_whole(game_->ticks())) {
        confirm_next();
    }
    if (game_->result()) {
        courier_.hurry();
    }
    courier_.send(vote_.newest());
}

void Play::confirm_next() {
    const Tick tick = game_->ticks();
    scratch_.clear();
    ledger_.gather(tick, scratch_);
    game_->confirm(scratch_);
    for (const Ledger::Change& change : ledger_.close(tick)) {
        if (!desynced_) {
            notify(change.joins_as ? Notice::Kind::returned : Notice::Kind::dropped, change.peer, tick);
        }
        // Those whom we have given up had no part in this change, so their worlds may rightly differ from here on.
        vote_.disregard(lineup_.peers() - membership_.members());
    }
    if ((tick + 1) % checkpoint_ticks == 0) {
        judge(vote_.record(tick + 1, game_->hash(), ledger_.present_at(tick)));
    }
    if (tick % ticks_kept == 0) {
        for (Stream& stream : streams_.items) {
            stream.forget_before(std::min(tick - ticks_kept, stream.end()));
        }
    }
}

void Play::judge(const std::optional<HashVote::Verdict>& verdict) {
    if (!verdict || (verdict->right & membership_.members()).empty()) {
        return;
    }
    for (const PeerId peer : verdict->wrong - reported_wrong_) {
        notify(Notice::Kind::desync, peer, verdict->tick);
    }
    in_doubt_ |= verdict->right.has(self()) && verdict->tied && !(verdict->wrong - reported_wrong_).empty();
    reported_wrong_ = reported_wrong_ | verdict->wrong;
    if (verdict->wrong.has(self())) {
        depart();
        desynced_ = true;
        if (!verdict->tied) {
            courier_.disown_log();
        }
    }
}

void Play::notify(Notice::Kind kind, PeerId peer, Tick tick) {
    for (const wire::ShipId ship : lineup_.ships_of(peer)) {
        if (notices_->size() < max_notices) {
            notices_->push_back({kind, ship, tick});
        }
    }
}

} // namespace broadside::session
