#include "session/link/log_server.hpp"

#include "wire/checksum.hpp"

namespace broadside::session {

std::uint64_t tail_check(wire::ByteView log) {
    constexpr std::size_t tail_bytes = 4096;
    return wire::checksum(log.last(std::min(log.size(), tail_bytes)));
}

wire::Piece ServedLog::description() const {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    return {.offset = size, .size = size, .edition = edition, .side = side.bits(), .ended = ended, .last = true};
}

LogServer::Asker LogServer::serve(const Datagram& datagram, const wire::Fetch& fetch, const ServedLog& log) {
    if (!post_->proves(datagram, fetch.token)) {
        return Asker::unproven;
    }
    wire::Piece piece = log.description();
    piece.serial = fetch.serial;
    piece.forked = fetch.offset > log.bytes.size() || tail_check(log.bytes.first(fetch.offset)) != fetch.check;

    // With nothing to give, the answer is one piece with no bytes.
    const std::size_t lacking = piece.forked ? 0 : log.bytes.size() - fetch.offset;
    const std::size_t count = std::clamp<std::size_t>((lacking + piece_bytes - 1) / piece_bytes, 1, window_pieces);
    std::uint64_t wanted = (fetch.wanted | 1) & ~std::uint64_t{0} >> (window_pieces - count);
    while (wanted != 0 && pieces_.take(post_->now())) {
        if (lacking > 0) {
            const auto index = static_cast<std::size_t>(std::countr_zero(wanted));
            piece.offset = static_cast<std::uint32_t>(fetch.offset + index * piece_bytes);
        }
        wanted &= wanted - 1;
        piece.last = wanted == 0;
        send_piece(datagram.source, log, piece);
    }
    return !piece.forked && count < window_pieces ? Asker::nearly_level : Asker::behind;
}

void LogServer::send_piece(Address to, const ServedLog& log, const wire::Piece& piece) {
    wire::DatagramWriter letter = post_->letter(log.match);
    letter.add(piece);
    const std::size_t end = std::min(piece.offset + piece_bytes, log.bytes.size());
    for (std::size_t at = piece.offset; at < end; at += wire::Chunk::capacity) {
        wire::Chunk chunk{.count = static_cast<std::uint8_t>(std::min<std::size_t>(end - at, wire::Chunk::capacity))};
        std::copy_n(log.bytes.subspan(at).begin(), chunk.count, chunk.bytes.begin());
        letter.add(chunk);
    }
    post_->send(std::move(letter).to(to));
}

} // namespace broadside::session
