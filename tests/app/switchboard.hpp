#pragma once

#include "app/party/network.hpp"

#include <map>
#include <utility>

namespace broadside::testing {

/// A network in memory, on which every datagram arrives at once. No test then depends on a port, a thread or a clock.
class Switchboard final : public app::Network {
public:
    static constexpr wire::Host subnet = 0xc0a80100;
    static constexpr wire::Host mask = 0xffffff00;

    /// Each link is another computer: 192.168.1.1, then 192.168.1.2, and so on.
    std::unique_ptr<app::Link> open() override { return std::make_unique<Cable>(*this, subnet + ++links_opened); }

    /// Numbers are answered at once. A name waits in `lookups` for the test to answer it.
    std::future<wire::Address> look_up(const std::string& text) override {
        if (text.find_first_not_of("0123456789.:") != std::string::npos) {
            return (lookups[text] = {}).get_future();
        }
        std::packaged_task<wire::Address()> reading([&] { return udp::resolve(text, false); });
        reading();
        return reading.get_future();
    }

    wire::Host links_opened = 0;
    bool passes_broadcasts = true;
    std::map<std::string, std::promise<wire::Address>> lookups;

private:
    class Cable final : public app::Link {
    public:
        Cable(Switchboard& board, wire::Host host) : board_(board), address_{host, wire::default_port} {
            board_.inboxes_[host] = {};
        }
        ~Cable() override { board_.inboxes_.erase(address_.host); }

        std::vector<wire::Packet> receive() override { return std::exchange(board_.inboxes_[address_.host], {}); }

        void send(std::vector<wire::Packet> packets) override {
            for (const auto& [to, bytes] : packets) {
                const bool to_all = to.host == (subnet | ~mask) && board_.passes_broadcasts;
                for (auto& [host, inbox] : board_.inboxes_) {
                    if (to.port == wire::default_port && (to_all || to.host == host)) {
                        inbox.push_back({address_, bytes});
                    }
                }
            }
        }

        wire::Network surroundings() override { return {{{address_.host, mask}}}; }
        [[nodiscard]] std::vector<wire::Address> addresses() const override { return {address_}; }

    private:
        Switchboard& board_;
        wire::Address address_;
    };

    std::map<wire::Host, std::vector<wire::Packet>> inboxes_;
};

} // namespace broadside::testing
