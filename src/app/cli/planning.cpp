#include "app/cli/planning.hpp"

#include "app/settings/name.hpp"
#include "app/storage/chart_files.hpp"

namespace broadside::app {
namespace {

/// With nobody to press GO, a headless lobby would otherwise wait for ever.
constexpr std::size_t headless_start_at = 2;

} // namespace

match::Plan plan_from(const SeaOptions& sea, sea::Size default_size) {
    match::Plan plan{.sea = {sea.seed, sea.size.value_or(default_size), sea.biome}};
    if (sea.chart) {
        plan.chart = std::make_shared<const sea::Chart>(load_chart(path_from_utf8(*sea.chart)));
    }
    return plan;
}

match::Plan plan_from(const MatchOptions& options) {
    match::Plan plan = plan_from(options.sea, options.players > 1 ? sea::Size::small : sea::Size::medium);
    plan.mode = options.mode;
    plan.teams = options.teams;
    plan.bots = options.bots.value_or(wire::max_ships);
    plan.skill = options.skill;
    plan.time_limit = wire::seconds(options.seconds);
    return plan;
}

std::vector<match::Entrant> people_from(const MatchOptions& options, const std::string& name) {
    std::vector people(options.players, match::Entrant{clean_name(name), options.ship_class});
    return people;
}

std::optional<world::Skill> autopilot_from(const MatchOptions& options) {
    return options.autopilot ? std::optional(options.skill) : std::nullopt;
}

match::LanOptions lan_options_from(const LanCommand& options, const std::string& name, bool loopback) {
    const bool unattended = options.match.headless && options.start_at == 0;
    return {
        .node = {.host = options.host,
                 .join = options.join ? std::optional(udp::resolve(*options.join, loopback)) : std::nullopt,
                 .watch = options.watch,
                 .start_at = unattended ? headless_start_at : options.start_at,
                 .answer_anyone = options.allow_remote},
        .people = people_from(options.match, options.name.value_or(name)),
        .plan = plan_from(options.match),
        .autopilot = autopilot_from(options.match),
    };
}

} // namespace broadside::app
