#pragma once

#include "wire/ids.hpp"

#include <bit>

namespace broadside::session {

using wire::PeerId;
using wire::Tick;

inline constexpr std::array all_peers{wire::peer_at(0), wire::peer_at(1), wire::peer_at(2), wire::peer_at(3)};

/// One item for each peer of a match.
template <class Item>
struct PerPeer {
    std::array<Item, wire::max_peers> items{};

    Item& operator[](PeerId peer) { return items[index_of(peer)]; }
    const Item& operator[](PeerId peer) const { return items[index_of(peer)]; }
};

class PeerSet {
public:
    class Iterator;

    constexpr PeerSet() = default;
    constexpr explicit PeerSet(std::uint8_t bits) : bits_(bits) {}

    static constexpr PeerSet of(PeerId peer) { return PeerSet(static_cast<std::uint8_t>(1U << index_of(peer))); }

    static constexpr PeerSet where(auto belongs) {
        PeerSet set;
        for (const PeerId peer : all_peers) {
            if (belongs(peer)) {
                set = set | peer;
            }
        }
        return set;
    }

    [[nodiscard]] constexpr bool all(auto holds) const {
        return where([&](PeerId peer) { return has(peer) && !holds(peer); }).empty();
    }

    [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool has(PeerId peer) const { return !(*this & of(peer)).empty(); }
    /// The set must not be empty.
    [[nodiscard]] constexpr PeerId lowest() const { return static_cast<PeerId>(std::countr_zero(bits_)); }

    /// Going round to the lowest. The set must not be empty.
    [[nodiscard]] constexpr PeerId next_after(PeerId peer) const {
        const PeerSet later = *this & where([&](PeerId other) { return other > peer; });
        return (later.empty() ? *this : later).lowest();
    }

    /// Of two sides, the one that stays: the larger, or else the one with the lowest peer.
    [[nodiscard]] constexpr bool outranks(PeerSet other) const {
        const int lead = size() - other.size();
        return lead > 0 || (lead == 0 && std::countr_zero(bits_) < std::countr_zero(other.bits_));
    }

    constexpr PeerSet operator|(PeerSet other) const { return PeerSet(static_cast<std::uint8_t>(bits_ | other.bits_)); }
    constexpr PeerSet operator&(PeerSet other) const { return PeerSet(static_cast<std::uint8_t>(bits_ & other.bits_)); }
    constexpr PeerSet operator-(PeerSet other) const {
        return PeerSet(static_cast<std::uint8_t>(bits_ & ~other.bits_));
    }
    constexpr PeerSet operator|(PeerId peer) const { return *this | of(peer); }
    constexpr PeerSet operator-(PeerId peer) const { return *this - of(peer); }
    friend constexpr bool operator==(PeerSet, PeerSet) = default;

private:
    std::uint8_t bits_ = 0;
};

/// Visits the peers from the lowest up.
class PeerSet::Iterator {
public:
    constexpr explicit Iterator(PeerSet rest) : rest_(rest) {}

    constexpr PeerId operator*() const { return rest_.lowest(); }
    constexpr void operator++() { rest_ = rest_ - rest_.lowest(); }
    friend constexpr bool operator==(Iterator, Iterator) = default;

private:
    PeerSet rest_;
};

constexpr PeerSet::Iterator begin(PeerSet set) {
    return PeerSet::Iterator(set);
}

constexpr PeerSet::Iterator end(PeerSet /*set*/) {
    return PeerSet::Iterator({});
}

} // namespace broadside::session
