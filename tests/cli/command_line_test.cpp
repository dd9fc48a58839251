#include "app/cli/program.hpp"
#include "app/storage/replay_files.hpp"
#include "support/catch.hpp"
#include "support/pinned_logs.hpp"
#include "support/scratch_folder.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace broadside;
using nlohmann::json;
using testing::contents_of;
using testing::mentions;
using testing::ScratchFolder;

namespace {

using Arguments = std::vector<std::string>;

struct Run {
    int status = 0;
    std::string out;
    std::string err;
};

Run run(const Arguments& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = app::run_program(arguments, {out, err});
    return {status, out.str(), err.str()};
}

std::string output_of(const Arguments& arguments) {
    const Run result = run(arguments);
    CAPTURE(arguments, result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

void check_fails(const Arguments& arguments, int status, const std::string& cause) {
    const Run result = run(arguments);
    CAPTURE(arguments);
    CHECK(result.status == status);
    CHECK_THAT(result.err, mentions(cause));
    CHECK(result.err.find('\n') == result.err.size() - 1);
}

json record_match(const std::string& path) {
    return json::parse(output_of(
        {"play", "--players", "0", "--headless", "--seed", "010", "--seconds", "12", "--json", "--record", path}));
}

void put(const std::string& path, std::string_view contents) {
    app::write_file(app::path_from_utf8(path), app::as_bytes(contents));
}

} // namespace

TEST_CASE("Bad options get one line that names the cause") {
    const ScratchFolder folder;
    check_fails({"--bogus"}, 2, "--bogus");
    check_fails({"plya"}, 2, "plya");
    check_fails({"play", "--size", "vast"}, 2, "small|medium|large|huge");
    check_fails({"play", "--seed", "-1"}, 2, "--seed");
    check_fails({"play", "--seconds", "1.5"}, 2, "--seconds");
    check_fails({"play", "--mode", "two\nlines\x1b[2J"}, 2, "two?lines?[2J");
    check_fails({"play", "--players", "2", "--bots", "3"}, 2, "5 ships");
    check_fails({"play", "--players", "0", "--bots", "0"}, 2, "0 ships");
    check_fails({"lan", "--loopback", "--host", "--join", "127.0.0.1"}, 2, "--host");
    check_fails({"replay"}, 2, "file");
    check_fails({"replay", "x", "--at", "5"}, 2, "--shot");
    check_fails({"chart", "--seed", "1"}, 2, "--output");
}

TEST_CASE("Files that cannot be used get one line that names them and the cause") {
    const ScratchFolder folder;
    put(folder / "notes.txt", "These are not the logs.");
    put(folder / "empty", "");
    check_fails({"replay", folder / "none", "--verify"}, 1, "none: No such file");
    check_fails({"replay", folder / "", "--verify"}, 1, "directory");
    check_fails({"replay", folder / "notes.txt", "--verify"}, 1, "notes.txt: not a Broadside log");
    check_fails({"replay", folder / "empty", "--verify"}, 1, "not a Broadside log");
    check_fails({"play", "--headless", "--chart", folder / "none.txt"}, 1, "none.txt: No such file");
    check_fails({"play", "--headless", "--record", folder / "no/match.bslog"}, 1, "match.bslog: No such file");
    check_fails({"chart", "-o", folder / "sea.bmp"}, 1, ".png, .txt or .chart");
    check_fails({"chart", "-o", folder / "no/sea.txt"}, 1, "folder does not exist");
    CHECK(app::list_replays().empty());
}

TEST_CASE("Every command answers --help and --version") {
    CHECK_THAT(output_of({"--help"}), mentions("replay"));
    CHECK_THAT(output_of({"lan", "--help"}), mentions("--start-at"));
    CHECK(output_of({"chart", "--version"}) == "broadside " BROADSIDE_VERSION "\n");
}

TEST_CASE("A recorded match verifies, dumps and draws") {
    const ScratchFolder folder;
    const std::string log = folder / "match.bslog";
    const json result = record_match(log);
    CHECK(result["seed"] == 10);
    CHECK(result["ticks"] == 720);
    CHECK(result["ships"].size() == 4);
    CHECK(json::parse(output_of({"replay", log, "--verify", "--json"})) == result);
    CHECK_THAT(output_of({"replay", log, "--verify"}), mentions(result["hash"]));

    std::istringstream dump(output_of({"replay", log, "--dump"}));
    int updates = 0;
    for (std::string line; std::getline(dump, line);) {
        const json message = json::parse(line);
        const std::string hex = message["hex"];
        updates += message["type"] == "UPDATE" && hex.size() == 14 && hex.starts_with("15") ? 1 : 0;
    }
    CHECK(updates > 1000);

    output_of({"replay", log, "--shot", folder / "a.png", "--at", "400"});
    output_of({"replay", log, "--shot", folder / "b.png", "--at", "720", "--follow", "2"});
    CHECK(contents_of(folder / "a.png").starts_with("\x89PNG"));
    CHECK(contents_of(folder / "a.png") != contents_of(folder / "b.png"));
    check_fails({"replay", log, "--shot", log}, 2, "must end in .png");
    check_fails({"replay", log, "--shot", folder / "c.png", "--at", "721"}, 1, "past the log's end");
}

TEST_CASE("A cut log is called unfinished, and a changed one fails at its tick") {
    const ScratchFolder folder;
    const std::string log = folder / "match.bslog";
    record_match(log);
    std::string bytes = contents_of(log);

    put(log, bytes.substr(0, bytes.size() - 1000));
    const Run cut = run({"replay", log, "--verify", "--json"});
    CHECK(cut.status == 0);
    CHECK(json::parse(cut.out)["finished"] == false);
    CHECK_THAT(cut.err, mentions("unfinished"));

    bytes[bytes.size() - 1000] ^= 4;
    put(log, bytes);
    check_fails({"replay", log, "--verify"}, 1, "damaged at tick 6");
    check_fails({"replay", log, "--dump"}, 1, "damaged at tick 6");
}

TEST_CASE("A chart plays the same from its seed and from its file") {
    const ScratchFolder folder;
    output_of({"chart", "--seed", "3", "--size", "small", "--biome", "arctic", "-o", folder / "a.CHART"});
    output_of({"chart", folder / "a.CHART", "-o", folder / "a.TXT"});
    output_of({"chart", folder / "a.TXT", "-o", folder / "b.txt"});
    CHECK(contents_of(folder / "a.TXT") == contents_of(folder / "b.txt"));

    check_fails({"play", "--headless", "--chart", folder / "b.txt", "--record", folder / "./b.txt"}, 2,
                "would replace");

    const Arguments match{"play", "--players", "0", "--headless", "--seed", "3", "--seconds", "15"};
    const auto with = [&](Arguments more) {
        more.insert(more.begin(), match.begin(), match.end());
        return output_of(more);
    };
    CHECK(with({"--chart", folder / "a.CHART"}) == with({"--size", "small", "--biome", "arctic"}));
}

TEST_CASE("A tournament shows its progress apart from its table") {
    const Run result = run({"tournament", "--matches", "1", "--seed", "5"});
    CHECK(result.status == 0);
    CHECK_THAT(result.err, mentions("100% of 6 matches\n"));
    CHECK_THAT(result.out, mentions("| Matches that end") && mentions("6 of 6") && !mentions("\r"));
}

TEST_CASE("Settings never reach the world") {
    const ScratchFolder folder;
    put(folder / "odd.toml", "name = \"\\u001b[31m \\\"海\\\"\"\n");
    const Arguments match{"play", "--headless", "--autopilot", "--seed", "4", "--seconds", "10", "--json"};
    Arguments configured = match;
    configured.insert(configured.end(), {"--config", folder / "odd.toml"});
    const json result = json::parse(output_of(configured));
    CHECK(result["hash"] == json::parse(output_of(match))["hash"]);
    CHECK_THAT(result["ships"][0]["name"].get<std::string>(), mentions("\"海\"") && !mentions("\x1b"));
}
