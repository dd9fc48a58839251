#include "app/party/network.hpp"

#include <thread>

namespace broadside::app {

std::unique_ptr<Link> UdpNetwork::open() {
    return std::make_unique<UdpLink>(options_);
}

std::future<wire::Address> UdpNetwork::look_up(const std::string& text) {
    std::packaged_task<wire::Address()> lookup(
        [resolver = resolver_, text, loopback = options_.loopback] { return resolver(text, loopback); });
    std::future<wire::Address> answer = lookup.get_future();
    // The system's lookup cannot be interrupted, so nothing may ever wait for this thread, as `std::async` would.
    std::thread(std::move(lookup)).detach();
    return answer;
}

} // namespace broadside::app
