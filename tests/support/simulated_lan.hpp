#pragma once

#include "session/node.hpp"
#include "support/fake_game.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <random>

namespace broadside::testing {

using session::Microseconds;
using session::milliseconds;
using session::Stage;

/// Seeded draws that are the same everywhere: the standard fixes this engine, though not its distributions.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::uint64_t next() { return engine_(); }
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>((next() >> 32) * static_cast<std::uint64_t>(high - low + 1) >> 32);
    }
    std::size_t index(std::size_t size) {
        return static_cast<std::size_t>(between(0, static_cast<std::int64_t>(size) - 1));
    }
    bool percent(std::int64_t chance) { return chance > 0 && between(0, 99) < chance; }

private:
    std::mt19937_64 engine_;
};

struct Weather {
    std::int64_t loss_percent = 0;
    std::int64_t repeat_percent = 0;
    Microseconds delay = 300;
    Microseconds jitter = 0; ///< Either way.
};

/// One running program: a node, a fake game, and a frame loop that steers its ships.
struct Program {
    struct Arrival {
        Microseconds at = 0;
        wire::Packet packet;
    };

    std::uint16_t number = 0;
    wire::Address address;
    session::Options options;
    FakeGame game;
    std::optional<session::Node> node; ///< Nothing while it is not running.

    Microseconds frame = 16'667;
    std::int64_t drift_ppm = 0;
    wire::Tick fire_interval = 30;
    wire::PlayMessages also_says; ///< In every tick.
    Microseconds next_frame = 0;  ///< Putting this off is a sleep.
    std::uint32_t deaf_to = 0;    ///< A bit for each program whose datagrams do not reach this one.

    std::vector<Arrival> inbox;
    std::int64_t bytes_sent = 0; ///< With IP and UDP headers.
    std::int64_t datagrams_sent = 0;
    std::int64_t ticks_played = 0;
    wire::Tick last_tick = -1;

    [[nodiscard]] bool is(Stage stage) const { return node && node->stage() == stage; }
    [[nodiscard]] session::View view() const { return node->view(); }
};

/// Programs on one simulated switch, in simulated time.
class SimulatedLan {
public:
    static constexpr wire::Host subnet = 0xc0a80100;
    static constexpr wire::Host mask = 0xffffff00;

    explicit SimulatedLan(std::uint64_t seed = 1) : dice(seed) {}

    Dice dice;
    Weather weather;
    wire::Tick match_length = wire::seconds(3600);
    bool broadcast_blocked = false;
    std::deque<Program> programs;
    /// Sees each datagram as it is sent, and says whether it may pass.
    std::function<bool(const Program&, const wire::Packet&)> tap;

    [[nodiscard]] Microseconds now() const { return now_; }
    Program& operator[](std::size_t number) { return programs[number]; }

    /// Starts a program, on a computer of its own unless `host` names one. It is "P0", "P1" and so on unless named.
    Program& add(session::Options options = {}, wire::Host host = 0) {
        const auto number = static_cast<std::uint16_t>(programs.size());
        wire::Address address{host != 0 ? host : subnet + 10 + number, wire::default_port};
        for (const Program& other : programs) {
            address.port = static_cast<std::uint16_t>(address.port + (other.address.host == address.host ? 1 : 0));
        }
        if (options.players.empty()) {
            options.players.push_back({std::string(1, 'P') + std::to_string(number)});
        }
        options.network.interfaces.push_back({address.host, mask});
        Program& program = programs.emplace_back();
        program.number = number;
        program.address = address;
        program.options = std::move(options);
        launch(program);
        return program;
    }

    /// Starts it afresh, remembering nothing.
    void launch(Program& program) {
        kill(program);
        program.game = {};
        program.game.match_length = match_length;
        program.options.seed = dice.next();
        program.node.emplace(program.options, program.game);
        program.next_frame = now_ + dice.between(0, program.frame);
    }

    static void kill(Program& program) {
        program.node.reset();
        program.inbox.clear();
    }

    void quit(Program& program) {
        program.node->leave();
        send(program, program.node->flush());
        kill(program);
    }

    void sleep(Program& program, Microseconds span) const { program.next_frame = now_ + span; }

    /// Nothing passes between the programs whose bits are set and the rest.
    void split(std::uint32_t side) {
        for (Program& program : programs) {
            program.deaf_to |= (side >> program.number & 1) != 0 ? ~side : side;
        }
    }

    static void cut_link(Program& a, Program& b) {
        a.deaf_to |= 1U << b.number;
        b.deaf_to |= 1U << a.number;
    }

    void mend() {
        for (Program& program : programs) {
            program.deaf_to = 0;
        }
    }

    void inject(Program& to, wire::Packet packet) const { to.inbox.push_back({now_, std::move(packet)}); }

    /// How long it took for `done` to hold, or a long time if it did not within `limit`. It is asked after each frame.
    Microseconds run_until(Microseconds limit, const std::function<bool()>& done) {
        const Microseconds began = now_;
        while (!done()) {
            Program* next = nullptr;
            for (Program& program : programs) {
                if (program.node && (!next || program.next_frame < next->next_frame)) {
                    next = &program;
                }
            }
            if (!next || next->next_frame > began + limit) {
                now_ = began + limit;
                return -session::long_ago;
            }
            now_ = std::max(now_, next->next_frame);
            run_frame(*next);
        }
        return now_ - began;
    }

    void run(Microseconds span) {
        run_until(span, [] { return false; });
    }

    [[nodiscard]] bool all_running(const std::function<bool(const Program&)>& holds) const {
        return std::all_of(programs.begin(), programs.end(),
                           [&](const Program& program) { return !program.node || holds(program); });
    }

    /// Starts a match in which program n is peer n, with one ship each.
    void start_match(std::size_t peers) {
        for (std::size_t i = 0; i < peers; ++i) {
            const Program& program = add({.host = i == 0, .start_at = peers});
            run_until(milliseconds(5000), [&] { return program.node->stage() >= Stage::lobby; });
        }
        run_until(milliseconds(5000),
                  [&] { return all_running([](const Program& program) { return program.is(Stage::playing); }); });
    }

private:
    /// About what a socket's receive queue holds.
    static constexpr std::size_t inbox_limit = 200;
    static constexpr std::int64_t ip_and_udp_bytes = 28;

    void run_frame(Program& program) {
        program.next_frame = now_ + program.frame;
        received_.clear();
        std::erase_if(program.inbox, [&](Program::Arrival& arrival) {
            const bool arrived = arrival.at <= now_;
            if (arrived) {
                received_.push_back(std::move(arrival.packet));
            }
            return arrived;
        });
        session::Node& node = *program.node;
        node.update(now_ + now_ * program.drift_ppm / 1'000'000, received_);
        while (const std::optional<wire::Tick> tick = node.due()) {
            steer(program, *tick);
        }
        send(program, node.flush());
    }

    void steer(Program& program, wire::Tick tick) {
        messages_ = program.also_says;
        for (const wire::ShipId ship : wire::all_ships) {
            if (program.node->owns(ship)) {
                messages_.emplace_back(wire::Update{ship, static_cast<std::uint16_t>(tick), program.number});
                if ((tick + program.number) % program.fire_interval == 0) {
                    messages_.emplace_back(wire::Fire{.ship = ship, .x = static_cast<std::uint16_t>(tick)});
                }
            }
        }
        program.node->submit(messages_);
        program.last_tick = tick;
        ++program.ticks_played;
    }

    [[nodiscard]] bool reaches(const Program& from, wire::Address address, const Program& to) const {
        const bool broadcast = address.host == (from.address.host | ~mask) && !broadcast_blocked;
        const wire::Host host = wire::is_loopback(address.host) ? from.address.host : address.host;
        return address.port == to.address.port && (broadcast || host == to.address.host) && to.node &&
               (to.deaf_to >> from.number & 1) == 0;
    }

    void send(Program& from, const std::vector<wire::Packet>& packets) {
        for (const wire::Packet& packet : packets) {
            from.bytes_sent += static_cast<std::int64_t>(packet.bytes.size()) + ip_and_udp_bytes;
            ++from.datagrams_sent;
            if (tap && !tap(from, packet)) {
                continue;
            }
            for (Program& to : programs) {
                if (reaches(from, packet.address, to)) {
                    const bool local = wire::is_loopback(packet.address.host);
                    deliver(to, {local ? wire::loopback_host : from.address.host, from.address.port}, packet.bytes);
                }
            }
        }
    }

    void deliver(Program& to, wire::Address source, const wire::Bytes& bytes) {
        do {
            if (!dice.percent(weather.loss_percent) && to.inbox.size() < inbox_limit) {
                to.inbox.push_back(
                    {now_ + weather.delay + dice.between(-weather.jitter, weather.jitter), {source, bytes}});
            }
        } while (dice.percent(weather.repeat_percent));
    }

    Microseconds now_ = 0;
    std::vector<wire::Packet> received_;
    wire::PlayMessages messages_;
};

inline bool same_log(const Program& a, const Program& b) {
    return std::equal(a.game.log().begin(), a.game.log().end(), b.game.log().begin(), b.game.log().end());
}

/// Whether one's log is the start of the other's.
inline bool logs_agree(const Program& a, const Program& b) {
    const auto shared = static_cast<std::ptrdiff_t>(std::min(a.game.log().size(), b.game.log().size()));
    return std::equal(a.game.log().begin(), a.game.log().begin() + shared, b.game.log().begin());
}

} // namespace broadside::testing
