#pragma once

#include "session/link/post.hpp"
#include "session/view.hpp"

namespace broadside::session {

/// One program's answer to our look.
struct Sighting {
    GameId game{};
    Contact contact;
    std::uint8_t version = protocol_version;
    wire::Offer offer;
    Microseconds seen_at = long_ago;

    [[nodiscard]] Listing listing() const;

    /// Every program ranks games alike, so that those who must choose one for themselves choose the same.
    [[nodiscard]] bool outranks(const Sighting& other) const;
};

/// Looks for games, eagerly at first, and keeps a list of those that answer.
class Finder {
public:
    /// `acquaintances` are asked directly, since a broadcast may not reach them.
    Finder(Post& post, std::vector<Address> acquaintances = {});

    void look(const wire::Look& look);

    /// The game that the datagram offers, if it is an offer.
    std::optional<Sighting> receive(const Datagram& datagram);

    /// One for each game, in the order found.
    [[nodiscard]] const std::vector<Sighting>& sightings() const { return sightings_; }
    [[nodiscard]] std::optional<Sighting> find(GameId game) const;
    [[nodiscard]] std::vector<Listing> listings() const;

private:
    Post* post_;
    std::vector<Address> acquaintances_;
    std::vector<Sighting> sightings_;
    Microseconds began_at_;
    Microseconds looked_at_ = long_ago;
};

} // namespace broadside::session
