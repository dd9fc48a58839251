#include "crew/bot.hpp"
#include "crew/captain.hpp"
#include "support/wild_match.hpp"

#include <cstdlib>

using namespace broadside;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    testing::Arena arena = testing::WildMatch({data, size}).arena();

    // A bot must be able to take over whatever a stranger has left.
    crew::Captain captain(wire::ShipId::one);
    crew::Bot bot(arena.setup, wire::ShipId::one, world::Skill::hard);
    for (wire::Tick i = 0; i < 40; ++i) {
        wire::PlayMessages messages;
        captain.act(arena.setup, arena.now, arena.now, bot.think(arena.setup, arena.now, captain), messages);
        arena.send(messages);
    }
    if (!testing::is_sound(arena)) {
        std::abort();
    }
    return 0;
}
