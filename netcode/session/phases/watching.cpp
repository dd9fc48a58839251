#include "session/phases/follower.hpp"

namespace broadside::session {

namespace {

/// Long enough for a dead peer to be cut. If the place that we claim is in use after that, it is not ours.
constexpr Microseconds claim_patience = milliseconds(4000);

/// We have no ships in the match that we show: we are a spectator, or a restarted peer on its way back.
class Watching final : public Phase {
public:
    Watching(Context& context, Lobby lobby, NodeId source, wire::ShipId ship)
        : context_(context), lineup_(std::move(lobby)),
          claim_(ship == wire::ShipId::none ? std::nullopt : std::optional(lineup_.home_of(ship))),
          follower_(context, lineup_, lineup_.peer_of(source).value_or(PeerId::first), claim_),
          vacant_at_(context.post.now()) {}

    [[nodiscard]] Stage stage() const override { return Stage::watching; }

    void describe(View& view) const override {
        view.roster = lineup_.lobby().roster;
        view.returning = claim_.has_value();
        view.fetched_percent = follower_.percent();
    }

    Next receive(const Datagram& datagram) override {
        const std::optional<wire::Piece> piece = follower_.receive(datagram);
        if (piece && claim_ && !(follower_.level() && PeerSet(piece->side).has(*claim_))) {
            vacant_at_ = context_.post.now();
        }
        if (!follower_.arrived()) {
            return follower_.show() ? nullptr : try_another_source();
        }
        Next next = follower_.arrive(Restart::split);
        return next ? std::move(next) : try_another_source();
    }

    Next flush() override {
        if (follower_.lost() || (claim_ && context_.post.since(vacant_at_) > claim_patience)) {
            return search(context_, lineup_.lobby());
        }
        follower_.ask();
        return {};
    }

private:
    /// A peer whose world has gone wrong writes a log that no game accepts, but the others' are sound.
    Next try_another_source() {
        if (++refusals_ > 2 * lineup_.peers().size()) {
            return close_for(Closure::bad_log);
        }
        follower_ = Follower(context_, lineup_, lineup_.peers().next_after(follower_.source()), claim_);
        return {};
    }

    Context& context_;
    Lineup lineup_;
    std::optional<PeerId> claim_;
    Follower follower_;
    Microseconds vacant_at_;
    int refusals_ = 0;
};

} // namespace

Phase::Next watch_match(Context& context, Lobby lobby, NodeId source, wire::ShipId claim) {
    return std::make_unique<Watching>(context, std::move(lobby), source, claim);
}

} // namespace broadside::session
