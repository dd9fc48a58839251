#include "match/outcome.hpp"
#include "match/playback.hpp"
#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

using namespace broadside;

namespace {

constexpr wire::Tick longest_run = wire::seconds(20);

/// Checksums stop nearly every mutation at the door, so this takes the same bytes as a setup and messages without them.
match::Timeline play_unchecked(wire::ByteView bytes) {
    wire::Reader in(bytes);
    in.bytes(wire::setup_offset - sizeof(std::uint32_t));
    const auto setup_size = in.read<std::uint32_t>();
    match::Timeline timeline(world::decode_setup(in.bytes(setup_size)));

    wire::ByteView rest = bytes.last(in.remaining());
    wire::PlayMessages messages;
    world::Events events;
    while (!rest.empty() && !timeline.world().finished() && timeline.ticks() < longest_run) {
        wire::Reader next(rest);
        const auto message = wire::read_message<wire::PlayMessage>(next);
        if (next.ok()) {
            messages.push_back(message);
            rest = rest.last(next.remaining());
        } else {
            timeline.append(messages, events);
            messages.clear();
            rest = rest.subspan(std::min<std::size_t>(rest.size(), 2));
        }
    }
    return timeline;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const wire::ByteView bytes(data, size);
    try {
        wire::peek_end(bytes);
        match::Playback playback(std::make_shared<const match::Timeline>(wire::Bytes(bytes.begin(), bytes.end())));
        playback.seek(playback.timeline().ticks() / 2);
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    }
    try {
        const match::Timeline played = play_unchecked(bytes);
        const match::Timeline replayed(wire::Bytes(played.log().begin(), played.log().end()));
        if (describe_outcome(replayed) != describe_outcome(played)) {
            std::abort();
        }
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
    }
    return 0;
}
