#pragma once

#include "wire/bytes.hpp"

#include <functional>

// Run-length packing of equal-sized records. A control byte under 128 is followed by that many records and one more.
// From 128 up, it is followed by one record, which stands for `control - 126` copies.

namespace broadside::sea {

void pack_records(wire::ByteView records, std::size_t record_size, wire::Writer& out);

/// One record, and how many times it stands.
using TakeRecord = std::function<void(wire::ByteView record, std::size_t copies)>;

/// Fails the reader unless it holds exactly `count` records. No more than that are ever taken.
void unpack_records(wire::Reader& in, std::size_t record_size, std::size_t count, const TakeRecord& take);

} // namespace broadside::sea
