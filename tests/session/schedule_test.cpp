#include "support/catch.hpp"
#include "support/simulated_lan.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace broadside::testing {
namespace {

constexpr const char* all_well = "all is well";

/// One seeded evening: a race to a lobby, a storm of faults, and a calm in which all must come right.
class Schedule {
public:
    explicit Schedule(std::uint64_t seed) : lan_(seed), dice_(lan_.dice) {}

    /// What went wrong, or `all_well`.
    std::string run() {
        choose_weather();
        if (!gather()) {
            return "the programs did not all start one match";
        }
        const bool ends_in_the_storm = lan_[0].game.world().length < wire::seconds(60);
        scope_ = static_cast<Scope>(std::min<std::int64_t>(dice_.between(0, 3), 2));
        victim_ = dice_.index(lan_.programs.size());
        if (!ends_in_the_storm && dice_.percent(15)) {
            lan_.add({.watch = true});
        }
        for (std::int64_t faults = dice_.between(1, dice_.percent(10) ? 12 : 4); faults > 0 && failure_.empty();
             --faults) {
            switch (scope_) {
            case Scope::one_program: strike(lan_[victim_]); break;
            case Scope::one_link: break_one_link(); break;
            case Scope::anywhere: strike_anywhere(); break;
            }
            watch(pause());
        }
        lan_.mend();
        if (failure_.empty()) {
            ends_in_the_storm ? check_ending() : check_healing();
            check_nobody_healthy_was_cut();
        }
        return failure_.empty() ? all_well : failure_;
    }

private:
    /// Where the faults fall.
    enum class Scope : std::uint8_t { one_program, one_link, anywhere };

    void choose_weather() {
        if (dice_.percent(75)) {
            lan_.weather.loss_percent = dice_.between(0, 20);
            lan_.weather.repeat_percent = dice_.between(0, 10);
            lan_.weather.delay = milliseconds(dice_.between(1, 50));
            lan_.weather.jitter = lan_.weather.delay * dice_.between(0, 60) / 100;
        }
        if (dice_.percent(20)) {
            lan_.match_length = static_cast<wire::Tick>(dice_.between(20, 300));
        }
    }

    /// Nobody is told to host. Some share a computer, some bring a couch player, and some start at the same instant.
    bool gather() {
        const auto people = static_cast<std::size_t>(dice_.percent(70) ? 4 : dice_.between(2, 3));
        for (std::size_t seated = 0; seated < people; ++seated) {
            session::Options options{.plan = {.bots = 3}, .start_at = people};
            if (seated > 0 && seated + 1 < people && dice_.percent(10)) {
                options.players = {{"Left"}, {"Right"}};
                ++seated;
            }
            Program& program = lan_.add(options, dice_.percent(20) ? SimulatedLan::subnet + 9 : 0);
            program.frame = dice_.percent(50) ? 16'667 : 33'333;
            program.drift_ppm = dice_.between(-5000, 5000);
            lan_.run(dice_.percent(60) ? 0 : milliseconds(dice_.between(0, 500)));
        }
        const auto started = [](const Program& program) { return !program.game.log().empty(); };
        lan_.run_until(milliseconds(10'000), [&] { return lan_.all_running(started); });
        const session::Roster roster = lan_[0].view().roster;
        const std::vector<session::NodeId> peers = roster.peers();
        for (const Program& program : lan_.programs) {
            const auto found = std::find(peers.begin(), peers.end(), program.view().self);
            peer_numbers_.push_back(static_cast<std::size_t>(found - peers.begin()));
        }
        lan_.run(milliseconds(dice_.between(0, 500)));
        return lan_.all_running(started) && peers.size() == lan_.programs.size();
    }

    /// Often just the time that it takes to give a peer up, so that the next fault lands during the agreement.
    Microseconds pause() {
        return milliseconds(dice_.percent(40) ? dice_.between(1450, 1800) : dice_.between(0, 2500));
    }

    Program& anybody() { return lan_[dice_.index(lan_.programs.size())]; }

    [[nodiscard]] auto playing_count() const {
        return std::count_if(lan_.programs.begin(), lan_.programs.end(),
                             [](const Program& program) { return program.is(Stage::playing); });
    }

    void strike(Program& program) {
        // A match lives only in its peers, so the last of them is spared.
        const bool may_die = program.is(Stage::playing) && playing_count() > 1;
        if (!program.node) {
            lan_.mend();
            lan_.launch(program);
            return;
        }
        switch (dice_.between(0, may_die ? 8 : 4)) {
        case 0: lan_.sleep(program, milliseconds(dice_.between(100, 4000))); break;
        case 1: lan_.split(1U << program.number); break;
        case 2: program.deaf_to = ~0U; break;
        case 3: lan_.mend(); break;
        case 4: mute(program); break;
        case 5: SimulatedLan::kill(program); break;
        case 6: lan_.quit(program); break;
        case 7: die_heard_by_one(program); break;
        default: lan_.launch(program);
        }
    }

    void mute(const Program& program) {
        for (Program& other : lan_.programs) {
            other.deaf_to |= 1U << program.number;
        }
    }

    void die_heard_by_one(Program& program) {
        mute(program);
        anybody().deaf_to &= ~(1U << program.number);
        watch(milliseconds(dice_.between(30, 250)));
        SimulatedLan::kill(program);
    }

    /// With three peers or more, the others relay round it.
    void break_one_link() {
        if (peer_numbers_.size() < 3) {
            return;
        }
        lan_.mend();
        watch(milliseconds(700));
        Program& a = anybody();
        Program& b = anybody();
        dice_.percent(50) ? SimulatedLan::cut_link(a, b) : void(a.deaf_to |= 1U << b.number);
    }

    void strike_anywhere() {
        switch (dice_.between(0, 6)) {
        case 0: lan_.split(static_cast<std::uint32_t>(dice_.between(1, 14))); break;
        case 1:
            for (Program& program : lan_.programs) {
                program.deaf_to =
                    static_cast<std::uint32_t>(dice_.next() & 15) & static_cast<std::uint32_t>(dice_.between(0, 15));
            }
            break;
        case 2: lan_.mend(); break;
        case 3:
            if (!corrupted_ && lan_.match_length > wire::seconds(60) && all_in_one_match() && playing_count() > 2) {
                cause_desync();
            }
            break;
        default: strike(anybody());
        }
    }

    /// A world that goes wrong where nobody can see it spoils a log for good, so this is done on a whole network.
    void cause_desync() {
        corrupted_ = true;
        lan_.mend();
        for (Program& program : lan_.programs) {
            lan_.sleep(program, 0);
        }
        lan_.run(milliseconds(2000));
        Program& program = anybody();
        if (all_in_one_match() && program.is(Stage::playing)) {
            const std::size_t restarts = program.game.restarts.size();
            program.game.corrupt_world();
            if (Program& another = anybody(); playing_count() == 4 && another.is(Stage::playing)) {
                another.game.corrupt_world(2); // In another way, so that the two sound worlds win the vote.
            }
            lan_.run_until(milliseconds(10'000), [&] { return program.game.restarts.size() > restarts; });
            fail_if(program.game.restarts.back() != session::Restart::desync, "a desync was not mended");
        }
    }

    void fail_if(bool wrong, const char* what) {
        if (wrong && failure_.empty()) {
            failure_ = fmt::format("{}, at {} ms", what, lan_.now() / 1000);
        }
    }

    /// Runs on. A fork is mended like a desync, so a desync that nobody caused is how one shows.
    void watch(Microseconds span) {
        lan_.run(span);
        for (Program& program : lan_.programs) {
            for (const session::Notice& notice :
                 program.node ? program.node->take_notices() : std::vector<session::Notice>{}) {
                fail_if(notice.kind == session::Notice::Kind::desync && !corrupted_, "members' logs differed");
            }
            fail_if(program.is(Stage::closed), "a program was closed");
            fail_if(program.is(Stage::playing) && program.last_tick - program.game.ticks() > wire::seconds(7),
                    "confirmation hung");
        }
    }

    /// With two peers there is no telling which of them is the healthy one.
    [[nodiscard]] bool is_healthy(const Program& program) const {
        return peer_numbers_.size() > 2 && !program.options.watch &&
               (scope_ == Scope::one_link || (scope_ == Scope::one_program && program.number != victim_));
    }

    void check_nobody_healthy_was_cut() {
        for (const Program& witness : lan_.programs) {
            for (const Program& subject : lan_.programs) {
                fail_if(is_healthy(witness) && is_healthy(subject) &&
                            witness.game.world().cuts[peer_numbers_[subject.number]] > 0,
                        "a healthy peer was thrown out");
            }
        }
    }

    /// Whether all that run are playing, on one fresh log in which each of them steers a ship.
    [[nodiscard]] bool all_in_one_match() const {
        return lan_.all_running([&](const Program& a) {
            return a.is(a.options.watch ? Stage::watching : Stage::playing) && lan_.all_running([&](const Program& b) {
                const auto& ships = a.game.world().ships;
                return logs_agree(a, b) &&
                       (b.options.watch || std::any_of(ships.begin(), ships.end(), [&](const FakeGame::Ship& ship) {
                            return ship.steered_by == b.number && ship.steered_at > b.last_tick - wire::seconds(1) / 2;
                        }));
            });
        });
    }

    void check_healing() {
        int calm_checks = 0;
        for (int checks = 0; calm_checks < 3 && checks < 80 && failure_.empty(); ++checks) {
            watch(milliseconds(200));
            const bool awake = lan_.all_running(
                [&](const Program& program) { return program.next_frame <= lan_.now() + program.frame; });
            calm_checks = awake && all_in_one_match() ? calm_checks + 1 : 0;
        }
        fail_if(calm_checks < 3, "the match did not become one again");
    }

    /// Two sides that were apart at the end have their own endings, but every one of those records a cut.
    void check_ending() {
        const auto in_one_lobby = [&] {
            return lan_.all_running([&](const Program& a) {
                return a.is(Stage::lobby) && lan_.all_running([&](const Program& b) {
                    return a.view().roster.peers() == b.view().roster.peers();
                });
            });
        };
        for (int checks = 0; !in_one_lobby() && checks < 80; ++checks) {
            watch(milliseconds(250));
        }
        fail_if(!in_one_lobby(), "the programs did not meet in one lobby after the match");
        const auto uncut = [](const Program& program) {
            return program.game.world().cuts == decltype(FakeGame::World::cuts){};
        };
        for (const Program& a : lan_.programs) {
            for (const Program& b : lan_.programs) {
                const bool together =
                    (is_healthy(a) && is_healthy(b)) || (a.game.result() && b.game.result() && uncut(a) && uncut(b));
                fail_if(together && !(a.game.result() && same_log(a, b)),
                        "peers that ended together have different logs");
            }
        }
    }

    SimulatedLan lan_;
    Dice& dice_;
    std::vector<std::size_t> peer_numbers_;
    Scope scope_{};
    std::size_t victim_ = 0;
    bool corrupted_ = false;
    std::string failure_;
};

void run_schedules(std::uint64_t first, std::uint64_t count) {
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        CAPTURE(seed);
        CHECK_THAT(Schedule(seed).run(), mentions(all_well));
    }
}

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : otherwise;
}

} // namespace

TEST_CASE("Seeded fault schedules leave no differing logs, hang or healthy peer thrown out") {
    run_schedules(0, 400);
}

TEST_CASE("A hundred thousand fault schedules", "[.soak]") {
    run_schedules(from_environment("FIRST_SEED", 0), from_environment("SCHEDULES", 100'000));
}

} // namespace broadside::testing
