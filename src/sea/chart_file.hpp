#pragma once

#include "sea/chart.hpp"
#include "wire/bytes.hpp"

namespace broadside::sea {

/// No chart, in either format, is longer than this.
inline constexpr std::size_t max_chart_bytes = std::size_t{4} << 20;

/// The bytes of a `.chart` file.
wire::Bytes encode_sections(const Sections& sections);

inline wire::Bytes encode_chart(const Chart& chart) {
    return encode_sections(chart.sections());
}

/// Trusts nothing in `bytes`. Throws std::runtime_error with the reason if they are not exactly one playable chart.
Chart decode_chart(wire::ByteView bytes);

} // namespace broadside::sea
