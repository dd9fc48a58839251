#include "sea/soundness.hpp"

#include "sea/collision.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace broadside::sea {
namespace {

/// Blocks and runs must follow one another with no gap or overlap, which keeps every look-up in bounds.
void check_index(const Terrain& terrain) {
    std::size_t runs = 0;
    for (const std::uint32_t offset : terrain.first_index) {
        require_sound(offset == 0 || offset == runs + 1, "first index");
        runs += offset == 0 ? 0 : IndexBlocks::cells_each;
    }
    require_sound(runs == terrain.second_index.size(), "first index");

    std::size_t solids = 0;
    for (const Terrain::Run run : terrain.second_index) {
        require_sound(run.start == (run.count == 0 ? 0 : solids), "second index");
        solids += run.count;
    }
    require_sound(solids == terrain.solids.size(), "second index");
}

void check_statics(const Statics& statics, const Box& box) {
    require_sound(statics.index.front() == 0 && statics.index.back() == statics.records.size() &&
                      std::is_sorted(statics.index.begin(), statics.index.end()),
                  "statics index");
    constexpr std::uint8_t beyond_block = 0x88;
    for (const Statics::Record& record : statics.records) {
        require_sound((record.place & beyond_block) == 0, "statics");
    }
    require_sound(statics.within(box).size() == statics.records.size(), "statics");
}

void check_marks(const Marks& marks, const Box& box) {
    const auto check = [&](std::span<const Cell> places, std::string_view part) {
        require_sound(std::all_of(places.begin(), places.end(), [&](Cell cell) { return box.contains(cell); }), part);
    };
    check({&marks.lighthouse, 1}, "lighthouse");
    check(marks.pickups, "pickups");
    check(marks.whirlpools, "whirlpools");
    check(marks.springs, "springs");
}

void check_room_at_spawns(const Chart& chart) {
    const auto& spawns = chart.marks().spawns;
    const Breaches none;
    for (std::size_t seat = 0; seat < spawn_count; ++seat) {
        const Spawn& spawn = spawns[seat];
        const bool alone =
            std::count_if(spawns.begin(), spawns.end(), [&](Spawn other) { return other.cell == spawn.cell; }) == 1;
        if (!alone || !is_clear(chart, none, {spawn.position(), spawn.position(), cells(1)}, Draught::deep)) {
            throw std::runtime_error(fmt::format("the chart has no room for a ship at spawn {}", seat + 1));
        }
    }
}

} // namespace

void require_sound(bool sound, std::string_view part) {
    if (!sound) {
        throw std::runtime_error(fmt::format("the chart is corrupt, in its {}", part));
    }
}

Chart sound_chart(Sections sections) {
    require_sound(sections.biome <= all_biomes.back(), "biome");
    check_marks(sections.marks, sections.tiles.box());
    check_index(sections.terrain);
    check_statics(sections.statics, sections.tiles.box());
    Chart chart(std::move(sections));
    check_room_at_spawns(chart);
    return chart;
}

} // namespace broadside::sea
