#pragma once

#include "session/play/report.hpp"
#include "session/play/stream.hpp"
#include "session/time.hpp"

#include <optional>

namespace broadside::session {

/// A peer that has not been heard directly for this long is sent only headers.
inline constexpr Microseconds silent_after = milliseconds(500);

/// Who is in the match, and the agreement by which a peer leaves it. Its rules make sure that all who remain end a
/// lost peer's stream on the same tick. docs/protocol.md numbers them.
class Membership {
public:
    Membership(PeerId self, const Report& start, const Streams& streams, Microseconds now);

    [[nodiscard]] PeerId self() const { return self_; }
    [[nodiscard]] Standing standing(PeerId peer) const;
    [[nodiscard]] Report report() const;

    /// Those who are neither frozen nor cut, ourselves included.
    [[nodiscard]] PeerSet members() const;
    /// The members, less any who has been let back in and has not yet spoken.
    [[nodiscard]] PeerSet side() const { return members() - arriving_; }
    [[nodiscard]] PeerSet in_state(PeerState state) const;
    [[nodiscard]] Microseconds heard_at(PeerId peer) const { return peers_[peer].heard_at; }
    [[nodiscard]] Microseconds advanced_at(PeerId peer) const { return peers_[peer].advanced_at; }
    /// Whether that member's own datagrams have been reaching us.
    [[nodiscard]] bool hears(PeerId peer, Microseconds now) const;

    /// How far `holder` says that it holds a stream, unless it speaks of another incarnation.
    [[nodiscard]] std::optional<Tick> acknowledged(PeerId holder, PeerId stream) const;

    /// Whether a report is from a member who counts us as one. One that is giving everybody up is frozen.
    bool accepts(PeerId sender, const Report& report);
    /// Takes in a report that was accepted.
    void hear(PeerId sender, const Report& report, Microseconds now);
    /// New ticks of that stream have come, by any route.
    void advance(PeerId peer, Microseconds now);

    void freeze(PeerSet peers);
    /// Ends a frozen peer's stream where we hold it.
    void cut(PeerId peer);
    /// Counts a cut peer again, from its JOIN.
    void admit(wire::Join join, Microseconds now);

    /// Applies the rules that time and the latest reports bear on.
    void review(Microseconds now);

    /// Those cut since the last call.
    PeerSet take_cut();

private:
    struct Peer {
        PeerState state = PeerState::cut;
        std::uint8_t incarnation = 0;
        Microseconds advanced_at = long_ago;
        Microseconds heard_at = long_ago;
        Report report;
    };

    [[nodiscard]] const Standing* opinion(PeerId holder, PeerId subject) const;
    void freeze_if_agreed(Microseconds now);
    void cut_if_agreed();

    PeerId self_;
    const Streams* streams_;
    PerPeer<Peer> peers_;
    PeerSet arriving_;
    PeerSet newly_cut_;
};

} // namespace broadside::session
