#include "udp/sender.hpp"

namespace broadside::udp {

namespace {

constexpr std::size_t max_queued = 512;
constexpr std::chrono::milliseconds time_to_drain{200};

} // namespace

Sender::Sender(UDPsocket socket) : socket_(socket), thread_([this] { run(); }) {}

Sender::~Sender() {
    {
        std::unique_lock lock(mutex_);
        changed_.wait_for(lock, time_to_drain, [this] { return queue_.empty(); });
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Sender::post(std::vector<wire::Packet> packets) {
    if (packets.empty()) {
        return;
    }
    {
        const std::lock_guard lock(mutex_);
        for (wire::Packet& packet : packets) {
            if (queue_.size() == max_queued) {
                queue_.pop_front();
            }
            queue_.push_back(std::move(packet));
        }
    }
    changed_.notify_all();
}

void Sender::run() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        if (queue_.empty()) {
            changed_.notify_all();
            changed_.wait(lock);
            continue;
        }
        wire::Packet packet = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        const auto size = static_cast<int>(packet.bytes.size());
        UDPpacket datagram{
            .channel = -1, .data = packet.bytes.data(), .len = size, .maxlen = size, .address = to_sdl(packet.address)};
        SDLNet_UDP_Send(socket_, -1, &datagram);
        lock.lock();
    }
}

} // namespace broadside::udp
