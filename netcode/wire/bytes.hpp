#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

// Reader and Writer have the same `field` calls, so one `layout` routine serves both and they cannot disagree.
// Numbers are packed and little-endian on every machine.

namespace broadside::wire {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

template <class T>
concept Scalar = std::integral<T> || std::is_enum_v<T>;

class Writer {
public:
    /// Appends to `out`.
    explicit Writer(Bytes& out) : out_(&out) {}

    template <Scalar T>
    void field(T value) {
        const auto bits = static_cast<std::uint64_t>(value); // NOLINT(bugprone-signed-char-misuse): it is a number.
        for (std::size_t i = 0; i < sizeof(T); ++i) {
            out_->push_back(static_cast<std::uint8_t>(bits >> (8 * i)));
        }
    }

    template <Scalar T>
    void field(T value, std::type_identity_t<T> /*lowest*/, std::type_identity_t<T> /*highest*/) {
        field(value);
    }

    template <class T, std::size_t Size>
    void field(const std::array<T, Size>& items) {
        for (const T& item : items) {
            field(item);
        }
    }

    template <class T>
        requires requires(Writer& io, const T& value) { T::layout(io, value); }
    void field(const T& value) {
        T::layout(*this, value);
    }

    void require(bool /*valid*/) {}

    void bytes(ByteView data) { out_->insert(out_->end(), data.begin(), data.end()); }

private:
    Bytes* out_;
};

/// Stays failed after one bad read, so a caller reads a whole layout and checks once.
class Reader {
public:
    explicit Reader(ByteView data) : rest_(data) {}

    template <Scalar T>
    void field(T& value) {
        std::uint64_t bits = 0;
        if (const ByteView data = bytes(sizeof(T)); !data.empty()) {
            for (std::size_t i = 0; i < sizeof(T); ++i) {
                bits |= std::uint64_t{data[i]} << (8 * i);
            }
        }
        require(!std::same_as<T, bool> || bits <= 1);
        value = static_cast<T>(bits);
    }

    template <Scalar T>
    void field(T& value, std::type_identity_t<T> lowest, std::type_identity_t<T> highest) {
        field(value);
        require(lowest <= value && value <= highest);
    }

    template <class T, std::size_t Size>
    void field(std::array<T, Size>& items) {
        for (T& item : items) {
            field(item);
        }
    }

    template <class T>
        requires requires(Reader& io, T& value) { T::layout(io, value); }
    void field(T& value) {
        T::layout(*this, value);
    }

    template <class T>
    T read() {
        T value{};
        field(value);
        return value;
    }

    /// Fails the reader unless `valid`.
    void require(bool valid) {
        if (!valid && ok()) {
            state_ = State::invalid;
        }
    }

    /// The next `count` bytes, or none if they are not all there.
    ByteView bytes(std::size_t count) {
        if (ok() && count > rest_.size()) {
            state_ = State::ran_out;
        }
        if (!ok()) {
            return {};
        }
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    [[nodiscard]] bool ok() const { return state_ == State::good; }
    /// Whether the failure was the data's end, and not a bad value.
    [[nodiscard]] bool ran_out() const { return state_ == State::ran_out; }
    [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

private:
    enum class State : std::uint8_t { good, invalid, ran_out };

    ByteView rest_;
    State state_ = State::good;
};

} // namespace broadside::wire
