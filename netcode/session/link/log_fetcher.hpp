#pragma once

#include "session/link/log_server.hpp"

#include <map>

namespace broadside::session {

/// Pulls a copy of somebody's log, a window at a time, and keeps pulling as it grows.
class LogFetcher {
public:
    /// `start` is a guess at how the log begins. As much of it as proves right is not fetched again.
    LogFetcher(Post& post, MatchId match, Address source, wire::ByteView start);

    void switch_to(Address source);

    /// The source's description of its log, if the datagram held a fresh one.
    std::optional<wire::Piece> receive(const Datagram& datagram);

    /// Sends the next FETCH when it is due, with `petition` if there is one.
    void ask(const std::optional<wire::Return>& petition = {});

    [[nodiscard]] Address source() const { return source_; }
    [[nodiscard]] wire::ByteView bytes() const { return bytes_; }
    /// Whether `bytes` is exactly the source's log at some moment.
    [[nodiscard]] bool level() const { return level_; }
    [[nodiscard]] std::uint8_t percent() const;

    /// How many of the bytes have stood unchanged since the last call.
    std::size_t take_unchanged();

private:
    void start_over();
    void back_off();
    void store(const wire::Piece& piece, const Datagram& datagram);

    Post* post_;
    MatchId match_;
    Address source_;
    std::uint32_t token_ = 0;
    wire::Bytes bytes_;
    std::map<std::size_t, wire::Bytes> early_; ///< Pieces that came before their turn, by offset.
    std::optional<std::pair<NodeId, std::uint8_t>> edition_;
    std::size_t source_size_ = 0;
    std::size_t unchanged_ = 0;
    std::size_t back_off_bytes_;
    bool level_ = false;
    std::uint32_t serial_ = 0;
    std::uint32_t first_good_serial_ = 1;
    Microseconds ask_at_ = long_ago;
};

} // namespace broadside::session
