#include "four_peers.hpp"
#include "support/catch.hpp"

namespace broadside::testing {

TEST_CASE("A desync between two peers is mended, whichever of them is wrong and whenever it strikes") {
    for (std::int64_t frames = 0; frames < 120; ++frames) {
        SimulatedLan lan;
        lan.start_match(2);
        lan.run(second + frames / 2 * lan[0].frame);
        lan[static_cast<std::size_t>(frames % 2)].game.corrupt_world();
        lan.run(4 * second);
        CAPTURE(frames);
        CHECK(logs_agree(lan[0], lan[1]));
        CHECK(steers(lan[0], 0, lan[1], lan[0].last_tick - 15));
        CHECK(steers(lan[1], 1, lan[0], lan[1].last_tick - 15));
        CHECK(FakeGame().feed(lan[0].game.log()));
    }
}

TEST_CASE("A desync disturbs only the odd one of four, in whatever order the hashes arrive") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SimulatedLan lan(seed);
        lan.weather = {.delay = milliseconds(10), .jitter = milliseconds(9)};
        lan.start_match(4);
        lan.run(second);
        Program& odd = lan[seed % 4];
        odd.game.corrupt_world();
        lan.run(2 * second);
        CAPTURE(seed);
        for (const Program& program : lan.programs) {
            CHECK((program.game.restarts.back() == Restart::desync) == (&program == &odd));
        }
        // The odd one plays alone for a moment, but it is not the others who have dropped out.
        for (const Notice& notice : odd.node->take_notices()) {
            CHECK(notice.ship == wire::ship_at(odd.number));
        }
    }
}

TEST_CASE("A desync that splits four peers two against two is mended, whichever pair is wrong") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const std::size_t first_wrong = seed % 3;
        SimulatedLan lan(seed);
        lan.start_match(4);
        lan.run(second + lan.dice.between(0, second));
        // Both worlds must go wrong on one tick, to agree with each other.
        lan.run_until(second, [&] { return lan[first_wrong].game.ticks() == lan[first_wrong + 1].game.ticks(); });
        lan[first_wrong].game.corrupt_world();
        lan[first_wrong + 1].game.corrupt_world();
        lan.run(8 * second);
        CAPTURE(seed);
        for (const Program& program : lan.programs) {
            CHECK(logs_agree(program, lan[0]));
            CHECK(steers(program, program.number, lan[0], program.last_tick - 15));
            CHECK(FakeGame().feed(program.game.log()));
        }
    }
}

TEST_CASE_METHOD(FourPeers, "Nobody joins a peer that knows its world is wrong, however low its number") {
    lan[0].game.corrupt_world();
    lan.run_until(second, [&] { return !lan[0].node->take_notices().empty(); });
    lan.split(1U << 0);
    SimulatedLan::kill(lan[2]);
    SimulatedLan::kill(lan[3]);
    lan.run(5 * second);
    lan.mend();
    CHECK(time_to_one_game() <= 2 * second);
    CHECK(lan[1].game.restarts.size() == 1);
    CHECK(FakeGame().feed(lan[0].game.log()));
}

} // namespace broadside::testing
