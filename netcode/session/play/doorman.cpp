#include "session/play/doorman.hpp"

namespace broadside::session {

namespace {

/// Another program at a member's very address means that the member is dead, unless it was heard this recently.
constexpr Microseconds just_heard = milliseconds(200);

/// Later than both, counting round, so that no datagram of an earlier life can pass for the new one's.
std::uint8_t incarnation_after(std::uint8_t ours, std::uint8_t theirs) {
    const bool theirs_is_later = ((theirs - ours) & wire::incarnation_mask) <= wire::incarnation_mask / 2;
    return static_cast<std::uint8_t>(((theirs_is_later ? theirs : ours) + 1) & wire::incarnation_mask);
}

} // namespace

/// A seat is for the program that had it, or after a restart for the same name on the same computer.
Doorman::Claim Doorman::claim_to(PeerId peer, Contact claimant, const wire::Name& name) const {
    const Seat& seat = play_->lineup().first_seat_of(peer);
    const Membership& membership = play_->membership();
    if (seat.node == claimant.node) {
        return membership.side().has(peer) ? Claim::none : Claim::program;
    }
    if (wire::to_name(seat.player.name) != name || seat.address.host != claimant.address.host) {
        return Claim::none;
    }
    if (seat.address == claimant.address) {
        return Claim::name_and_address;
    }
    const bool in_use = membership.side().has(peer) && post_->since(membership.advanced_at(peer)) < silent_after;
    return in_use ? Claim::none : Claim::name_and_host;
}

std::optional<PeerId> Doorman::seat_left_by(Contact claimant, const wire::Name& name) const {
    const std::optional<PeerId> own = play_->lineup().peer_of(claimant.node);
    std::optional<PeerId> best;
    Claim strongest = Claim::none;
    for (const PeerId peer : (own ? PeerSet::of(*own) : play_->lineup().peers()) - play_->self()) {
        if (const Claim claim = claim_to(peer, claimant, name); claim > strongest) {
            strongest = claim;
            best = peer;
        }
    }
    return best;
}

void Doorman::answer_look(const Datagram& datagram, const wire::Look& look) {
    if (post_->may_answer(datagram)) {
        const Lobby& lobby = play_->lineup().lobby();
        wire::Offer offer = lobby.offer();
        offer.ship = play_->lineup().first_ship_of(play_->self());
        offer.yours = seat_left_by(sender_of(datagram), look.player).has_value();
        post_->send(datagram.source, lobby.game, offer);
    }
}

void Doorman::answer_call(const Datagram& datagram, const wire::Call& call) {
    if (!post_->proves(datagram, call.token) || !post_->may_answer(datagram)) {
        return;
    }
    const Lineup& lineup = play_->lineup();
    const auto* first_person = datagram.find<wire::Person>();
    const auto left = first_person ? seat_left_by(sender_of(datagram), first_person->player) : std::nullopt;
    wire::DatagramWriter letter = post_->letter(lineup.lobby().game);
    for_each_about_a_player<wire::Hello>(datagram, [&](const wire::Person& person, wire::Hello) {
        letter.add(person, wire::Full{lineup.first_ship_of(play_->self())});
    });
    lineup.lobby().write(letter, call.stamp_ms, left ? lineup.first_ship_of(*left) : wire::ShipId::none);
    post_->send(letter.to(datagram.source));
}

void Doorman::answer_return(const Datagram& datagram, const wire::Return& petition) {
    const Membership& membership = play_->membership();
    const Contact asker = sender_of(datagram);
    const PeerId peer = petition.peer;
    if (sponsored_ && !(membership.members() - membership.side()).has(sponsored_->peer)) {
        sponsored_.reset();
    }
    if (sponsored_ && sponsored_->peer == peer && sponsored_->node == asker.node) {
        if (may_welcome()) {
            post_->send(asker.address, play_->lineup().match(), welcome());
        }
    } else if (peer == play_->self() || !play_->lineup().peers().has(peer) ||
               play_->lineup().peer_of(asker.node).value_or(peer) != peer ||
               claim_to(peer, asker, petition.player) == Claim::none) {
        return;
    } else if (membership.side().has(peer)) {
        if (play_->lineup().contact(peer).address == asker.address &&
            post_->since(membership.advanced_at(peer)) > just_heard) {
            play_->freeze(peer);
        }
    } else if (!membership.members().has(peer) && may_sponsor()) {
        sponsored_ = {peer, asker.node, play_->own_end()};
        play_->sponsor({peer, incarnation_after(membership.standing(peer).incarnation, petition.incarnation)}, asker);
    }
}

bool Doorman::may_sponsor() const {
    const Membership& membership = play_->membership();
    return membership.members().lowest() == play_->self() && membership.members() == membership.side() &&
           membership.in_state(PeerState::frozen).empty() && play_->ledger().settled();
}

/// A member that we cannot hear gets the JOIN by relay, and no cut can be agreed until it has, so it is not waited for.
bool Doorman::may_welcome() const {
    const Membership& membership = play_->membership();
    const auto holds_join = [&](PeerId member) {
        return !membership.hears(member, post_->now()) ||
               membership.acknowledged(member, play_->self()) > sponsored_->join_tick;
    };
    const bool cuts_logged = play_->ledger().present_at(game_->ticks() - 1) == membership.side();
    return game_->ticks() > sponsored_->join_tick && cuts_logged && (membership.side() - play_->self()).all(holds_join);
}

wire::Welcome Doorman::welcome() const {
    const wire::ByteView log = game_->log();
    wire::Welcome welcome{static_cast<std::uint32_t>(log.size()), tail_check(log), play_->clock().ticks()};
    for (const PeerId peer : play_->lineup().peers()) {
        const Standing standing = play_->membership().standing(peer);
        const Contact contact = play_->lineup().contact(peer);
        welcome.slots[index_of(peer)] = {standing.is_member(), standing.incarnation, standing.held, contact.node,
                                         contact.address};
    }
    return welcome;
}

} // namespace broadside::session
