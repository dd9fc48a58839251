#pragma once

#include "app/lan_link.hpp"

#include <functional>
#include <future>

namespace broadside::app {

/// The window's way to other computers. Nothing here waits, and tests put a simulated one in its place.
class Network {
public:
    virtual ~Network() = default;

    /// Throws if no port is free.
    virtual std::unique_ptr<Link> open() = 0;

    /// The address that "HOST" or "HOST:PORT" means, or else a std::runtime_error. Drop the future to give up.
    virtual std::future<wire::Address> look_up(const std::string& text) = 0;
};

class UdpNetwork final : public Network {
public:
    using Resolver = std::function<wire::Address(const std::string& text, bool loopback)>;

    explicit UdpNetwork(udp::SocketOptions options, Resolver resolver = udp::resolve)
        : options_(options), resolver_(std::move(resolver)) {}

    std::unique_ptr<Link> open() override;
    std::future<wire::Address> look_up(const std::string& text) override;

private:
    udp::SocketOptions options_;
    Resolver resolver_;
};

} // namespace broadside::app
