#include "match/local_match.hpp"
#include "match/plan.hpp"
#include "support/catch.hpp"
#include "view/battle_view.hpp"

#include <fmt/format.h>

#include <ctime>
#include <numeric>

namespace broadside::view {
namespace {

/// Plays a match of four hard bots, and draws it as four couch players would see it.
class SplitScreenMatch {
public:
    explicit SplitScreenMatch(sea::Biome biome)
        : setup_(match::make_setup({.sea = {1, sea::Size::medium, biome}, .skill = world::Skill::hard}, {})),
          match_(setup_), view_(setup_) {}

    [[nodiscard]] const world::World& world() const { return match_.shown(); }

    void advance() {
        match_.advance({});
        view_.observe(match_.shown(), match_.events());
        for (const wire::ShipId ship : setup_.ships()) {
            players_[wire::index_of(ship)] = {ship, match_.readout(ship), "C"};
        }
    }

    /// Opens the picture over its first frames, as the game does.
    void draw() {
        opened_ = opened_ == 0 ? 2 : std::min(opened_ + 30, screen.height);
        view_.draw(Canvas(picture_).clipped({0, (screen.height - opened_) / 2, screen.width, opened_}),
                   {.players = players_});
    }

private:
    world::Setup setup_;
    match::LocalMatch match_;
    BattleView view_;
    std::array<Player, wire::max_ships> players_;
    Image picture_{screen.width, screen.height};
    int opened_ = 0;
};

/// Milliseconds of processor time for each frame of a whole match. It is played three times and each frame's best
/// is kept, so that an interruption is not taken for a slow frame.
std::vector<double> frame_times(sea::Biome biome) {
    std::vector<double> times;
    for (int pass = 0; pass < 3; ++pass) {
        SplitScreenMatch game(biome);
        for (std::size_t frame = 0; !game.world().finished(); ++frame) {
            game.advance();
            const std::clock_t start = std::clock();
            game.draw();
            const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            times.resize(std::max(times.size(), frame + 1), taken);
            times[frame] = std::min(times[frame], taken);
        }
    }
    return times;
}

double mean_of(std::span<const double> times) {
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

} // namespace

TEST_CASE("Drawing a four-way split", "[draw]") {
    const sea::Biome biome = GENERATE(from_range(sea::all_biomes));
    const std::string name(sea::name_of(biome));
    const std::vector<double> times = frame_times(biome);

    // The first seconds are slower for another reason: the scenery is being painted ahead.
    constexpr std::size_t second = wire::ticks_per_second;
    REQUIRE(times.size() > 11 * second);
    const auto busiest_at = [&](std::size_t frame) { return mean_of(std::span(times).subspan(frame, second / 4)); };
    std::size_t busiest = 10 * second;
    for (std::size_t frame = busiest; frame + second < times.size(); ++frame) {
        busiest = busiest_at(frame) > busiest_at(busiest) ? frame : busiest;
    }
    fmt::print("draw: {}, {} frames: mean {:.3f} ms, busiest quarter second {:.3f} ms, worst frame {:.3f} ms\n", name,
               times.size(), mean_of(times), busiest_at(busiest), *std::max_element(times.begin(), times.end()));

    SplitScreenMatch game(biome);
    for (std::size_t frame = 0; frame <= busiest + second / 8; ++frame) {
        game.advance();
        game.draw();
    }
    BENCHMARK("draw: the busiest four-way frame, " + name) {
        game.draw();
    };
}

} // namespace broadside::view
