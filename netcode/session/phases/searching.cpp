#include "session/phases/phase.hpp"

namespace broadside::session {

namespace {

/// Time for four looks, so that a lost one or two hide no game.
constexpr Microseconds search_time = milliseconds(380);

/// Of programs that start together, the lowest opens the game and the others wait for it, this long at most.
constexpr Microseconds longest_deferral = milliseconds(1500);

class Searching final : public Phase {
public:
    Searching(Context& context, const Lobby& former)
        : context_(context), post_(context.post), finder_(post_, former.addresses()), former_(former.game),
          began_at_(post_.now()), host_at_(began_at_ + search_time) {}

    [[nodiscard]] Stage stage() const override { return choosing_ ? Stage::choosing : Stage::looking; }
    void describe(View& view) const override { view.games = finder_.listings(); }

    Next receive(const Datagram& datagram) override {
        const auto* look = datagram.find<wire::Look>();
        if (look && look->would_host && datagram.header.sender < post_.self()) {
            host_at_ = std::min(post_.now() + search_time, began_at_ + longest_deferral);
        }
        const std::optional<Sighting> game = finder_.receive(datagram);
        return game && (game->offer.yours || game->game == former_) ? knock_at(context_, *game) : nullptr;
    }

    Next update() override {
        if (post_.since(began_at_) < search_time) {
            return {};
        }
        if (finder_.sightings().empty()) {
            choosing_ = false;
            return would_host() && post_.now() >= host_at_ ? open_game(context_, Origin::found_nobody) : nullptr;
        }
        const std::optional<Sighting> obvious = choosing_ ? std::nullopt : obvious_game();
        choosing_ = true;
        return obvious ? knock_at(context_, *obvious) : nullptr;
    }

    Next flush() override {
        finder_.look({context_.look().player, would_host() && !choosing_});
        return {};
    }

    Next join(GameId game) override {
        const std::optional<Sighting> chosen = finder_.find(game);
        return chosen ? knock_at(context_, *chosen) : nullptr;
    }

    Next host() override { return open_game(context_, Origin::chosen); }

private:
    [[nodiscard]] bool would_host() const { return !context_.options.watch && !context_.options.join; }

    /// The only open game, or else the only game. Those that are about to merge count as one.
    [[nodiscard]] std::optional<Sighting> obvious_game() const {
        std::vector<Sighting> games = finder_.sightings();
        const auto narrow = [&](auto wanted) {
            if (std::any_of(games.begin(), games.end(), wanted)) {
                std::erase_if(games, [&](const Sighting& game) { return !wanted(game); });
            }
        };
        narrow([](const Sighting& game) { return game.version == protocol_version; });
        narrow([&](const Sighting& game) { return context_.options.watch || game.listing().open(); });
        const auto fixed =
            std::count_if(games.begin(), games.end(), [](const Sighting& game) { return !game.offer.fluid; });
        if (fixed > 1 || (games.front().version != protocol_version && !context_.options.join)) {
            return std::nullopt;
        }
        return *std::min_element(games.begin(), games.end(),
                                 [](const Sighting& a, const Sighting& b) { return a.outranks(b); });
    }

    Context& context_;
    Post& post_;
    Finder finder_;
    GameId former_;
    Microseconds began_at_;
    Microseconds host_at_;
    bool choosing_ = false;
};

} // namespace

Phase::Next search(Context& context, const Lobby& former) {
    return std::make_unique<Searching>(context, former);
}

} // namespace broadside::session
