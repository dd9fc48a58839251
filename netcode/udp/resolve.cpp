#include "udp/platform.hpp"
#include "udp/socket.hpp"

#include <fmt/core.h>

#include <charconv>
#include <stdexcept>

namespace broadside::udp {

namespace {

template <class Number>
std::optional<Number> whole_number(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The system's parser would read "192.168.1.010" as octal and "192.168.1" as 192.168.0.1, which nobody means.
wire::Host dotted_host(std::string_view text) {
    wire::Host host = 0;
    std::string_view rest = text;
    for (int dots_left = 3; dots_left >= 0; --dots_left) {
        const std::size_t end = dots_left > 0 ? rest.find('.') : rest.size();
        const auto part = whole_number<std::uint8_t>(rest.substr(0, end));
        if (!part || end == std::string_view::npos) {
            throw std::runtime_error(fmt::format("'{}' is not an address such as 192.168.1.20", text));
        }
        host = host << 8 | *part;
        rest = rest.substr(std::min(end + 1, rest.size()));
    }
    return host;
}

wire::Host named_host(const std::string& name) {
    const std::optional<wire::Host> host = look_up(name);
    if (!host) {
        throw std::runtime_error(fmt::format("cannot find a computer called '{}'", name));
    }
    return *host;
}

std::uint16_t port_in(std::string_view text) {
    const auto port = whole_number<std::uint16_t>(text);
    if (!port || *port == 0) {
        throw std::runtime_error(fmt::format("'{}' is not a port from 1 to 65535", text));
    }
    return *port;
}

std::string_view without_blanks(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

} // namespace

wire::Address resolve(const std::string& text, bool loopback) {
    const std::string_view typed = without_blanks(text);
    const std::size_t colon = typed.find(':');
    if (colon != typed.rfind(':')) {
        throw std::runtime_error(fmt::format("'{}' is not HOST or HOST:PORT; IPv6 is not supported", typed));
    }
    const std::string name(typed.substr(0, colon));
    wire::Address address;
    if (colon != std::string_view::npos) {
        address.port = port_in(typed.substr(colon + 1));
    }
    if (name == "localhost") {
        address.host = wire::loopback_host;
    } else if (name.find_first_not_of("0123456789.") == std::string::npos) {
        address.host = dotted_host(name);
    } else if (!loopback) {
        address.host = named_host(name);
    }
    if (loopback && !wire::is_loopback(address.host)) {
        throw std::runtime_error(fmt::format("'{}' is not this computer, and --loopback allows no other", name));
    }
    return address;
}

} // namespace broadside::udp
