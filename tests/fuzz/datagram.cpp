#include "wire/datagram.hpp"

#include "support/simulated_lan.hpp"

#include <cstdlib>

// Live sessions talk over a simulated LAN, and the input spoils their datagrams on the way. Starting from real
// traffic gets past the ids and tokens, so no seed corpus is needed.
//
// The input is a scene's number, and then edits: datagrams to let pass, how to edit the next, where, a length, bytes.

using namespace broadside;
using namespace broadside::testing;

namespace {

constexpr Microseconds longest_run = milliseconds(4000);
constexpr int scene_count = 7;

void set_scene(SimulatedLan& lan, int scene) {
    if (scene == 0) { // Discovery, the lobby, the setup and a whole short match.
        lan.match_length = 40;
        lan.add({.players = {{"Left"}, {"Right"}}, .start_at = 4});
        lan.add({.start_at = 4});
        lan.add({.start_at = 4});
        lan.add({.watch = true});
        return;
    }
    lan.match_length = scene == 1 ? 60 : lan.match_length;
    lan.start_match(3);
    lan.run(milliseconds(200));
    switch (scene) {
    case 1: lan.add(); break; // A latecomer, and the end of the match.
    case 2: lan.add({.watch = true}); break;
    case 3: lan.launch(lan[1]); break;
    case 4: SimulatedLan::kill(lan[0]); break;
    case 5: lan[2].game.corrupt_world(); break;
    default:
        lan.split(1);
        lan.run(milliseconds(2000));
        lan.mend();
    }
}

wire::Bytes edited(wire::Bytes datagram, wire::Reader& in) {
    const auto how = in.read<std::uint8_t>();
    const std::size_t at = std::min<std::size_t>(in.read<std::uint8_t>() * (how >> 6 | 1U), datagram.size());
    const std::size_t length = in.read<std::uint8_t>();
    const wire::ByteView bytes = in.bytes(std::min(length, in.remaining()));
    if (how % 3 == 0) {
        datagram.resize(std::max(datagram.size(), at + bytes.size()));
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            datagram[at + i] ^= bytes[i];
        }
        return datagram;
    }
    if (how % 3 == 1) {
        datagram.resize(at);
    }
    datagram.insert(datagram.begin() + static_cast<std::ptrdiff_t>(at), bytes.begin(), bytes.end());
    return datagram;
}

/// Asks all that a game or a screen would ask.
void inspect(Program& program) {
    const session::View view = program.view();
    if (view.roster.seats.size() > wire::max_ships) {
        std::abort();
    }
    if (view.stage == Stage::full) {
        program.node->watch();
    }
    wire::PlayMessages known;
    program.node->known(program.node->known_until(wire::ShipId::two), known);
    program.node->take_notices();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    wire::Reader in({data, size});
    SimulatedLan lan;
    set_scene(lan, in.read<std::uint8_t>() % scene_count);

    int to_pass = in.read<std::uint8_t>();
    lan.tap = [&](const Program& from, const wire::Packet& packet) {
        if (packet.bytes.size() > wire::max_datagram_size) {
            std::abort();
        }
        for (Program& to : lan.programs) {
            if (to.node && to.address == packet.address && in.remaining() > 0 && to_pass-- == 0) {
                lan.inject(to, {from.address, edited(packet.bytes, in)});
                to_pass = in.read<std::uint8_t>();
                return false;
            }
        }
        return true;
    };
    const Microseconds end = lan.now() + longest_run;
    for (int calm_steps = 0; calm_steps < 8 && lan.now() < end; calm_steps += in.remaining() == 0 ? 1 : 0) {
        lan.run(milliseconds(100));
        for (Program& program : lan.programs) {
            if (program.node) {
                inspect(program);
            }
        }
    }
    return 0;
}
