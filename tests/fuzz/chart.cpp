#include "sea/chart_file.hpp"
#include "sea/chart_text.hpp"
#include "sea/collision.hpp"
#include "support/chart_bytes.hpp"

#include <cstdlib>
#include <stdexcept>

using namespace broadside;
using namespace broadside::sea;

namespace {

void insist(bool holds) {
    if (!holds) {
        std::abort();
    }
}

std::optional<Chart> unless_refused(auto load) {
    try {
        return load();
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

/// Asks of a chart what a match would.
void sail(const Chart& chart) {
    Breaches breaches;
    const Vec middle = centre_of(chart.marks().lighthouse);
    breaches.blast(chart, middle, cells(4));
    for (const Spawn& spawn : chart.marks().spawns) {
        sweep(chart, breaches, spawn.position(), middle, shell_profile);
        const Capsule lane{spawn.position(), middle + chart.current_at(middle), pixels(8)};
        insist(contact(chart, breaches, lane, Draught::deep).has_value() !=
               is_clear(chart, breaches, lane, Draught::deep));
    }
    insist(decode_chart(encode_chart(chart)) == chart);
}

/// A real chart file with the input applied as edits of three bytes each: a place, then a value.
/// Few random files would get past the first section.
wire::Bytes edited_chart(wire::ByteView edits) {
    static const wire::Bytes original = encode_chart(chart_from_text("~~~~~~~~~~~~~~~~~~\n"
                                                                     "~1~2~~.L.X#A#T~~~~\n"
                                                                     "~~~~~~....::,*~@~~\n"
                                                                     "~3~4~~....::**~~U~\n"
                                                                     "~~~~~~~~~~~~~~~~+~\n"));
    wire::Bytes bytes = original;
    for (wire::Reader in(edits); in.remaining() >= 3;) {
        const std::size_t place = in.read<std::uint16_t>() % bytes.size();
        bytes[place] = in.read<std::uint8_t>();
    }
    return bytes;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const wire::Bytes bytes(data, data + size);
    for (const wire::Bytes& file : {bytes, testing::resealed(bytes), testing::resealed(edited_chart(bytes))}) {
        if (const auto chart = unless_refused([&] { return decode_chart(file); })) {
            sail(*chart);
        }
    }
    if (const auto chart = unless_refused([&] { return chart_from_text(std::string(bytes.begin(), bytes.end())); })) {
        sail(*chart);
        insist(chart_from_text(chart_to_text(*chart)) == *chart);
    }
    return 0;
}
