#include "world/events.hpp"
#include "world/setup.hpp"

namespace broadside::world {
namespace {

using namespace std::string_view_literals;

template <class Enum, std::size_t Count>
std::string_view pick(const std::array<std::string_view, Count>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

} // namespace

std::string_view name_of(Mode mode) {
    return pick(std::array{"last-afloat"sv, "deathmatch"sv, "lighthouse"sv}, mode);
}

std::string_view name_of(Skill skill) {
    return pick(std::array{"easy"sv, "normal"sv, "hard"sv}, skill);
}

std::string_view name_of(ShipClass ship_class) {
    return pick(std::array{"torpedo-boat"sv, "destroyer"sv, "cruiser"sv, "battleship"sv}, ship_class);
}

std::string_view name_of(Cause cause) {
    return pick(std::array{"shell"sv, "torpedo"sv, "ram"sv, "mine"sv, "fire"sv, "magazine"sv, "storm"sv, "scuttled"sv},
                cause);
}

std::string_view name_of(Pickup pickup) {
    return pick(std::array{"none"sv, "repair"sv, "torpedoes"sv, "smoke"sv, "mines"sv, "boost"sv}, pickup);
}

} // namespace broadside::world
