#include "session/lobby/harbour_master.hpp"
#include "session/phases/phase.hpp"
#include "wire/play_messages.hpp"

namespace broadside::session {

namespace {

/// For this long, a game that opened only because none was found will move into another with all its guests.
constexpr Microseconds merging_time = milliseconds(5000);

/// We are player one.
class Hosting final : public Phase {
public:
    Hosting(Context& context, Lobby lobby, Origin origin)
        : context_(context), post_(context.post), finder_(post_, lobby.addresses()), master_(post_, std::move(lobby)),
          origin_(origin), opened_at_(post_.now()) {}

    [[nodiscard]] Stage stage() const override { return starting() ? Stage::starting : Stage::lobby; }

    void describe(View& view) const override {
        view.roster = lobby().roster;
        view.player_one = true;
        view.can_go = master_.ready();
        for (const Seat* seat : starting() ? master_.awaited() : std::vector<const Seat*>{}) {
            view.waiting_for.push_back(seat->player.name);
        }
    }

    Next receive(const Datagram& datagram) override {
        const wire::Channel channel = datagram.header.channel;
        if (datagram.find<wire::Look>() && post_.may_answer(datagram)) {
            post_.send(datagram.source, lobby().game, offer());
        } else if (const auto other = finder_.receive(datagram)) {
            return should_move_to(*other) ? move_to(*other) : nullptr;
        } else if (const auto* call = datagram.find<wire::Call>(); call && channel == lobby().game) {
            master_.answer_call(datagram, *call);
        } else if (datagram.find<wire::Goodbye>() && channel == lobby().game) {
            master_.hear_goodbye(datagram);
        } else if (const auto* fetch = datagram.find<wire::Fetch>(); fetch && starting() && channel == lobby().match) {
            context_.server.serve(datagram, *fetch, {lobby().match, opening_});
        }
        return hand_over_if_unseated();
    }

    Next flush() override {
        master_.update(context_.own_seats());
        context_.remember(lobby().roster);
        if (Next next = hand_over_if_unseated()) {
            return next;
        }
        const std::size_t start_at = context_.options.start_at;
        going_ = going_ && lobby().roster.ship_count() >= 2;
        if (going_ || (start_at > 0 && lobby().roster.seats.size() >= start_at && context_.logged() == MatchId::none)) {
            offer_setup();
        }
        master_.publish();
        finder_.look(context_.look());
        return starting() && master_.awaited().empty() ? start_match(context_, lobby(), opening_) : nullptr;
    }

    void set_plan(const Plan& plan) override { master_.set_plan(plan); }
    void remove(NodeId node) override { master_.remove(node); }
    void say_goodbye() override { master_.tell_everyone(wire::Goodbye{wire::ShipId::one}); }

    void go() override { going_ = offer_setup() || going_; }

private:
    bool offer_setup() {
        if (!master_.ready()) {
            return false;
        }
        opening_ = context_.game.opening(lobby().roster);
        master_.close_for(post_.new_channel());
        return true;
    }

    [[nodiscard]] const Lobby& lobby() const { return master_.lobby(); }
    [[nodiscard]] bool starting() const { return lobby().match != MatchId::none; }
    [[nodiscard]] bool is_young() const {
        return origin_ != Origin::inherited && post_.since(opened_at_) < merging_time;
    }
    [[nodiscard]] bool is_lone() const { return lobby().roster.peers().size() == 1; }

    /// Whether nobody asked for this game, and no evening has begun in it.
    [[nodiscard]] bool is_stopgap() const {
        return origin_ == Origin::found_nobody || (origin_ == Origin::inherited && !context_.ending);
    }

    [[nodiscard]] wire::Offer offer() const {
        wire::Offer offer = lobby().offer();
        offer.fluid = is_stopgap() && !starting() && (is_lone() || is_young());
        return offer;
    }

    [[nodiscard]] bool should_move_to(const Sighting& other) const {
        if (starting() || other.version != protocol_version || context_.has_finished(other.offer.match)) {
            return false;
        }
        const Sighting ours{lobby().game, {post_.self()}, protocol_version, offer()};
        if (other.game == ours.game) {
            // The two halves of a lobby that was split.
            return other.offer.match != MatchId::none || other.outranks(ours);
        }
        if (other.offer.yours) {
            return is_stopgap() || (is_lone() && is_young());
        }
        return ours.offer.fluid && other.listing().open() && other.outranks(ours) &&
               other.offer.people + ours.offer.people <= static_cast<int>(wire::max_ships);
    }

    Next move_to(const Sighting& other) {
        master_.tell_everyone(wire::Dismiss{.merging = true});
        return knock_at(context_, other);
    }

    /// Player one can lose its seat to the queue like anybody else, and the next in line takes over.
    Next hand_over_if_unseated() {
        if (!lobby().roster.seats.empty() && lobby().player_one().node == post_.self()) {
            return {};
        }
        master_.publish();
        return enter_lobby(context_, lobby());
    }

    Context& context_;
    Post& post_;
    Finder finder_;
    HarbourMaster master_;
    Origin origin_;
    Microseconds opened_at_;
    wire::Bytes opening_;
    bool going_ = false; ///< GO was pressed, and holds even if a guest is lost before START.
};

} // namespace

Phase::Next host_lobby(Context& context, Lobby lobby, Origin origin) {
    return std::make_unique<Hosting>(context, std::move(lobby), origin);
}

} // namespace broadside::session
