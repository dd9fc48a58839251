#include "match/lobby_choices.hpp"
#include "support/catch.hpp"

using namespace broadside;
using namespace broadside::match;

TEST_CASE("Namesakes are numbered, within a name's length") {
    using Names = std::vector<std::string>;
    const auto seated = [](const Names& asked) {
        std::vector<Entrant> people;
        for (const std::string& name : asked) {
            people.push_back({name});
        }
        Names names;
        for (const world::Seat& seat : seats_for({}, people)) {
            names.push_back(seat.name);
        }
        return names;
    };
    CHECK(seated({"Ann", "Ann 2", "Ann", "Ann"}) == Names{"Ann", "Ann 2", "Ann 3", "Ann 4"});
    CHECK(seated({"Tern"}) == Names{"Tern", "Petrel", "Skua", "Tern 2"});
    CHECK(seated({"海海海海海海海海", "海海海海海海海海"}).at(1) == "海海海海海海海 2");
}

TEST_CASE("Teams are two against two whatever people ask for") {
    const Entrant keen{"Keen", world::ShipClass::cruiser, world::Team::second};
    const auto teams_of = [](const std::vector<Entrant>& people) {
        std::string teams;
        for (const world::Seat& seat : seats_for({.teams = true}, people)) {
            teams += seat.team == world::Team::first ? 'A' : 'B';
        }
        return teams;
    };
    CHECK(teams_of({}) == "ABAB");
    CHECK(teams_of({keen, keen}) == "BBAA");
    CHECK(teams_of({keen, keen, keen}) == "BBAA");
}

TEST_CASE("Choices survive the lobby, and nonsense from it becomes the default") {
    const Plan plan{
        {~0ULL, sea::Size::huge, sea::Biome::citadel}, {}, world::Mode::lighthouse, true, 2, world::Skill::hard, 99};
    const Plan announced = from_lobby_plan(to_lobby_plan(plan)).plan;
    CHECK(announced.sea == plan.sea);
    CHECK(std::tie(announced.mode, announced.teams, announced.bots, announced.skill, announced.time_limit) ==
          std::tie(plan.mode, plan.teams, plan.bots, plan.skill, plan.time_limit));
    CHECK(to_entrant(to_player({"A", world::ShipClass::battleship, world::Team::second})).team == world::Team::second);
    CHECK(to_entrant({"A", {9, 9, 9, 9}}).ship_class == world::ShipClass::destroyer);
}
