#pragma once

#include "session/link/log_server.hpp"
#include "session/play/play.hpp"

namespace broadside::session {

/// Deals with everyone outside a running match: those who look, those who knock, watchers, and peers coming back.
class Doorman {
public:
    Doorman(Post& post, const Game& game, Play& play) : post_(&post), game_(&game), play_(&play) {}

    void answer_look(const Datagram& datagram, const wire::Look& look);
    void answer_call(const Datagram& datagram, const wire::Call& call);

    /// The asker has shown that it receives at its address, and holds nearly all of our log.
    void answer_return(const Datagram& datagram, const wire::Return& petition);

private:
    struct Sponsored {
        PeerId peer{};
        NodeId node{};
        Tick join_tick = 0;
    };

    /// What someone who wants a seat back has in common with whoever had it, from the least to the most.
    enum class Claim : std::uint8_t { none, name_and_host, name_and_address, program };

    [[nodiscard]] Claim claim_to(PeerId peer, Contact claimant, const wire::Name& name) const;
    [[nodiscard]] std::optional<PeerId> seat_left_by(Contact claimant, const wire::Name& name) const;
    [[nodiscard]] bool may_sponsor() const;
    [[nodiscard]] bool may_welcome() const;
    [[nodiscard]] wire::Welcome welcome() const;

    Post* post_;
    const Game* game_;
    Play* play_;
    std::optional<Sponsored> sponsored_;
};

} // namespace broadside::session
