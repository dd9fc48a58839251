#include "session/link/log_fetcher.hpp"

#include "wire/log_format.hpp"

#include <utility>

namespace broadside::session {

namespace {

constexpr Microseconds fetch_retry = milliseconds(150);
constexpr Microseconds tail_poll = milliseconds(40);

/// About ten seconds of play. Each further step back is four times as long.
constexpr std::size_t first_back_off_bytes = 16 << 10;

} // namespace

LogFetcher::LogFetcher(Post& post, MatchId match, Address source, wire::ByteView start)
    : post_(&post), match_(match), source_(source), bytes_(start.begin(), start.end()),
      back_off_bytes_(first_back_off_bytes) {}

void LogFetcher::switch_to(Address source) {
    source_ = source;
    token_ = 0;
    edition_.reset();
    start_over();
}

/// Answers to earlier requests may be from another log than the one that we now follow.
void LogFetcher::start_over() {
    early_.clear();
    level_ = false;
    first_good_serial_ = serial_ + 1;
    ask_at_ = long_ago;
}

void LogFetcher::back_off() {
    const std::size_t agreed_at_most = std::min(bytes_.size(), source_size_);
    bytes_.resize(agreed_at_most - std::min(agreed_at_most, back_off_bytes_));
    unchanged_ = std::min(unchanged_, bytes_.size());
    back_off_bytes_ = std::min(4 * back_off_bytes_, wire::max_log_bytes);
    start_over();
}

std::optional<wire::Piece> LogFetcher::receive(const Datagram& datagram) {
    if (datagram.header.channel != match_ || datagram.source != source_) {
        return std::nullopt;
    }
    if (const auto* challenge = datagram.find<wire::Challenge>(); challenge && challenge->token != token_) {
        token_ = challenge->token;
        ask_at_ = long_ago;
    }
    const auto* piece = datagram.find<wire::Piece>();
    if (!piece || piece->serial < first_good_serial_ || piece->serial > serial_ || piece->size > wire::max_log_bytes) {
        return std::nullopt;
    }
    source_size_ = piece->size;
    const std::pair edition(datagram.header.sender, piece->edition);
    if (std::exchange(edition_, edition).value_or(edition) != edition) {
        start_over();
    } else if (piece->forked) {
        back_off();
    } else {
        store(*piece, datagram);
        level_ = bytes_.size() == piece->size;
        if (piece->last && piece->serial == serial_) {
            ask_at_ = post_->now() + (level_ ? tail_poll : 0);
        }
    }
    return *piece;
}

void LogFetcher::store(const wire::Piece& piece, const Datagram& datagram) {
    wire::Bytes data;
    for (const wire::Message& message : datagram.messages) {
        if (const auto* chunk = std::get_if<wire::Chunk>(&message)) {
            data.insert(data.end(), chunk->bytes.begin(), chunk->bytes.begin() + chunk->count);
        }
    }
    const bool fits = piece.offset <= piece.size && data.size() <= piece.size - piece.offset;
    const bool has_room =
        piece.offset <= bytes_.size() || (data.size() == piece_bytes && early_.size() < window_pieces);
    if (fits && has_room) {
        early_[piece.offset] = std::move(data);
    }
    for (auto next = early_.begin(); next != early_.end() && next->first <= bytes_.size(); next = early_.erase(next)) {
        const wire::ByteView whole = next->second;
        wire::Writer(bytes_).bytes(whole.subspan(std::min(bytes_.size() - next->first, whole.size())));
    }
}

void LogFetcher::ask(const std::optional<wire::Return>& petition) {
    if (post_->now() < ask_at_) {
        return;
    }
    ask_at_ = post_->now() + fetch_retry;
    wire::Fetch fetch{token_, ++serial_, static_cast<std::uint32_t>(bytes_.size()), tail_check(bytes_)};
    for (std::size_t i = 0; i < window_pieces; ++i) {
        fetch.wanted |= std::uint64_t{!early_.contains(bytes_.size() + i * piece_bytes)} << i;
    }
    wire::DatagramWriter letter = post_->letter(match_);
    letter.add(fetch);
    if (petition) {
        letter.add(*petition);
    }
    post_->send(std::move(letter).to(source_));
}

std::uint8_t LogFetcher::percent() const {
    const std::uint64_t held = std::min(bytes_.size(), source_size_);
    return static_cast<std::uint8_t>(source_size_ == 0 ? 0 : 100 * held / source_size_);
}

std::size_t LogFetcher::take_unchanged() {
    return std::exchange(unchanged_, bytes_.size());
}

} // namespace broadside::session
