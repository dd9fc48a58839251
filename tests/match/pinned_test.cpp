#include "match/outcome.hpp"
#include "match/playback.hpp"
#include "sea/chart_file.hpp"
#include "sea/generate.hpp"
#include "support/catch.hpp"
#include "support/pinned_logs.hpp"

#include <set>

using namespace broadside;

TEST_CASE("Every pinned log gives its pinned outcome") {
    for (const testing::PinnedLog& pin : testing::pinned_logs(BROADSIDE_TESTS_DIR)) {
        CAPTURE(pin.name);
        const match::Timeline timeline(pin.log);
        CHECK_NOTHROW(require_sound(timeline));
        CHECK(describe_outcome(timeline) == pin.outcome);
    }
}

TEST_CASE("The pinned logs hold every message, mode, biome and kind of event between them") {
    std::set<std::size_t> message_types;
    std::set<world::Mode> modes;
    std::set<sea::Biome> biomes;
    std::set<world::EventKind> event_kinds;
    for (const testing::PinnedLog& pin : testing::pinned_logs(BROADSIDE_TESTS_DIR)) {
        match::Playback playback(std::make_shared<const match::Timeline>(pin.log));
        modes.insert(playback.timeline().setup().mode);
        biomes.insert(playback.timeline().setup().chart->biome());
        while (playback.step()) {
            for (const wire::PlayMessage& message : playback.messages()) {
                message_types.insert(message.index());
            }
            for (const world::Event& event : playback.events()) {
                event_kinds.insert(event.kind);
            }
        }
    }
    CHECK(message_types.size() == std::variant_size_v<wire::PlayMessage>);
    CHECK(modes.size() == world::all_modes.size());
    CHECK(biomes.size() == sea::all_biomes.size());
    for (auto kind = 0; kind <= static_cast<int>(world::EventKind::pickup_used); ++kind) {
        CAPTURE(kind);
        CHECK(event_kinds.contains(static_cast<world::EventKind>(kind)));
    }
}

TEST_CASE("A log made with other rules and another generator than today's still plays") {
    const match::Timeline old(testing::contents_of<wire::Bytes>(BROADSIDE_TESTS_DIR "/logs/other-rules.bslog"));
    const world::Setup& setup = old.setup();
    const sea::Chart todays_sea = sea::generate({setup.seed, sea::Size::small, setup.chart->biome()});
    CHECK(setup.rules != world::default_rules());
    CHECK(sea::encode_chart(*setup.chart) != sea::encode_chart(todays_sea));
    CHECK(old.state() == match::LogState::finished);
    CHECK_FALSE(old.sinkings().empty());
}
