#include "sitting.hpp"

// The real window against other programs' LAN games, over real sockets that stay on this computer.

using namespace broadside;

namespace {

/// Another program, with no window.
struct Stranger {
    Stranger(udp::SocketOptions where, match::LanOptions options) : socket(where) {
        options.node.network = socket.network();
        game.emplace(options);
    }

    void frame(app::Microseconds now) {
        game->receive(now, socket.receive());
        while (game->due()) {
            game->advance({});
        }
        std::vector<wire::Packet> packets = game->flush();
        for (wire::Packet& packet : packets) {
            packet.bytes.at(version_offset) = version;
        }
        socket.send(packets);
    }

    static constexpr std::size_t version_offset = 2;
    std::uint8_t version = session::protocol_version;
    udp::Socket socket;
    std::optional<match::LanGame> game;
};

struct LanSitting : testing::Sitting {
    LanSitting() { launch({.socket = where}); }

    match::LanGame& add(const std::string& name, bool host, std::size_t people = 1) {
        match::LanOptions options{.people = std::vector(people, match::Entrant{.name = name}),
                                  .plan = {.sea = {1, sea::Size::small}, .time_limit = wire::seconds(8)}};
        options.node.seed = strangers.size() + 100;
        options.node.host = host;
        return *strangers.emplace_back(std::make_unique<Stranger>(where, options))->game;
    }

    /// Runs everyone until `done`, for at most half a minute of their time.
    bool until(const std::function<bool()>& done) {
        constexpr int frames_between_looks = 6;
        for (int look = 0; look < 150 && !done(); ++look) {
            for (int count = 0; count < frames_between_looks; ++count) {
                frame(2 * frame_time);
                for (const auto& stranger : strangers) {
                    stranger->frame(now);
                }
                SDL_Delay(1); // Sockets send from a thread of their own.
            }
        }
        return done();
    }

    bool until_it_shows(std::string_view text) {
        return until([&] { return shows(text); });
    }

    void choose_lan() {
        press(SDL_SCANCODE_DOWN);
        press(SDL_SCANCODE_RETURN);
    }

    /// Away from the usual ports, and most likely from another run's.
    udp::SocketOptions where{static_cast<std::uint16_t>(20000 + std::random_device{}() % 1000 * wire::port_count),
                             true};
    std::vector<std::unique_ptr<Stranger>> strangers;
};

} // namespace

#ifdef __linux__
TEST_CASE_METHOD(LanSitting, "Couch play opens no socket") {
    const auto sockets = [] {
        const auto is_socket = [](const auto& file) { return file.is_socket(); };
        return std::count_if(std::filesystem::directory_iterator("/proc/self/fd"), {}, is_socket);
    };
    const auto at_title = sockets();
    press(SDL_SCANCODE_RETURN, 2);
    wait(3);
    REQUIRE(world().tick > 0);
    CHECK(sockets() == at_title);

    launch({.socket = where});
    choose_lan();
    CHECK(sockets() == at_title + 1);
}
#endif

TEST_CASE_METHOD(LanSitting, "With nobody found, the screen gives our address, a firewall hint and join by address") {
    choose_lan();
    CHECK(shows("Looking for games"));
    REQUIRE(until_it_shows("Nobody else found"));
    CHECK(shows("127.0.0.1:" + std::to_string(where.first_port)));
    CHECK(shows("Firewalls must allow UDP"));

    // On ports that no look for games would reach.
    where.first_port += wire::port_count;
    click("Join by address");
    type("nonsense");
    press(SDL_SCANCODE_RETURN);
    CHECK(shows("Delete"));
    press(SDL_SCANCODE_BACKSPACE, 8);
    type("127.0.0.1:" + std::to_string(where.first_port));
    press(SDL_SCANCODE_RETURN);
    CHECK(until_it_shows("No answer yet from 127.0.0.1"));
    add("Grace", true);
    CHECK(until_it_shows("Waiting for Grace"));
}

TEST_CASE_METHOD(LanSitting, "A LAN match goes on behind the menu and while minimised, to its results and a rematch") {
    match::LanGame& host = add("Grace", true);
    until([&] { return host.view().stage == session::Stage::lobby; });
    choose_lan();
    REQUIRE(until_it_shows("Waiting for Grace"));
    host.node().go();
    REQUIRE(until([&] { return game->last_match() != nullptr; }));

    press(SDL_SCANCODE_ESCAPE);
    CHECK(until([&] { return world().tick > wire::seconds(2); }));
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(game->next_frame() - now <= frame_time);
    REQUIRE(until([&] { return world().finished() && host.view().can_go; }));
    CHECK(hash(world()) == hash(host.timeline()->world()));
    tell_window(SDL_WINDOWEVENT_RESTORED);
    CHECK(until_it_shows("Accuracy"));
    CHECK(shows("Waiting for Grace"));

    host.node().go();
    REQUIRE(until([&] { return !world().finished() && world().tick > 30; }));
    strangers.clear();
    CHECK(until_it_shows("Grace has dropped out"));
}

TEST_CASE_METHOD(LanSitting, "A full game offers to watch and queue, or to open another") {
    match::LanGame& host = add("Grace", true, wire::max_ships);
    until([&] { return host.view().stage == session::Stage::lobby; });
    choose_lan();
    REQUIRE(until_it_shows("Open another game"));

    SECTION("Watching") {
        host.node().go();
        click("Watch, and queue");
        CHECK(until_it_shows("you are in the queue"));
    }
    SECTION("Another game") {
        click("Open another game");
        CHECK(until_it_shows("Nobody else found"));
    }
}

TEST_CASE_METHOD(LanSitting, "Two games make a list, and someone who is sent away is told so") {
    match::LanGame& first = add("Grace", true, 2);
    match::LanGame& second = add("Horatio", true, 3);
    until([&] { return first.view().stage == session::Stage::lobby && second.view().stage == session::Stage::lobby; });
    choose_lan();
    REQUIRE(until_it_shows("Choose a game"));
    CHECK(shows("2 of 4 aboard"));
    click("Horatio");
    REQUIRE(until_it_shows("Waiting for Horatio"));

    second.node().remove(second.view().roster.seats.back().node);
    CHECK(until_it_shows("removed you"));
    click("Back");
    CHECK(shows("LAN game"));
}

TEST_CASE_METHOD(LanSitting, "A game of another version is listed, and refused with both versions named") {
    add("Grace", true);
    strangers.back()->version = session::protocol_version + 1;
    choose_lan();
    REQUIRE(until_it_shows("Another version"));
    CHECK(shows("Theirs 2, ours 1"));
    press(SDL_SCANCODE_RETURN);
    CHECK(until_it_shows("version 2"));
    CHECK(shows("Search again"));
}

TEST_CASE_METHOD(LanSitting, "The host sees who joins, and can send them away") {
    choose_lan();
    REQUIRE(until_it_shows("Nobody else found"));
    const match::LanGame& guest = add("Grace", false);
    REQUIRE(until_it_shows("Grace"));
    click({304, 41});
    CHECK(until([&] { return guest.view().closure == session::Closure::removed; }));
}
