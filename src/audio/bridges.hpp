#pragma once

#include "audio/moment.hpp"
#include "audio/order_pad.hpp"

namespace broadside::audio {

/// What is heard only aboard the ships that people at this computer steer: engine, telegraph, keel and torpedo ping.
class Bridges {
public:
    /// Call it once a tick.
    void hear(OrderPad& pad, const Moment& now);

private:
    struct Bridge {
        std::optional<world::Telegraph> telegraph; ///< Empty when she was not afloat, so a new ship rings no bell.
        wire::Tick scrape_wait = 0;
    };

    void hear_aboard(OrderPad& pad, const Moment& now, const OwnShip& own);

    std::array<Bridge, wire::max_ships> bridges_{};
    wire::Tick ping_wait_ = 0;
};

} // namespace broadside::audio
