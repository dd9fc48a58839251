#include "sitting.hpp"

// The real window against other programs' LAN games, on a simulated network.

using namespace broadside;

namespace {

/// Another program, with no window.
struct Stranger {
    Stranger(app::Network& network, match::LanOptions options) : link(network.open()) {
        options.node.network = link->surroundings();
        game.emplace(options);
    }

    void frame(app::Microseconds now) {
        game->receive(now, link->receive());
        while (game->due()) {
            game->advance({});
        }
        std::vector<wire::Packet> packets = game->flush();
        for (wire::Packet& packet : packets) {
            packet.bytes.at(version_offset) = version;
        }
        link->send(packets);
    }

    static constexpr std::size_t version_offset = 2;
    std::uint8_t version = session::protocol_version;
    std::unique_ptr<app::Link> link;
    std::optional<match::LanGame> game;
};

struct LanSitting : testing::Sitting {
    LanSitting() { launch(); }

    match::LanGame& add(const std::string& name, bool host, std::size_t people = 1) {
        match::LanOptions options{.people = std::vector(people, match::Entrant{.name = name}),
                                  .plan = {.sea = {1, sea::Size::small}, .time_limit = wire::seconds(8)}};
        options.node.seed = strangers.size() + 100;
        options.node.host = host;
        return *strangers.emplace_back(std::make_unique<Stranger>(network, options))->game;
    }

    /// Runs everyone until `done`, for at most half a minute of their time.
    bool until(const std::function<bool()>& done) {
        constexpr int frames_between_looks = 6;
        for (int look = 0; look < 100 && !done(); ++look) {
            for (int count = 0; count < frames_between_looks; ++count) {
                frame(3 * frame_time);
                for (const auto& stranger : strangers) {
                    stranger->frame(now);
                }
            }
        }
        return done();
    }

    bool until_it_shows(std::string_view text) {
        return until([&] { return shows(text); });
    }

    /// Joins a game that `host` keeps, and plays its first moments.
    void begin_match_at(match::LanGame& host) {
        REQUIRE(until([&] { return host.view().stage == session::Stage::lobby; }));
        choose_lan();
        REQUIRE(until_it_shows("Waiting for Grace"));
        host.node().go();
        REQUIRE(until([&] { return game->last_match() != nullptr; }));
    }

    void enter(std::string_view text) {
        type(text);
        press(SDL_SCANCODE_RETURN);
    }

    void choose_lan() {
        press(SDL_SCANCODE_DOWN);
        press(SDL_SCANCODE_RETURN);
    }

    std::vector<std::unique_ptr<Stranger>> strangers;
};

} // namespace

TEST_CASE_METHOD(LanSitting, "Couch play opens no socket") {
    press(SDL_SCANCODE_RETURN, 2);
    wait(3);
    REQUIRE(world().tick > 0);
    CHECK(network.links_opened == 0);

    launch();
    choose_lan();
    CHECK(network.links_opened == 1);
}

TEST_CASE_METHOD(LanSitting, "With nobody found, the screen gives our address, a firewall hint and join by address") {
    network.passes_broadcasts = false;
    choose_lan();
    CHECK(shows("Looking for games"));
    REQUIRE(until_it_shows("Nobody else found"));
    CHECK(shows("192.168.1.1:" + std::to_string(wire::default_port)));
    CHECK(shows("Firewalls must allow UDP"));

    click("Join by address");
    enter("192.168.1");
    CHECK(shows("is not an address"));
    enter(".2");
    CHECK(until_it_shows("No answer yet from 192.168.1.2"));
    add("Grace", true);
    CHECK(until_it_shows("Waiting for Grace"));
}

TEST_CASE_METHOD(LanSitting, "While a name is looked up the window says so, and there is a way out") {
    network.passes_broadcasts = false;
    add("Grace", true);
    const wire::Address grace = strangers.back()->link->addresses().front();
    choose_lan();
    click("Join by address");
    enter("galley");
    REQUIRE(shows("Looking for a computer called galley"));
    std::promise<wire::Address>& answer = network.lookups.at("galley");

    SECTION("It is found") {
        answer.set_value(grace);
        CHECK(until_it_shows("Waiting for Grace"));
    }
    SECTION("It is not found") {
        answer.set_exception(std::make_exception_ptr(std::runtime_error("no such computer")));
        frame();
        CHECK(shows("no such computer"));
    }
    SECTION("An answer that comes after giving up, or after typing on, is ignored") {
        press(GENERATE(SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE));
        CHECK_FALSE(shows("Looking for a computer"));
        answer.set_value(grace);
        CHECK(until_it_shows("Nobody else found"));
    }
}

TEST_CASE("A lookup that hangs holds up neither its asker nor the end of the program") {
    std::promise<void> release;
    const auto hanging = [released = release.get_future().share()](const std::string&, bool) {
        released.wait();
        return wire::Address{1, 2};
    };
    std::future<wire::Address> kept;
    {
        app::UdpNetwork network({.loopback = true}, hanging);
        network.look_up("given up");
        kept = network.look_up("kept");
    }
    CHECK(kept.wait_for(std::chrono::seconds(0)) == std::future_status::timeout);
    release.set_value();
    CHECK(kept.get() == wire::Address{1, 2});

    app::UdpNetwork real({.loopback = true});
    CHECK(real.look_up("localhost:7").get() == wire::Address{wire::loopback_host, 7});
    CHECK_THROWS_AS(real.look_up("1.2.3").get(), std::runtime_error);
}

TEST_CASE_METHOD(LanSitting, "A LAN match goes on behind the menu and while minimised, to its results and a rematch") {
    match::LanGame& host = add("Grace", true);
    begin_match_at(host);

    press(SDL_SCANCODE_ESCAPE);
    CHECK(until([&] { return world().tick > wire::seconds(2); }));
    tell_window(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(game->next_frame() - now <= 3 * frame_time);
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

TEST_CASE_METHOD(LanSitting, "A computer that falls out of step is named on screen") {
    match::LanGame& host = add("Grace", true);
    add("Horatio", false);
    begin_match_at(host);

    const bool ours = GENERATE(true, false);
    // Nothing that a player does can cause it, so the fault is put straight into a world.
    const world::World& victim = ours ? world() : host.timeline()->world();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    ++const_cast<world::World&>(victim).record(wire::ShipId::one).shots;
    CHECK(until_it_shows(ours ? "This computer fell out of step" : "Grace's computer fell out of step"));
    CHECK(until_it_shows(ours ? "You have the helm again" : "Grace is back"));
    CHECK(shows("fell out of step"));
}

TEST_CASE_METHOD(LanSitting, "A spectator whose players have all gone is told so, and comes to the muster") {
    match::LanGame& host = add("Grace", true);
    REQUIRE(until([&] { return host.view().can_go; }));
    host.node().go();
    choose_lan();
    REQUIRE(until_it_shows("Grace's game is in the middle of a battle"));
    click("Watch, and queue");
    REQUIRE(until_it_shows("you are in the queue"));
    strangers.clear();
    CHECK(until_it_shows("abandoned"));
    CHECK(until_it_shows("Nobody else found"));
}

TEST_CASE_METHOD(LanSitting, "Any number of games can be reached from the list, and the open ones come first") {
    for (const char* name : {"Anson", "Blake", "Cook", "Drake", "Exmouth", "Fisher"}) {
        add(name, true, wire::max_ships);
    }
    add("Grace", true, 2);
    add("Horatio", true, 2);
    choose_lan();
    REQUIRE(until_it_shows("More games"));
    CHECK((shows("Grace") && shows("Horatio") && !shows("Fisher")));
    click("More games");
    CHECK(shows("Fisher"));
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

TEST_CASE_METHOD(LanSitting, "When a newcomer takes away the button in focus, the focus goes to GO") {
    choose_lan();
    REQUIRE(until_it_shows("Nobody else found"));
    press(SDL_SCANCODE_RIGHT);
    REQUIRE(shows("does not pass on broadcasts"));
    add("Grace", false);
    REQUIRE(until_it_shows("Grace"));
    CHECK(shows("Start the battle"));
}

TEST_CASE_METHOD(LanSitting, "The host sees who joins, and can send them away") {
    choose_lan();
    REQUIRE(until_it_shows("Nobody else found"));
    const match::LanGame& guest = add("Grace", false);
    REQUIRE(until_it_shows("Grace"));
    click({304, 41});
    CHECK(until([&] { return guest.view().closure == session::Closure::removed; }));
}
