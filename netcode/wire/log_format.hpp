#pragma once

#include "wire/bytes.hpp"
#include "wire/ids.hpp"

#include <string_view>

// What the log's writer and reader share. docs/log.md describes the bytes.

namespace broadside::wire {

/// The high bit and the line ending show up a transfer that took the file for text.
inline constexpr std::array<std::uint8_t, 8> log_magic{0x89, 'B', 'S', 'L', 'O', 'G', '\r', '\n'};
inline constexpr std::uint16_t log_version = 1;

inline constexpr std::uint32_t max_setup_bytes = 4 << 20;
inline constexpr std::size_t max_log_bytes = std::size_t{256} << 20;
inline constexpr Tick max_log_ticks = seconds(24 * 60 * 60);

/// Closes a tick. The sum of the tick's bytes lets a reader name the very tick that holds a changed byte.
struct TickMark {
    static constexpr std::uint8_t type = 1;

    std::uint8_t byte_sum = 0;

    static void layout(auto& io, auto& self) { io.field(self.byte_sum); }
};

/// Follows each second's last tick. A checksum of the log so far comes after it.
struct Seal {
    static constexpr std::uint8_t type = 2;

    Tick ticks = 0;
    std::uint64_t world_hash = 0;

    static void layout(auto& io, auto& self) {
        io.field(self.ticks);
        io.field(self.world_hash);
    }
    friend bool operator==(const Seal&, const Seal&) = default;
};

/// Closes a finished match. A checksum and `end_mark` come after it, so a list can read the result off a file's tail.
struct End {
    static constexpr std::uint8_t type = 3;

    Seal seal;
    ShipId winner{};
    std::array<std::int32_t, max_ships> scores{};

    static void layout(auto& io, auto& self) {
        io.field(self.seal);
        io.field(self.winner, ShipId::none, ShipId::four);
        io.field(self.scores);
    }
    friend bool operator==(const End&, const End&) = default;
};

inline constexpr std::array<std::uint8_t, 8> end_mark{'L', 'O', 'G', ' ', 'E', 'N', 'D', 'S'};
inline constexpr std::size_t end_record_bytes = 46;
inline constexpr std::size_t setup_offset = 14;

/// A place between two records. Reading and writing move it alike, so a peer can read a log and then carry it on.
struct LogCursor {
    std::size_t offset = 0;
    /// Whole ticks before this place.
    Tick ticks = 0;
    Tick sealed_ticks = 0;
    std::size_t sealed_offset = 0;
    std::uint64_t last_checksum = 0;

    [[nodiscard]] bool seal_due() const { return ticks == sealed_ticks + ticks_per_second; }

    /// The checksum that belongs at `end`: of the bytes since the last one, chained to it.
    [[nodiscard]] std::uint64_t checksum_to(ByteView log, std::size_t end) const;

    /// Moves past a record that ends in `checksum`.
    void seal(std::size_t end, std::uint64_t checksum);
};

std::uint8_t byte_sum(ByteView bytes);

} // namespace broadside::wire
