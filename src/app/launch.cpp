#include "app/launch.hpp"

#include "app/party/network.hpp"
#include "app/shell/app.hpp"

#include <chrono>
#include <random>
#include <thread>

namespace broadside::app {

std::shared_ptr<const match::Timeline> run_window(const Launch& launch, SettingsFile settings) {
    using std::chrono::microseconds;
    using std::chrono::steady_clock;

    std::random_device entropy;
    UdpNetwork network(launch.socket);
    App app(launch, std::move(settings), network, std::uniform_int_distribution<std::uint64_t>()(entropy));
    app.set_blending(app.follows_display());
    const auto start = steady_clock::now();
    while (app.frame(std::chrono::duration_cast<microseconds>(steady_clock::now() - start).count())) {
        std::this_thread::sleep_until(start + microseconds(app.next_frame()));
    }
    return app.last_match();
}

} // namespace broadside::app
