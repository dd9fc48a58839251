#include "session/phases/follower.hpp"
#include "session/play/doorman.hpp"

namespace broadside::session {

namespace {

/// We have ships in a match. If our side of it has lost touch with a better one, we play on here while we fetch
/// that side's log and ask to be let in, so no frame waits and nothing is lost if the way back closes.
class Playing final : public Phase {
public:
    Playing(Context& context, Lineup lineup, const Entry& entry)
        : context_(context), post_(context.post), play_(post_, context.game, context.notices, std::move(lineup), entry),
          doorman_(post_, context.game, play_) {}

    [[nodiscard]] Stage stage() const override { return Stage::playing; }
    Play* play() override { return &play_; }

    void describe(View& view) const override {
        view.roster = lineup().lobby().roster;
        view.returning = follower_.has_value();
        view.fetched_percent = follower_ ? follower_->percent() : view.fetched_percent;
        for (std::size_t seat = 0; seat < view.roster.seats.size(); ++seat) {
            view.presence[seat] = presence_of(lineup().home_of(wire::ship_at(seat)));
        }
    }

    Next receive(const Datagram& datagram) override {
        if (datagram.header.channel == lineup().match()) {
            return receive_about_match(datagram);
        }
        if (const auto* look = datagram.find<wire::Look>()) {
            doorman_.answer_look(datagram, *look);
        } else if (const auto* call = datagram.find<wire::Call>();
                   call && datagram.header.channel == lineup().lobby().game) {
            doorman_.answer_call(datagram, *call);
        } else if (datagram.find<wire::Status>()) {
            doorman_.answer_look(datagram, {}); // Perhaps it slept through the end of our last match.
        } else if (const auto* offer = datagram.find<wire::Offer>(); offer && was_left_behind(datagram, *offer)) {
            return knock_at(context_, {datagram.header.channel, sender_of(datagram), datagram.header.version, *offer});
        }
        return {};
    }

    Next update() override {
        play_.update();
        if (follower_ && follower_->lost()) {
            follower_.reset();
        }
        return play_.take_doubt() ? rebuild_world() : nullptr;
    }

    Next flush() override {
        play_.flush();
        if (context_.game.result()) {
            return finish_match(context_, lineup().lobby(), membership().side());
        }
        if (follower_) {
            follower_->ask();
        }
        return {};
    }

    void say_goodbye() override {
        wire::PlayMessages goodbyes;
        for (const wire::ShipId ship : lineup().ships_of(play_.self())) {
            goodbyes.emplace_back(wire::Goodbye{ship});
        }
        play_.submit(goodbyes);
        play_.depart();
    }

private:
    [[nodiscard]] const Lineup& lineup() const { return play_.lineup(); }
    [[nodiscard]] const Membership& membership() const { return play_.membership(); }

    [[nodiscard]] Presence presence_of(PeerId peer) const {
        if (!membership().side().has(peer)) {
            return Presence::absent;
        }
        const bool late = peer != play_.self() && post_.since(membership().advanced_at(peer)) > silent_after;
        return late ? Presence::lagging : Presence::present;
    }

    /// Whether we play alone while a peer of this match has gone on to another.
    [[nodiscard]] bool was_left_behind(const Datagram& datagram, const wire::Offer& offer) const {
        return membership().members().size() == 1 && datagram.header.channel == lineup().lobby().game &&
               lineup().peer_of(datagram.header.sender) && offer.match != MatchId::none &&
               offer.match != lineup().match();
    }

    /// With a tied vote on whose world is right, the log decides: a world built afresh from it is sound, unless
    /// the fault has already spoiled the log.
    Next rebuild_world() {
        const wire::Bytes log(context_.game.log().begin(), context_.game.log().end());
        return context_.replace_log(lineup().match(), log, Restart::desync) ? nullptr : return_as_if_restarted();
    }

    /// For when the game has been left with no sound log.
    Next return_as_if_restarted() {
        play_.depart();
        const PeerId other = (lineup().peers() - play_.self()).lowest();
        return watch_match(context_, lineup().lobby(), lineup().contact(other).node,
                           lineup().first_ship_of(play_.self()));
    }

    Next receive_about_match(const Datagram& datagram) {
        if (const auto* status = datagram.find<wire::Status>()) {
            if (const std::optional<PeerSet> rival = play_.receive(datagram, *status); rival && yields_to(*rival)) {
                follow(status->peer, *rival);
            }
        } else if (const auto* fetch = datagram.find<wire::Fetch>()) {
            answer_fetch(datagram, *fetch);
        } else if (const auto* piece = datagram.find<wire::Piece>(); piece && piece->serial == 0) {
            const std::optional<PeerId> sender = lineup().peer_of(datagram.header.sender);
            if (sender && piece->ended && yields_to(*piece, *sender)) {
                play_.excuse(PeerSet(piece->side));
                follow(*sender, PeerSet(piece->side));
            }
        } else if (follower_) {
            return receive_from_followed(datagram);
        }
        return {};
    }

    /// Nobody is let onto a log that we mean to leave.
    void answer_fetch(const Datagram& datagram, const wire::Fetch& fetch) {
        const PeerSet side = play_.outvoted() ? PeerSet{} : membership().side();
        const auto asker = context_.server.serve(datagram, fetch, context_.served_log(side));
        const auto* petition = datagram.find<wire::Return>();
        if (petition && asker == LogServer::Asker::nearly_level && !follower_ && !side.empty()) {
            doorman_.answer_return(datagram, *petition);
        }
    }

    void follow(PeerId source, PeerSet side) {
        if (follower_ && (followed_.has(source) || !side.outranks(followed_))) {
            follower_->suggest(source);
        } else {
            follower_.emplace(context_, lineup(), source, play_.self());
            followed_ = side;
        }
    }

    Next receive_from_followed(const Datagram& datagram) {
        if (const std::optional<wire::Piece> piece = follower_->receive(datagram)) {
            followed_ = PeerSet(piece->side);
            if (!yields_to(*piece, follower_->source())) {
                follower_.reset();
                return {};
            }
        }
        if (!follower_->arrived()) {
            return {};
        }
        if (!followed_.has(play_.self())) {
            play_.depart();
        }
        Next next = follower_->arrive(play_.desynced() ? Restart::desync : Restart::split);
        return next ? std::move(next) : return_as_if_restarted();
    }

    /// Members that the rival counts as its own have given us up, unless we still hear from them.
    [[nodiscard]] bool yields_to(PeerSet rival) const {
        if (play_.outvoted()) {
            return !rival.empty();
        }
        const PeerSet heard = PeerSet::where([&](PeerId peer) { return membership().hears(peer, post_.now()); });
        const PeerSet ours = (membership().side() - (rival - heard)) | play_.self();
        return (rival - ours).outranks(ours);
    }

    /// A log that counts us in matters only once it has ended, for then its peers have stopped sending ticks.
    [[nodiscard]] bool yields_to(const wire::Piece& log, PeerId source) const {
        const PeerSet side(log.side);
        if (!side.has(play_.self())) {
            return yields_to(side);
        }
        const PeerSet members = membership().members();
        return log.ended && (members.has(source) || members == PeerSet::of(play_.self()));
    }

    Context& context_;
    Post& post_;
    Play play_;
    Doorman doorman_;
    std::optional<Follower> follower_;
    PeerSet followed_;
};

} // namespace

Phase::Next play_match(Context& context, Lineup lineup, const Entry& entry) {
    return std::make_unique<Playing>(context, std::move(lineup), entry);
}

Phase::Next start_match(Context& context, Lobby lobby, wire::ByteView opening) {
    if (!context.replace_log(lobby.match, opening, Restart::new_match) || context.game.ticks() != 0) {
        return close_for(Closure::bad_log);
    }
    Lineup lineup(std::move(lobby));
    Entry entry{.self = *lineup.peer_of(context.post.self())};
    for (const PeerId peer : lineup.peers()) {
        entry.report[peer].state = PeerState::live;
    }
    return play_match(context, std::move(lineup), entry);
}

} // namespace broadside::session
