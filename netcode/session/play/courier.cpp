#include "session/play/courier.hpp"

#include <utility>

namespace broadside::session {

namespace {

constexpr Tick ticks_per_datagram = 3;
constexpr Microseconds longest_send_gap = milliseconds(80);

/// Any faster, and datagrams for an unplugged host fill the socket's buffer.
constexpr Microseconds silent_send_gap = milliseconds(250);

/// A peer whose acknowledgement is older than this is sent all that it lacks.
constexpr Tick resend_after = 8;

/// A peer that is this far behind on another's stream gets it from us as well, for a while.
constexpr Tick relay_after = 18;
constexpr Tick relay_for = wire::seconds(2);

constexpr std::size_t run_bytes = 4;

} // namespace

Courier::Courier(Post& post, const Lineup& lineup, const Streams& streams, const Membership& membership,
                 const MatchClock& clock)
    : post_(&post), lineup_(&lineup), streams_(&streams), membership_(&membership), clock_(&clock) {}

void Courier::send(const std::optional<wire::Hash>& hash) {
    Report report = membership_->report();
    const PeerId self = membership_->self();
    if (disowned_) {
        report[self].state = PeerState::frozen;
    }
    bool hurried = std::exchange(hurried_, false);
    for (const PeerId peer : all_peers) {
        hurried |= std::exchange(states_sent_[peer], report[peer].state) != report[peer].state;
    }
    for (const PeerId to : lineup_->peers() - self) {
        Route& route = routes_[to];
        const Microseconds gap = post_->since(route.sent_at);
        if (!membership_->hears(to, post_->now())) {
            if (gap >= silent_send_gap) {
                route.sent_at = post_->now();
                post_->send(heading(to, report).to(lineup_->contact(to).address));
            }
        } else if (hurried || gap >= longest_send_gap || report[self].held - route.sent_until >= ticks_per_datagram) {
            post_->send(ticks_for(to, report, hash));
        }
    }
}

void Courier::send_farewell(const std::optional<wire::Hash>& hash) {
    const PeerId self = membership_->self();
    const Report report = membership_->report();
    Report alone = report;
    for (const PeerId peer : members_of(report) - self) {
        alone[peer].state = PeerState::frozen;
    }
    for (const PeerId to : members_of(report) - self) {
        routes_[to] = {};
        post_->send_for_the_last_time(ticks_for(to, report, hash));
        post_->send_for_the_last_time(heading(to, alone).to(lineup_->contact(to).address));
    }
}

wire::DatagramWriter Courier::heading(PeerId to, const Report& report) const {
    wire::Status status = to_status(report, membership_->self());
    status.lead = clock_->lead_of(to);
    wire::DatagramWriter letter = post_->letter(lineup_->match());
    letter.add(status);
    if (unstarted_.has(to) && report[to].is_member()) {
        letter.add(wire::Start{lineup_->first_ship_of(membership_->self())});
    }
    return letter;
}

wire::Packet Courier::ticks_for(PeerId to, const Report& report, const std::optional<wire::Hash>& hash) {
    Route& route = routes_[to];
    wire::DatagramWriter letter = heading(to, report);
    if (hash && std::exchange(route.checkpoint_sent, hash->checkpoint) != hash->checkpoint) {
        letter.add(*hash);
    }
    const PeerId self = membership_->self();
    const Tick end = report[self].held;
    const Tick acknowledged = membership_->acknowledged(to, self).value_or(end);
    add_run(letter, self, end - acknowledged > resend_after ? acknowledged : std::max(acknowledged, route.sent_until));
    add_relays(letter, to);
    route.sent_until = end;
    route.sent_at = post_->now();
    return std::move(letter).to(lineup_->contact(to).address);
}

void Courier::add_relays(wire::DatagramWriter& letter, PeerId to) {
    for (const PeerId peer : lineup_->peers() - to - membership_->self()) {
        const std::optional<Tick> acknowledged = membership_->acknowledged(to, peer);
        if (!acknowledged || *acknowledged >= (*streams_)[peer].end()) {
            continue;
        }
        Tick& relay_until = routes_[to].relay_until[peer];
        if (clock_->ticks() - *acknowledged > relay_after) {
            relay_until = clock_->ticks() + relay_for;
        }
        if (clock_->ticks() < relay_until || !membership_->members().has(peer)) {
            add_run(letter, peer, *acknowledged);
        }
    }
}

/// As many ticks as fit.
void Courier::add_run(wire::DatagramWriter& letter, PeerId peer, Tick from) {
    const Stream& stream = (*streams_)[peer];
    scratch_.clear();
    wire::Writer out(scratch_);
    std::size_t fitting = 0;
    for (Tick tick = from; tick >= stream.first() && tick < stream.end(); ++tick) {
        for (const wire::PlayMessage& message : stream.at(tick)) {
            write_message(out, message);
        }
        write_message(out, wire::Mark{});
        if (run_bytes + scratch_.size() > letter.room()) {
            break;
        }
        fitting = scratch_.size();
    }
    if (fitting > 0 && (peer != membership_->self() || fitting < scratch_.size())) {
        letter.add(wire::Run{peer, static_cast<std::uint16_t>(from)});
    }
    letter.add_bytes(wire::ByteView(scratch_).first(fitting));
}

} // namespace broadside::session
