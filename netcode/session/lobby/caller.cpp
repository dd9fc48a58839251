#include "session/lobby/caller.hpp"

#include "session/lobby/seating.hpp"

namespace broadside::session {

namespace {

constexpr Microseconds call_interval = milliseconds(250);
constexpr Microseconds unanswered_call_interval = milliseconds(100);
constexpr std::uint32_t longest_ping_ms = 9999;

std::uint32_t stamp_of(Microseconds time) {
    return static_cast<std::uint32_t>(time / milliseconds(1));
}

} // namespace

bool Caller::has_seat() const {
    return numbers_ != decltype(numbers_){};
}

bool Caller::is_from_host(const Datagram& datagram) const {
    return datagram.header.channel == game_ &&
           (datagram.header.sender == host_.node || datagram.source == host_.address);
}

std::optional<Lobby> Caller::receive(const Datagram& datagram) {
    if (const auto* challenge = datagram.find<wire::Challenge>(); challenge && challenge->token != token_) {
        // A HELLO to everyone may be answered at each of the host's addresses; keep to one that works.
        if (token_ == 0 || datagram.source == host_.address) {
            host_ = sender_of(datagram);
            token_ = challenge->token;
            called_at_ = long_ago;
        }
    }
    std::optional<Lobby> lobby = Lobby::read(datagram, *post_);
    if (!lobby || lobby->number < roster_number_.value_or(0)) {
        return std::nullopt;
    }
    heard_at_ = post_->now();
    roster_number_ = lobby->number;
    if (const std::uint32_t echo = datagram.find<wire::RosterHead>()->echo_ms; echo != 0) {
        ping_ms_ = static_cast<std::uint16_t>(std::min(stamp_of(post_->now()) - echo, longest_ping_ms));
    }
    for_each_about_a_player<wire::HelloReply>(datagram, [&](const wire::Person& person, wire::HelloReply reply) {
        numbers_[person.couch] = static_cast<wire::ShipId>(reply.players);
    });
    told_full_ = told_full_ || datagram.find<wire::Full>() != nullptr;
    // Numbers move up as others leave, and a seat can be lost.
    for (std::size_t couch = 0; couch < numbers_.size(); ++couch) {
        if (numbers_[couch] != wire::ShipId::none) {
            numbers_[couch] = ship_of(lobby->roster, post_->self(), static_cast<std::uint8_t>(couch));
        }
    }
    return lobby;
}

void Caller::call(wire::Call call, const std::vector<Seat>& players) {
    const bool news = call.holds != last_call_.holds || call.queues != last_call_.queues || players != last_players_;
    const bool answered = roster_number_ && (heard_at_ > called_at_ || silence() > one_second);
    if (!news && post_->since(called_at_) < (answered ? call_interval : unanswered_call_interval)) {
        return;
    }
    called_at_ = post_->now();
    last_call_ = call;
    last_players_ = players;
    call.token = token_;
    call.stamp_ms = stamp_of(post_->now());
    call.ping_ms = ping_ms_;
    wire::DatagramWriter letter = post_->letter(game_);
    letter.add(call);
    for (const Seat& player : players) {
        letter.add(to_person(player));
        if (numbers_[player.couch] == wire::ShipId::none) {
            letter.add(wire::Hello{});
        }
    }
    post_->send(letter.to(host_.address));
    if (token_ == 0) {
        post_->send_to_everyone(letter);
    }
}

} // namespace broadside::session
