#include "app/cli/headless.hpp"

#include "app/lan_link.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <chrono>
#include <random>

namespace broadside::app {
namespace {

constexpr std::uint32_t poll_interval_ms = 2;
/// How long to go on asking a game that does not answer.
constexpr session::Microseconds longest_unanswered = 10 * session::one_second;

/// While it lives, SIGINT and SIGTERM become SDL's quit event, so that we can say GOODBYE.
class StopRequests {
public:
    StopRequests() { SDL_InitSubSystem(SDL_INIT_EVENTS); }
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;
    ~StopRequests() { SDL_QuitSubSystem(SDL_INIT_EVENTS); }

    static bool any() { return SDL_QuitRequested(); }
};

std::string describe_notice(const session::Notice& notice) {
    const int ship = static_cast<int>(notice.ship);
    switch (notice.kind) {
    case session::Notice::Kind::dropped: return fmt::format("tick {}: a bot takes over ship {}", notice.tick, ship);
    case session::Notice::Kind::returned: return fmt::format("tick {}: ship {}'s player is back", notice.tick, ship);
    case session::Notice::Kind::desync: break;
    }
    return fmt::format("tick {}: desync on ship {}'s computer, which will rejoin", notice.tick, ship);
}

/// Makes the choices that a person would make on the LAN screens, or throws if there is no way on.
void find_a_way_in(match::LanGame& game, session::Microseconds unanswered_for) {
    const session::View& view = game.view();
    if (view.stage == session::Stage::closed) {
        throw std::runtime_error(game.closure());
    }
    if (view.stage == session::Stage::full) {
        throw std::runtime_error("the game is full or under way; --watch follows it, and --host opens another");
    }
    if (view.stage == session::Stage::choosing && !view.games.empty()) {
        const auto open = std::find_if(view.games.begin(), view.games.end(), [](const auto& g) { return g.open(); });
        game.node().join((open != view.games.end() ? *open : view.games.front()).id);
    }
    if (unanswered_for > longest_unanswered) {
        throw std::runtime_error("no game answered; check the address, the port and the firewall");
    }
}

bool seeking(session::Stage stage) {
    return stage == session::Stage::looking || stage == session::Stage::choosing || stage == session::Stage::joining;
}

void play_until_settled(match::LanGame& game, Link& link, Recorder& recorder, const Console& console) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    session::Microseconds last_answered = 0;
    while (!game.node().settled()) {
        if (StopRequests::any()) {
            throw std::runtime_error("stopped before the match's end");
        }
        const auto now = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start).count();
        receive_into(game, link, now);
        last_answered = seeking(game.view().stage) ? last_answered : now;
        find_a_way_in(game, now - last_answered);
        while (game.due()) {
            game.advance({});
        }
        link.send(game.flush());
        recorder.keep_up(game);
        console.complain(recorder.take_warning());
        for (const session::Notice& notice : game.node().take_notices()) {
            console.complain(describe_notice(notice));
        }
        SDL_Delay(poll_interval_ms);
    }
}

} // namespace

std::shared_ptr<const match::Timeline> play_headless(match::LocalMatch& match, Recorder& recorder,
                                                     const Console& console) {
    while (!match.shown().finished()) {
        match.advance({});
        recorder.keep_up(match);
    }
    console.complain(recorder.take_warning());
    return match.timeline();
}

std::shared_ptr<const match::Timeline> play_headless(match::LanOptions options, Link& link, Recorder& recorder,
                                                     const Console& console) {
    const StopRequests stop_requests;
    std::random_device entropy;
    options.node.seed = std::uniform_int_distribution<std::uint64_t>{}(entropy);
    match::LanGame game(options);
    try {
        play_until_settled(game, link, recorder, console);
    } catch (const std::runtime_error&) {
        leave_game(game, link);
        throw;
    }
    leave_game(game, link);
    return game.timeline();
}

} // namespace broadside::app
