#include "session/link/log_fetcher.hpp"
#include "session/lobby/caller.hpp"
#include "session/lobby/seating.hpp"
#include "session/phases/phase.hpp"

namespace broadside::session {

namespace {

constexpr Microseconds host_expiry = milliseconds(2500);
constexpr Microseconds knock_expiry = milliseconds(1200);

/// We are in, or at the door of, a lobby that somebody else keeps.
class Visiting final : public Phase {
public:
    Visiting(Context& context, Lobby lobby, Contact host)
        : context_(context), post_(context.post), lobby_(std::move(lobby)), caller_(post_, lobby_.game, host),
          finder_(post_), inside_(!lobby_.roster.seats.empty()) {
        context_.enter(lobby_.game);
    }

    [[nodiscard]] Stage stage() const override {
        if (inside_) {
            return setup_ ? Stage::starting : Stage::lobby;
        }
        return caller_.was_told_full() ? Stage::full : Stage::joining;
    }

    void describe(View& view) const override {
        view.roster = lobby_.roster;
        view.games = finder_.listings();
        view.fetched_percent = setup_ ? setup_->percent() : view.fetched_percent;
    }

    Next receive(const Datagram& datagram) override {
        if (setup_ && datagram.header.channel == lobby_.match) {
            return receive_about_match(datagram);
        }
        if (finder_.receive(datagram)) {
            return {};
        }
        if (const auto* call = datagram.find<wire::Call>()) {
            redirect(datagram, *call);
            return {};
        }
        return caller_.is_from_host(datagram) ? receive_from_host(datagram) : nullptr;
    }

    Next update() override {
        if (!inside_) {
            return caller_.silence() > knock_expiry ? search(context_) : nullptr;
        }
        return caller_.silence() > host_expiry ? succeed_host() : nullptr;
    }

    Next flush() override {
        if (setup_ && !setup_->level()) {
            setup_->ask();
        }
        if (stage() == Stage::full) {
            finder_.look(context_.look());
        }
        caller_.call(call(), context_.own_seats());
        return {};
    }

    Next join(GameId game) override {
        const std::optional<Sighting> chosen = inside_ ? std::nullopt : finder_.find(game);
        return chosen ? knock_at(context_, *chosen) : nullptr;
    }

    Next host() override { return inside_ ? nullptr : open_game(context_, Origin::chosen); }

    void watch() override {
        if (stage() == Stage::full) {
            context_.start_queueing();
            inside_ = true;
        }
    }

    void say_goodbye() override {
        const wire::ShipId ship = first_ship_of(lobby_.roster, post_.self());
        if (ship == wire::ShipId::none) {
            caller_.call(call(), {});
        } else {
            post_.send_for_the_last_time(post_.letter(lobby_.game).add(wire::Goodbye{ship}).to(caller_.host().address));
        }
    }

private:
    [[nodiscard]] wire::Call call() const {
        return {.roster_number = lobby_.number,
                .holds = setup_ && setup_->level() ? lobby_.match : MatchId::none,
                .queues = context_.queueing(),
                .waited_ms = context_.waited_ms()};
    }

    Next receive_about_match(const Datagram& datagram) {
        if (!setup_->level()) {
            setup_->receive(datagram);
            return {};
        }
        const auto* start = datagram.find<wire::Start>();
        const bool from_its_owner = start && start->ship == first_ship_of(lobby_.roster, datagram.header.sender);
        return from_its_owner ? start_match(context_, lobby_, setup_->bytes()) : nullptr;
    }

    /// Someone who missed our handing over still takes us for player one.
    void redirect(const Datagram& datagram, const wire::Call& call) {
        if (inside_ && datagram.header.channel == lobby_.game && call.token != 0 &&
            call.roster_number < lobby_.number && post_.proves(datagram, call.token) && post_.may_answer(datagram)) {
            wire::DatagramWriter letter = post_.letter(lobby_.game);
            lobby_.write(letter);
            post_.send(letter.to(datagram.source));
        }
    }

    Next receive_from_host(const Datagram& datagram) {
        if (const auto* dismiss = datagram.find<wire::Dismiss>()) {
            return dismiss->merging ? search(context_, lobby_) : close_for(Closure::removed);
        }
        if (datagram.find<wire::Goodbye>()) {
            return inside_ ? succeed_host() : search(context_);
        }
        std::optional<Lobby> latest = caller_.receive(datagram);
        if (!latest || context_.has_finished(latest->match)) {
            return {};
        }
        if (latest->match != lobby_.match) {
            setup_.reset();
        }
        lobby_ = std::move(*latest);
        context_.remember(lobby_.roster);
        inside_ =
            inside_ || caller_.has_seat() || context_.options.watch || (context_.queueing() && caller_.was_told_full());
        return act_on_roster(datagram.find<wire::RosterHead>()->yours);
    }

    Next act_on_roster(wire::ShipId ours) {
        const Contact host = caller_.host();
        const bool seated = first_ship_of(lobby_.roster, post_.self()) != wire::ShipId::none;
        if (lobby_.under_way && (ours != wire::ShipId::none || (inside_ && !seated))) {
            return watch_match(context_, lobby_, host.node, ours);
        }
        if (!lobby_.under_way && lobby_.player_one().node != host.node) {
            return inside_ || seated ? enter_lobby(context_, lobby_) : search(context_, lobby_);
        }
        if (!seated) {
            setup_.reset();
        } else if (lobby_.match != MatchId::none && !lobby_.under_way && !setup_) {
            setup_.emplace(post_, lobby_.match, host.address, wire::ByteView{});
        }
        return {};
    }

    /// Those behind move up, so the next in line becomes player one.
    Next succeed_host() {
        if (!unseat(lobby_.roster, caller_.host().node)) {
            return search(context_, lobby_);
        }
        ++lobby_.number;
        return enter_lobby(context_, lobby_);
    }

    Context& context_;
    Post& post_;
    Lobby lobby_;
    Caller caller_;
    Finder finder_;
    std::optional<LogFetcher> setup_;
    bool inside_; ///< Seated, queueing or watching, and so with a roster.
};

} // namespace

Phase::Next knock_at(Context& context, const Sighting& game) {
    if (game.version != protocol_version) {
        return close_for(Closure::other_version, game.version);
    }
    return std::make_unique<Visiting>(context, Lobby{.game = game.game}, game.contact);
}

Phase::Next visit_lobby(Context& context, Lobby lobby) {
    const Contact host = lobby.player_one();
    return std::make_unique<Visiting>(context, std::move(lobby), host);
}

} // namespace broadside::session
