#include "match/tournament.hpp"
#include "support/arena.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

using namespace broadside;
using namespace broadside::match;

namespace {

Finding finding_about(const Tournament& tournament, std::string_view measure) {
    const std::vector<Finding> findings = tournament.findings();
    const auto found = std::find_if(findings.begin(), findings.end(),
                                    [&](const Finding& finding) { return finding.measure.starts_with(measure); });
    REQUIRE(found != findings.end());
    return *found;
}

Bout bout_won_by(wire::ShipId winner) {
    return {.last = {.phase = world::Phase::finished, .winner = winner}};
}

} // namespace

TEST_CASE("a tournament judges wins against their targets") {
    const world::Setup four{.seats = std::vector<world::Seat>(4)};
    const world::Setup duel{.seats = {{.bot = world::Skill::normal}, {.bot = world::Skill::hard}}};
    Tournament tournament;
    for (const wire::ShipId ship : wire::all_ships) {
        tournament.add(Series::seats, four, bout_won_by(ship));
        tournament.add(Series::hard_against_normal, duel,
                       bout_won_by(ship == wire::ShipId::one ? ship : wire::ShipId::two));
    }
    CHECK(finding_about(tournament, "Wins by seat").result == "25.0%, 25.0%, 25.0%, 25.0%");
    CHECK(finding_about(tournament, "Wins by seat").met);
    CHECK(finding_about(tournament, "Hard against normal").met);
    CHECK(finding_about(tournament, "Matches that end").met);
    CHECK_FALSE(finding_about(tournament, "Normal against easy").met);

    tournament.add(Series::seats, four, bout_won_by(wire::ShipId::one));
    tournament.add(Series::hard_against_normal, duel, {.stalls = 1});
    CHECK_FALSE(finding_about(tournament, "Wins by seat").met);
    CHECK(finding_about(tournament, "Hard against normal").result == "60.0%");
    CHECK(finding_about(tournament, "Matches that end").result == "9 of 10");
    CHECK_FALSE(finding_about(tournament, "Bots stalled").met);
}

TEST_CASE("a tournament notices a bot that gets nowhere") {
    world::Setup setup = draw_bout(Series::hard_against_normal, 0, 1);
    setup.chart = testing::open_sea();
    setup.rules.of(setup.seats[0].ship_class).speed = 1;
    setup.time_limit = wire::seconds(15);
    CHECK(play_bout(setup).stalls == 2);
}

TEST_CASE("the classes take the seats in turn") {
    std::set<world::ShipClass> in_first_seat;
    for (const std::int32_t number : {0, 12, 24, 36}) {
        in_first_seat.insert(draw_bout(Series::classes, number, 1).seats[0].ship_class);
    }
    CHECK(in_first_seat.size() == world::all_classes.size());
}

TEST_CASE("in a small tournament, matches end, messages are believed, and skill tells") {
    Tournament tournament;
    for (const Series series : all_series) {
        for (std::int32_t number = 0; number < 72; number += 13) {
            const world::Setup setup = draw_bout(series, number, 1);
            tournament.add(series, setup, play_bout(setup));
        }
    }
    for (const std::string_view measure :
         {"Matches that end", "Honest messages", "Hard against a circling", "Median time to the first shot",
          "Damage done by guns", "Damage done by torpedoes", "Bots stalled"}) {
        const Finding finding = finding_about(tournament, measure);
        CAPTURE(finding.measure, finding.result);
        CHECK(finding.met);
    }
}
