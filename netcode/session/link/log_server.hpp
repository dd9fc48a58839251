#pragma once

#include "session/link/post.hpp"
#include "session/peer_set.hpp"

namespace broadside::session {

/// As many chunks as fit in a datagram.
inline constexpr std::size_t piece_bytes = 17 * wire::Chunk::capacity;

/// One FETCH asks for this many pieces at most, which a socket's receive queue can hold.
inline constexpr std::size_t window_pieces = 64;

/// A checksum of a log's last bytes. They hold the log's own chained checksums, and so stand for all of it.
std::uint64_t tail_check(wire::ByteView log);

/// A log as it is offered to others.
struct ServedLog {
    MatchId match{};
    wire::ByteView bytes;
    std::uint8_t edition = 0;
    PeerSet side;
    bool ended = false;

    [[nodiscard]] wire::Piece description() const;
};

/// Answers FETCH. It remembers nothing about who asks, so any number of them cost no memory.
class LogServer {
public:
    explicit LogServer(Post& post) : post_(&post) {}

    enum class Asker : std::uint8_t { unproven, behind, nearly_level };

    Asker serve(const Datagram& datagram, const wire::Fetch& fetch, const ServedLog& log);

private:
    void send_piece(Address to, const ServedLog& log, const wire::Piece& piece);

    Post* post_;
    RateLimit<4000, 4 * window_pieces> pieces_;
};

} // namespace broadside::session
