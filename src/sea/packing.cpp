#include "sea/packing.hpp"

#include <algorithm>

namespace broadside::sea {
namespace {

constexpr std::size_t first_repeat = 128;
constexpr std::size_t repeat_bias = 126;
constexpr std::size_t longest_stretch = 128;

} // namespace

void pack_records(wire::ByteView records, std::size_t record_size, wire::Writer& out) {
    const std::size_t count = records.size() / record_size;
    const auto stretch = [&](std::size_t first, std::size_t size) {
        return records.subspan(first * record_size, size * record_size);
    };
    const auto repeats = [&](std::size_t index) {
        const std::uint8_t* record = &records[index * record_size];
        return index + 1 < count && std::equal(record, record + record_size, record + record_size);
    };
    for (std::size_t first = 0; first < count;) {
        const std::size_t most = std::min(longest_stretch, count - first);
        const bool repeating = repeats(first);
        std::size_t size = 1;
        while (size < most && (repeating ? repeats(first + size - 1) : !repeats(first + size))) {
            ++size;
        }
        out.field(static_cast<std::uint8_t>(repeating ? size + repeat_bias : size - 1));
        out.bytes(stretch(first, repeating ? 1 : size));
        first += size;
    }
}

void unpack_records(wire::Reader& in, std::size_t record_size, std::size_t count, const TakeRecord& take) {
    while (in.ok() && count > 0) {
        const std::size_t control = in.read<std::uint8_t>();
        const bool repeating = control >= first_repeat;
        const std::size_t copies = repeating ? control - repeat_bias : 1;
        for (std::size_t records = repeating ? 1 : control + 1; records > 0; --records) {
            const wire::ByteView record = in.bytes(record_size);
            in.require(copies <= count);
            if (!in.ok()) {
                return;
            }
            take(record, copies);
            count -= copies;
        }
    }
}

} // namespace broadside::sea
