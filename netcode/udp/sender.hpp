#pragma once

#include "udp/sdl_net.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace broadside::udp {

/// Sends from a thread of its own: SDL2_net's socket blocks when its buffer is full, and a frame must not.
class Sender {
public:
    explicit Sender(UDPsocket socket);
    ~Sender();

    /// When the queue is full the oldest datagrams are lost.
    void post(std::vector<wire::Packet> packets);

private:
    void run();

    UDPsocket socket_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<wire::Packet> queue_;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace broadside::udp
