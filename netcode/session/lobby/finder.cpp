#include "session/lobby/finder.hpp"

#include <tuple>

namespace broadside::session {

namespace {

constexpr Microseconds eager_time = milliseconds(1500);
constexpr Microseconds eager_look_interval = milliseconds(100);
constexpr Microseconds look_interval = milliseconds(500);
constexpr Microseconds sighting_life = milliseconds(2000);
constexpr std::size_t max_sightings = 32;

} // namespace

Listing Sighting::listing() const {
    return {
        game, contact.address, version, wire::text_of(offer.player_one), offer.people, offer.match != MatchId::none};
}

bool Sighting::outranks(const Sighting& other) const {
    return std::tuple(offer.fluid, other.offer.people, offer.ship, contact.node) <
           std::tuple(other.offer.fluid, offer.people, other.offer.ship, other.contact.node);
}

Finder::Finder(Post& post, std::vector<Address> acquaintances)
    : post_(&post), acquaintances_(std::move(acquaintances)), began_at_(post.now()) {}

void Finder::look(const wire::Look& look) {
    if (post_->since(looked_at_) < (post_->since(began_at_) < eager_time ? eager_look_interval : look_interval)) {
        return;
    }
    looked_at_ = post_->now();
    std::erase_if(sightings_, [&](const Sighting& old) { return post_->since(old.seen_at) > sighting_life; });
    wire::DatagramWriter letter = post_->letter(wire::Channel::none);
    post_->send_to_everyone(letter.add(look));
    for (const Address address : acquaintances_) {
        post_->send(letter.to(address));
    }
}

std::optional<Sighting> Finder::receive(const Datagram& datagram) {
    const auto* offer = datagram.find<wire::Offer>();
    const wire::Header& header = datagram.header;
    if (!offer || header.channel == GameId::none) {
        return std::nullopt;
    }
    const Sighting sighting{header.channel, {header.sender, datagram.source}, header.version, *offer, post_->now()};
    const auto known = std::find_if(sightings_.begin(), sightings_.end(),
                                    [&](const Sighting& old) { return old.game == sighting.game; });
    if (known == sightings_.end()) {
        if (sightings_.size() < max_sightings) {
            sightings_.push_back(sighting);
        }
    } else if (known->contact.node == header.sender || sighting.outranks(*known)) {
        // Every peer of a running match answers, and the lowest speaks for them.
        *known = sighting;
    }
    return sighting;
}

std::optional<Sighting> Finder::find(GameId game) const {
    const auto found =
        std::find_if(sightings_.begin(), sightings_.end(), [&](const Sighting& known) { return known.game == game; });
    return found == sightings_.end() ? std::nullopt : std::optional(*found);
}

std::vector<Listing> Finder::listings() const {
    std::vector<Listing> games(sightings_.size());
    std::transform(sightings_.begin(), sightings_.end(), games.begin(),
                   [](const Sighting& known) { return known.listing(); });
    return games;
}

} // namespace broadside::session
