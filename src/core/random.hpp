#pragma once

#include <cstddef>
#include <cstdint>

namespace broadside {

/// Scrambles a number so that neighbouring inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A stream of draws that is the same on every system, which the standard distributions are not.
/// Never draw twice in one expression: compilers choose the order.
class Random {
public:
    constexpr Random() = default;

    /// Streams of one seed with different numbers are unrelated.
    constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(scramble(scramble(seed + stride) + stream)) {}

    constexpr std::uint64_t next() { return scramble(state_ += stride); }

    /// From 0 up to, but not including, `limit`.
    constexpr std::int32_t below(std::int32_t limit) {
        return static_cast<std::int32_t>((next() >> 32) * static_cast<std::uint64_t>(limit) >> 32);
    }

    /// From `low` to `high`, both included.
    constexpr std::int32_t between(std::int32_t low, std::int32_t high) { return low + below(high - low + 1); }

    /// A place in a list of `size` things.
    constexpr std::size_t index(std::size_t size) {
        return static_cast<std::size_t>(below(static_cast<std::int32_t>(size)));
    }

    constexpr bool percent(std::int32_t chance) { return below(100) < chance; }
    constexpr bool one_in(std::int32_t times) { return below(times) == 0; }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

    friend constexpr bool operator==(Random, Random) = default;

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;
    std::uint64_t state_ = 0;
};

} // namespace broadside
