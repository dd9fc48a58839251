#pragma once

#include "match/local_match.hpp"
#include "match/plan.hpp"

namespace broadside::testing {

/// A match of bots alone, played to its end.
inline std::shared_ptr<const match::Timeline> bot_match(const match::Plan& plan) {
    match::LocalMatch match(make_setup(plan, {}));
    while (!match.shown().finished()) {
        match.advance({});
    }
    return match.timeline();
}

inline match::Plan deathmatch_plan(std::int32_t seconds, std::uint64_t seed = 1) {
    return {.sea = {seed, sea::Size::small}, .mode = world::Mode::deathmatch, .time_limit = wire::seconds(seconds)};
}

inline wire::Bytes log_of(const match::Timeline& timeline) {
    return {timeline.log().begin(), timeline.log().end()};
}

} // namespace broadside::testing
