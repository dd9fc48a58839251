#include "world/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

// Logs store each rule under its tag, so a tag is never reused or removed, and a range only ever widens.
// A tag that a log lacks reads as 0. So define a new rule such that 0 means "as the game was before it".

namespace broadside::world {
namespace {

using wire::seconds;
using Tag = std::uint16_t;

template <class Owner, class Value>
struct Row {
    Tag tag = 0;
    std::int32_t Owner::* field = nullptr;
    Value today{};
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
};

using ClassRow = Row<ClassRules, std::array<std::int32_t, all_classes.size()>>;
using MatchRow = Row<Rules, std::int32_t>;

constexpr Tick long_time = seconds(600);
constexpr Distance long_way = pixels(1000);
constexpr Damage most_damage = 10'000;

/// A class's rule is stored under its tag plus this much for the first class, twice this for the second, and so on.
constexpr std::size_t class_tag_step = 1000;

// clang-format off
constexpr std::array class_rows{
    //       tag                                torpedo boat  destroyer    cruiser      battleship    lowest, highest
    ClassRow{1,  &ClassRules::hull,            {680,          800,         950,         970},         1, most_damage},
    ClassRow{2,  &ClassRules::compartment,     {160,          200,         240,         300},         1, most_damage},
    ClassRow{3,  &ClassRules::armour,          {0,            0,           0,           15},          0, 100},
    ClassRow{4,  &ClassRules::mass,            {2,            4,           6,           10},          1, 100},
    ClassRow{5,  &ClassRules::crosses_reefs,   {1,            0,           0,           0},           0, 1},
    ClassRow{6,  &ClassRules::speed,           {42,           38,          35,          33},          1, 100},
    ClassRow{7,  &ClassRules::gather_way,      {55,           65,          72,          80},          1, long_time},
    ClassRow{8,  &ClassRules::circle,          {185,          215,         240,         265},         30, long_time},
    ClassRow{9,  &ClassRules::gun_range,       {pixels(110),  pixels(125), pixels(140), pixels(160)}, 1, long_way},
    ClassRow{10, &ClassRules::shell_damage,    {100,          100,         100,         120},         0, most_damage},
    ClassRow{11, &ClassRules::shell_speed,     {130,          130,         140,         120},         1, 255},
    ClassRow{12, &ClassRules::gun_reload,      {155,          155,         135,         335},         1, long_time},
    ClassRow{13, &ClassRules::traverse,        {degrees(6),   degrees(5),  degrees(4),  degrees(3)},  1, half_turn},
    ClassRow{14, &ClassRules::arc,             {degrees(150), degrees(135), degrees(135), degrees(130)}, 0, half_turn},
    ClassRow{15, &ClassRules::accuracy,        {60,           60,          60,          60},          0, 100},
    ClassRow{16, &ClassRules::evasion,         {21,           9,           0,           0},           0, 100},
    ClassRow{17, &ClassRules::torpedoes,       {4,            2,           2,           1},           0, 9},
    ClassRow{18, &ClassRules::torpedo_reload,  {49,           70,          90,          90},          1, long_time},
    ClassRow{19, &ClassRules::torpedo_restock, {seconds(15),  seconds(25), seconds(30), 0},           0, long_time},
};

constexpr std::array match_rows{
    //       tag                                today         lowest, highest
    MatchRow{1,  &Rules::first_countdown,       150,          1, long_time},
    MatchRow{2,  &Rules::countdown,             90,           1, long_time},
    MatchRow{3,  &Rules::interval,              200,          1, long_time},
    MatchRow{4,  &Rules::rounds_to_win,         3,            1, 1000},
    MatchRow{5,  &Rules::most_rounds,           12,           1, 1000},
    MatchRow{6,  &Rules::match_time,            seconds(180), 1, seconds(24 * 60 * 60)},
    MatchRow{7,  &Rules::respawn_delay,         seconds(3),   1, long_time},
    MatchRow{8,  &Rules::respawn_shield,        seconds(2),   0, long_time},
    MatchRow{9,  &Rules::lighthouse_radius,     pixels(88),   1, long_way},
    MatchRow{10, &Rules::lighthouse_point,      seconds(1),   1, long_time},
    MatchRow{11, &Rules::lighthouse_goal,       40,           1, 1'000'000},
    MatchRow{12, &Rules::storm_start,           seconds(45),  0, seconds(24 * 60 * 60)},
    MatchRow{13, &Rules::storm_margin,          pixels(160),  0, long_way},
    MatchRow{14, &Rules::storm_closing,         seconds(45),  1, long_time},
    MatchRow{15, &Rules::storm_hurried_closing, seconds(12),  1, long_time},
    MatchRow{16, &Rules::storm_damage,          4,            1, 100},

    MatchRow{20, &Rules::slow_speed,            42,           0, 100},
    MatchRow{21, &Rules::half_speed,            78,           0, 100},
    MatchRow{22, &Rules::astern_speed,          90,           0, 100},
    MatchRow{23, &Rules::turn_aground,          150,          0, 1000},
    MatchRow{24, &Rules::turn_drag,             4,            0, 100},
    MatchRow{25, &Rules::rudder_time,           9,            1, 100},
    MatchRow{26, &Rules::drift_time,            10,           1, 100},
    MatchRow{27, &Rules::speed_allowance,       16,           0, 100},

    MatchRow{30, &Rules::lock_time,             seconds(3),   1, long_time},
    MatchRow{31, &Rules::lock_bonus,            25,           0, 100},
    MatchRow{32, &Rules::range_penalty,         45,           0, 100},
    MatchRow{33, &Rules::turn_penalty,          22,           0, 100},
    MatchRow{34, &Rules::smoke_penalty,         40,           0, 100},
    MatchRow{35, &Rules::bridge_penalty,        30,           0, 100},
    MatchRow{36, &Rules::salvo_gap,             7,            0, long_time},
    MatchRow{37, &Rules::least_chance,          5,            0, 50},
    MatchRow{38, &Rules::most_chance,           95,           50, 100},
    MatchRow{39, &Rules::laying_tolerance,      degrees(10),  0, half_turn},

    MatchRow{40, &Rules::mount_tolerance,       pixels(4),    0, long_way},
    MatchRow{41, &Rules::shell_bend,            degrees(1),   0, quarter_turn},
    MatchRow{42, &Rules::miss_margin,           pixels(9),    0, long_way},
    MatchRow{43, &Rules::widest_miss,           degrees(25),  0, quarter_turn},
    MatchRow{44, &Rules::shell_overshoot,       pixels(10),   0, long_way},
    MatchRow{45, &Rules::torpedo_speed,         75,           1, 255},
    MatchRow{46, &Rules::torpedo_range,         pixels(300),  1, long_way},
    MatchRow{47, &Rules::torpedo_damage,        400,          0, most_damage},
    MatchRow{48, &Rules::most_torpedoes,        6,            0, 9},
    MatchRow{49, &Rules::breach_radius,         pixels(10),   0, pixels(32)},
    MatchRow{50, &Rules::ram_speed,             12,           1, 1000},
    MatchRow{51, &Rules::ram_damage,            2,            0, 100},
    MatchRow{52, &Rules::ram_cooldown,          90,           1, long_time},

    MatchRow{60, &Rules::wrecked_bonus,         50,           0, 1000},
    MatchRow{61, &Rules::engine_penalty,        24,           0, 100},
    MatchRow{62, &Rules::steering_penalty,      30,           0, 100},
    MatchRow{63, &Rules::silence_time,          seconds(6),   0, long_time},
    MatchRow{64, &Rules::pulse,                 30,           1, long_time},
    MatchRow{65, &Rules::fire_chance,           18,           0, 100},
    MatchRow{66, &Rules::fire_spread,           4,            0, 100},
    MatchRow{67, &Rules::fire_time,             seconds(8),   1, long_time},
    MatchRow{68, &Rules::fire_fighting,         350,          100, 10'000},
    MatchRow{69, &Rules::low_speed,             50,           0, 100},
    MatchRow{70, &Rules::fire_damage,           4,            0, most_damage},
    MatchRow{71, &Rules::magazine_warning,      seconds(5),   1, long_time},
    MatchRow{72, &Rules::magazine_damage,       40,           0, 100},

    MatchRow{80, &Rules::crate_period,          seconds(6),   1, long_time},
    MatchRow{81, &Rules::crate_life,            seconds(23),  1, long_time},
    MatchRow{82, &Rules::crate_reach,           pixels(8),    0, long_way},
    MatchRow{83, &Rules::repair,                35,           0, 100},
    MatchRow{84, &Rules::crate_torpedoes,       2,            0, 9},
    MatchRow{85, &Rules::boost_time,            seconds(4),   0, long_time},
    MatchRow{86, &Rules::boost_speed,           150,          100, 250},
    MatchRow{87, &Rules::smoke_clouds,          6,            1, 100},
    MatchRow{88, &Rules::smoke_life,            seconds(9),   1, long_time},
    MatchRow{89, &Rules::smoke_radius,          pixels(22),   0, long_way},
    MatchRow{90, &Rules::mines,                 3,            1, 100},
    MatchRow{91, &Rules::laying_gap,            26,           1, long_time},
    MatchRow{92, &Rules::mine_arming,           45,           0, long_time},
    MatchRow{93, &Rules::mine_life,             seconds(40),  1, long_time},
    MatchRow{94, &Rules::mine_reach,            pixels(5),    0, long_way},
    MatchRow{95, &Rules::mine_damage,           260,          0, most_damage},
};
// clang-format on

static_assert(sizeof(Rules) == sizeof(std::int32_t) * (match_rows.size() + class_rows.size() * all_classes.size()),
              "every rule needs a row");

/// A row of the table, bound to its place in one `Rules`.
struct Entry {
    Tag tag = 0;
    std::int32_t* value = nullptr;
    std::int32_t today = 0;
    std::int32_t lowest = 0;
    std::int32_t highest = 0;
};

std::vector<Entry> entries_of(Rules& rules) {
    std::vector<Entry> entries;
    entries.reserve(sizeof(Rules) / sizeof(std::int32_t));
    for (const MatchRow& row : match_rows) {
        entries.push_back({row.tag, &(rules.*row.field), row.today, row.lowest, row.highest});
    }
    for (std::size_t i = 0; i < rules.classes.size(); ++i) {
        for (const ClassRow& row : class_rows) {
            const auto tag = static_cast<Tag>((i + 1) * class_tag_step + row.tag);
            entries.push_back({tag, &(rules.classes[i].*row.field), row.today[i], row.lowest, row.highest});
        }
    }
    return entries;
}

void check_ranges(std::span<const Entry> entries) {
    for (const Entry& entry : entries) {
        if (*entry.value < entry.lowest || *entry.value > entry.highest) {
            throw std::runtime_error(fmt::format("rule {} is {}, but must be from {} to {}", entry.tag, *entry.value,
                                                 entry.lowest, entry.highest));
        }
    }
}

} // namespace

Rules default_rules() {
    Rules rules;
    for (const Entry& entry : entries_of(rules)) {
        *entry.value = entry.today;
    }
    return rules;
}

void write_rules(wire::Writer& out, Rules rules) {
    const std::vector<Entry> entries = entries_of(rules);
    check_ranges(entries);
    out.field(static_cast<std::uint16_t>(entries.size()));
    for (const Entry& entry : entries) {
        out.field(entry.tag);
        out.field(*entry.value);
    }
}

Rules read_rules(wire::Reader& in) {
    Rules rules;
    const std::vector<Entry> entries = entries_of(rules);
    for (auto left = in.read<std::uint16_t>(); left > 0; --left) {
        const auto tag = in.read<Tag>();
        const auto value = in.read<std::int32_t>();
        if (!in.ok()) {
            break;
        }
        const auto entry = std::find_if(entries.begin(), entries.end(), [&](const Entry& e) { return e.tag == tag; });
        if (entry == entries.end()) {
            throw std::runtime_error(fmt::format("the match is from a newer game: rule {} is unknown", tag));
        }
        *entry->value = value;
    }
    if (!in.ok()) {
        throw std::runtime_error("the match's rules are cut short");
    }
    check_ranges(entries);
    return rules;
}

} // namespace broadside::world
