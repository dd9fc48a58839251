#include "app/storage/recorder.hpp"
#include "app/storage/replay_files.hpp"
#include "support/bot_match.hpp"
#include "support/catch.hpp"
#include "support/lan_party.hpp"
#include "support/scratch_folder.hpp"

using namespace broadside;

namespace {

void play_recorded(app::Recorder& recorder, std::int32_t seconds) {
    match::LocalMatch match(make_setup(testing::deathmatch_plan(seconds), {}));
    while (!match.shown().finished()) {
        match.advance({});
        recorder.keep_up(match);
    }
    recorder.finish();
}

} // namespace

TEST_CASE("The file on disk is never a second behind the match") {
    const testing::ScratchFolder folder;
    app::Recorder recorder;
    match::LocalMatch match(make_setup(testing::deathmatch_plan(5), {}));
    while (!match.shown().finished()) {
        match.advance({});
        recorder.keep_up(match);
        if (match.shown().tick % 7 == 1) {
            REQUIRE(app::load_replay(app::list_replays().at(0))->ticks() > match.shown().tick - wire::seconds(1));
        }
    }
    const app::ReplaySummary summary = app::summarise_replay(app::list_replays().at(0));
    CHECK(summary.end.value().seal.world_hash == hash(match.shown()));
    CHECK(summary.brief.value().seats == match.timeline()->setup().seats);
    CHECK(summary.date.size() == std::string_view("2027-01-02 21:30").size());
}

TEST_CASE("Matches that start in one second get a file each, and a rematch leaves the first one's copy alone") {
    const testing::ScratchFolder folder;
    app::Recorder recorder(app::path_from_utf8(folder / "copy.bslog"));
    for (const std::int32_t seconds : {1, 2, 3}) {
        play_recorded(recorder, seconds);
    }
    wire::Tick recorded = 0;
    for (const app::Path& path : app::list_replays()) {
        recorded += app::load_replay(path)->ticks();
    }
    CHECK(recorded == wire::seconds(6));
    CHECK(app::load_replay(app::path_from_utf8(folder / "copy.bslog"))->ticks() == wire::seconds(1));
}

TEST_CASE("A list dates a log by its name, unless a player has changed that") {
    const auto date_of = [](const char* name) { return app::summarise_replay(name).date; };
    CHECK(date_of("2027-01-02_21-30-05.bslog") == "2027-01-02 21:30");
    CHECK(date_of("2027-01-02_21-30-05-2.bslog") == "2027-01-02 21:30 (2)");
    CHECK(date_of("2027-01-02_21-30-05-branch.bslog") == "2027-01-02 21:30 (branch)");
    CHECK(date_of("our best.bslog") == "our best");
}

TEST_CASE("A folder that cannot be written gives one warning, and the match goes on") {
    const testing::ScratchFolder folder;
    app::write_file(app::user_folder() / app::replay_folder, app::as_bytes("a file is in the way"));
    app::Recorder recorder;
    play_recorded(recorder, 2);
    CHECK_THAT(recorder.take_warning().value(), testing::mentions("not being recorded"));
    play_recorded(recorder, 2);
    CHECK_FALSE(recorder.take_warning());
}

#ifdef __linux__
TEST_CASE("A full disk gives one warning, and the other file is still whole") {
    const testing::ScratchFolder folder;
    app::Recorder recorder("/dev/full");
    play_recorded(recorder, 2);
    CHECK_THAT(recorder.take_warning().value(), testing::mentions("No space left"));
    CHECK(app::load_replay(app::list_replays().at(0))->state() == match::LogState::finished);
}
#endif

TEST_CASE("The losing side of a split records the common log, and keeps its branch") {
    const testing::ScratchFolder folder;
    testing::LanParty party;
    for (int guest = 0; guest < 3; ++guest) {
        party.add(testing::deathmatch_plan(20), 3);
    }
    app::Recorder recorder(app::path_from_utf8(folder / "match.bslog"));
    party.after_tick = [&](std::size_t guest, const match::LanGame& game) {
        if (guest == 2) {
            recorder.keep_up(game);
        }
    };
    party.run(wire::seconds(5));
    party.carries = [](std::size_t from, std::size_t to, auto&) { return from != 2 && to != 2; };
    party.run(wire::seconds(5));
    party.carries = [](auto, auto, auto&) { return true; };
    REQUIRE(party.run_to_end());

    const auto common = app::load_replay(app::path_from_utf8(folder / "match.bslog"));
    const auto branch = app::load_replay(app::path_from_utf8(folder / "match-branch.bslog"));
    CHECK(testing::log_of(*common) == testing::log_of(*party[0].timeline()));
    CHECK_FALSE(branch->world().record(wire::ShipId::one).person);
    CHECK(app::list_replays().size() == 2);
}
