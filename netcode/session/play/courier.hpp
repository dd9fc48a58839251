#pragma once

#include "session/play/hash_vote.hpp"
#include "session/play/lineup.hpp"
#include "session/play/match_clock.hpp"
#include "session/play/membership.hpp"

namespace broadside::session {

/// Decides what goes to each peer of a match, and when.
class Courier {
public:
    Courier(Post& post, const Lineup& lineup, const Streams& streams, const Membership& membership,
            const MatchClock& clock);

    /// Makes the next `send` go to every member, due or not.
    void hurry() { hurried_ = true; }

    /// START is repeated to these peers until each is heard from.
    void announce_start(PeerSet peers) { unstarted_ = peers; }
    void heard_from(PeerId peer) { unstarted_ = unstarted_ - peer; }

    /// From now on STATUS calls us frozen too, and so names no side that anyone could join.
    void disown_log() { disowned_ = true; }
    [[nodiscard]] bool has_disowned_log() const { return disowned_; }

    void send(const std::optional<wire::Hash>& hash);

    /// Our last ticks and then word that we have given everybody up.
    void send_farewell(const std::optional<wire::Hash>& hash);

private:
    struct Route {
        Microseconds sent_at = long_ago;
        Tick sent_until = 0;
        std::optional<std::uint8_t> checkpoint_sent;
        PerPeer<Tick> relay_until;
    };

    [[nodiscard]] wire::DatagramWriter heading(PeerId to, const Report& report) const;
    wire::Packet ticks_for(PeerId to, const Report& report, const std::optional<wire::Hash>& hash);
    void add_relays(wire::DatagramWriter& letter, PeerId to);
    void add_run(wire::DatagramWriter& letter, PeerId peer, Tick from);

    Post* post_;
    const Lineup* lineup_;
    const Streams* streams_;
    const Membership* membership_;
    const MatchClock* clock_;
    PerPeer<Route> routes_;
    PerPeer<PeerState> states_sent_;
    PeerSet unstarted_;
    bool hurried_ = false;
    bool disowned_ = false;
    wire::Bytes scratch_;
};

} // namespace broadside::session
