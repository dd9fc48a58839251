#pragma once

#include "session/game.hpp"
#include "wire/log_reader.hpp"
#include "wire/log_writer.hpp"

#include <stdexcept>

namespace broadside::testing {

/// A game with a real log and next to no rules: its world is a hash of its messages, and it ends after a set time.
class FakeGame final : public session::Game {
public:
    /// What the log last said of a ship.
    struct Ship {
        wire::Tick steered_at = -1;
        std::uint16_t steered_by = 0; ///< The UPDATE's `y`, in which a simulated computer signs its work.
        bool said_goodbye = false;
    };

    struct World {
        wire::Tick length = 0;
        std::uint64_t hash = 0;
        std::array<Ship, wire::max_ships> ships{};
        std::array<int, wire::max_peers> cuts{};
        std::array<int, wire::max_peers> joins{};
        bool ended = false;
    };

    wire::Tick match_length = wire::seconds(10);
    std::size_t setup_bytes = 3000;
    session::Places places{1, 2, 3, 4};
    std::vector<session::Restart> restarts;

    [[nodiscard]] const World& world() const { return world_; }
    void corrupt_world(std::uint64_t bits = 1) { world_.hash ^= bits; }

    wire::Bytes opening(const session::Roster& /*roster*/) override {
        wire::Bytes setup;
        wire::Writer(setup).field(match_length);
        setup.resize(setup_bytes, 0x5e);
        wire::Bytes log;
        wire::write_head(log, setup);
        return log;
    }

    void restart(session::Restart reason) override {
        restarts.push_back(reason);
        log_.clear();
        cursor_ = {};
        world_ = {};
    }

    bool feed(wire::ByteView bytes) override {
        wire::Writer(log_).bytes(bytes);
        return (cursor_.offset > 0 || read_setup()) && read_records();
    }

    void confirm(wire::TickMessages messages) override {
        step(cursor_.ticks, messages);
        wire::write_tick(log_, cursor_, messages);
        if (cursor_.seal_due()) {
            wire::write_seal(log_, cursor_, world_.hash);
        }
        if (cursor_.ticks >= world_.length) {
            wire::write_end(log_, cursor_, {.seal = {cursor_.ticks, world_.hash}});
            world_.ended = true;
        }
    }

    [[nodiscard]] wire::ByteView log() const override { return log_; }
    [[nodiscard]] wire::Tick ticks() const override { return cursor_.ticks; }
    [[nodiscard]] std::uint64_t hash() const override { return world_.hash; }
    [[nodiscard]] std::optional<session::Places> result() const override {
        return world_.ended ? std::optional(places) : std::nullopt;
    }

private:
    bool read_setup() {
        try {
            const std::optional<wire::LogHead> head = wire::read_head(log_);
            if (head) {
                world_.length = wire::Reader(head->setup).read<wire::Tick>();
                cursor_ = head->first_tick;
            }
            return head.has_value();
        } catch (const std::runtime_error&) {
            return false;
        }
    }

    bool read_records() {
        wire::PlayMessages messages;
        while (!world_.ended) {
            const wire::LogRecord record = wire::read_record(log_, cursor_, messages);
            if (std::holds_alternative<wire::TickRead>(record)) {
                step(cursor_.ticks - 1, messages);
            } else if (const auto* seal = std::get_if<wire::Seal>(&record)) {
                if (seal->world_hash != world_.hash) {
                    return false;
                }
            } else if (std::holds_alternative<wire::End>(record)) {
                world_.ended = true;
            } else {
                return std::holds_alternative<wire::RanOut>(record);
            }
        }
        return true;
    }

    void step(wire::Tick tick, wire::TickMessages messages) {
        const wire::Overloaded obey{
            [&](const wire::Update& update) {
                Ship& ship = world_.ships[index_of(update.ship)];
                ship.steered_at = tick;
                ship.steered_by = update.y;
                mix(std::uint64_t{update.x} << 16 | update.y);
            },
            [&](const wire::Goodbye& goodbye) { world_.ships[index_of(goodbye.ship)].said_goodbye = true; },
            [&](const wire::Cut& cut) { ++world_.cuts[index_of(cut.peer)]; },
            [&](const wire::Join& join) { ++world_.joins[index_of(join.peer)]; },
            [](const auto& /*other*/) {},
        };
        for (const wire::PlayMessage& message : messages) {
            mix(message.index());
            std::visit(obey, message);
        }
    }

    void mix(std::uint64_t value) { world_.hash = (world_.hash + value + 1) * 0x9e3779b97f4a7c15; }

    wire::Bytes log_;
    wire::LogCursor cursor_;
    World world_;
};

} // namespace broadside::testing
