#pragma once

#include "session/game.hpp"
#include "session/play/courier.hpp"
#include "session/play/ledger.hpp"
#include "session/view.hpp"

#include <utility>

namespace broadside::session {

/// Where a peer comes into a match.
struct Entry {
    PeerId self{};
    Report report; ///< Our own stream starts at its `held`.
    Tick clock = 0;
};

/// One peer's part in a running match: streams in and out, and confirmed ticks into the game.
class Play {
public:
    Play(Post& post, Game& game, std::vector<Notice>& notices, Lineup lineup, const Entry& entry);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    [[nodiscard]] PeerId self() const { return membership_.self(); }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] const Membership& membership() const { return membership_; }
    [[nodiscard]] const Ledger& ledger() const { return ledger_; }
    [[nodiscard]] const MatchClock& clock() const { return clock_; }
    /// The next tick that we speak for.
    [[nodiscard]] Tick own_end() const { return streams_[self()].end(); }
    /// Whether we left the others because our world differed from theirs.
    [[nodiscard]] bool desynced() const { return desynced_; }
    /// Whether more of them agreed with each other than with us. After a tie, ours may yet prove the sound world.
    [[nodiscard]] bool outvoted() const { return courier_.has_disowned_log(); }

    /// Whether, since the last call, our world has won a tied vote.
    bool take_doubt() { return std::exchange(in_doubt_, false); }

    void advance_clock() { clock_.advance(post_->now()); }

    /// If the datagram is from a side that plays on without us, gives that side.
    std::optional<PeerSet> receive(const Datagram& datagram, const wire::Status& status);

    /// Applies the rules of membership, and skips any ticks that we missed.
    void update();
    void submit(wire::TickMessages messages);
    /// Confirms what it can, and sends.
    void flush();

    /// Lets a cut peer back in, with a JOIN in the next tick that we speak for.
    void sponsor(wire::Join join, Contact contact);
    void freeze(PeerId peer) { membership_.freeze(PeerSet::of(peer)); }
    /// Those peers have reached the end of the match, which is no reason to give them up.
    void excuse(PeerSet finished);
    /// Tells the members that we are going, and plays on alone.
    void depart();

private:
    [[nodiscard]] bool may_be_from(const Datagram& datagram, PeerId sender) const;
    void take_tick(PeerId peer, wire::TickMessages messages);
    void admit(wire::Join join, Tick from);
    void note_cuts();
    void confirm_next();
    void judge(const std::optional<HashVote::Verdict>& verdict);
    void notify(Notice::Kind kind, PeerId peer, Tick tick);

    Post* post_;
    Game* game_;
    std::vector<Notice>* notices_;
    Lineup lineup_;
    Streams streams_;
    Membership membership_;
    MatchClock clock_;
    Ledger ledger_;
    HashVote vote_;
    Courier courier_;
    PerPeer<Tick> first_ticks_; ///< Where each stream's present incarnation begins.
    PeerSet unbound_;           ///< Let back in, as a program whose id we have yet to learn.
    PeerSet unheard_;           ///< Known only by the address that someone else gave.
    PeerSet reported_wrong_;
    std::optional<wire::Join> sponsoring_;
    bool desynced_ = false;
    bool in_doubt_ = false;
    wire::PlayMessages scratch_;
};

} // namespace broadside::session
