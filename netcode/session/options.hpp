#pragma once

#include "session/roster.hpp"

#include <optional>

namespace broadside::session {

struct Options {
    std::uint64_t seed = 0;      ///< Different for every run of every program: ids and secrets come from it.
    std::vector<Player> players; ///< One to four.
    Plan plan;                   ///< Used if we open the game.
    wire::Network network;
    bool host = false;                 ///< Open a game without looking for one.
    std::optional<wire::Address> join; ///< Ask only there. Port 0 means the whole range.
    bool watch = false;                ///< Take no seat.
    std::size_t start_at = 0;          ///< As player one, press GO for the first match once this many are seated.
    bool answer_anyone = false;        ///< Even hosts outside the local networks.
};

} // namespace broadside::session
