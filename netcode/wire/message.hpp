#pragma once

#include "wire/bytes.hpp"

#include <string_view>
#include <variant>

// A message is a struct with a `type` byte, a `name` and a `layout`. A set of messages is a variant of them.

namespace broadside::wire {

template <class Message>
void write_message(Writer& out, const Message& message) {
    out.field(Message::type);
    out.field(message);
}

template <class... Messages>
void write_message(Writer& out, const std::variant<Messages...>& message) {
    std::visit([&](const auto& chosen) { write_message(out, chosen); }, message);
}

/// Reads the body that follows `type`. A type outside the set fails the reader.
template <class... Messages>
void read_body(Reader& in, std::uint8_t type, std::variant<Messages...>& message) {
    in.require(((type == Messages::type && (in.field(message.template emplace<Messages>()), true)) || ...));
}

/// The result means nothing unless the reader is still good afterwards.
template <class MessageSet>
MessageSet read_message(Reader& in) {
    MessageSet message;
    const auto type = in.read<std::uint8_t>();
    read_body(in, type, message);
    return message;
}

template <class Message>
Bytes encode(const Message& message) {
    Bytes bytes;
    Writer out(bytes);
    write_message(out, message);
    return bytes;
}

template <class... Messages>
std::string_view name_of(const std::variant<Messages...>& message) {
    return std::visit([](const auto& chosen) { return chosen.name; }, message);
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace broadside::wire
