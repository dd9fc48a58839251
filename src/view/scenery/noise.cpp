#include "view/scenery/noise.hpp"

#include <vector>

namespace broadside::view::scenery {
namespace {

constexpr int grain_period = Texture::period;

/// From -1 to 1.
constexpr float hashed(int x, int y, int salt) {
    const auto bits = scramble(static_cast<std::uint64_t>((std::int64_t{salt} * 65599 + y) * 65599 + x));
    return static_cast<float>(static_cast<std::int16_t>(bits)) / 32768;
}

constexpr int lattice_side = 64;
constexpr int lattice_one = 256; ///< The distance between nodes.

/// From -32768 to 32767.
constexpr auto lattice = [] {
    std::array<std::int16_t, lattice_side * lattice_side> values{};
    for (int index = 0; std::int16_t& value : values) {
        value = static_cast<std::int16_t>(hashed(index++, 0, 9) * 32768);
    }
    return values;
}();

constexpr auto smooth_steps = [] {
    std::array<std::uint8_t, lattice_one> steps{};
    for (int share = 0; std::uint8_t& step : steps) {
        step = static_cast<std::uint8_t>(share * share * (3 * lattice_one - 2 * share) / (lattice_one * lattice_one));
        ++share;
    }
    return steps;
}();

/// Value noise that repeats after `period` nodes, which are powers of two and no more than the lattice has.
inline float lattice_noise(Point at, int salt, Point period) {
    const Point node{at.x >> 8, at.y >> 8};
    const auto value = [&](int x, int y) -> int {
        const int index = (y & (period.y - 1)) * lattice_side + (x & (period.x - 1)) + salt * 1237;
        return lattice[static_cast<std::size_t>(index) % lattice.size()];
    };
    const auto between = [](int from, int to, int place) {
        return from + ((to - from) * smooth_steps[static_cast<std::uint8_t>(place)] >> 8);
    };
    const auto along = [&](int y) { return between(value(node.x, y), value(node.x + 1, y), at.x); };
    return static_cast<float>(between(along(node.y), along(node.y + 1), at.y)) / 32768;
}

template <int Width, int Height>
float lumps(Point p) {
    return lattice_noise({p.x * lattice_one / Width, p.y * lattice_one / Height}, Width + Height,
                         {grain_period / Width, grain_period / Height});
}

/// One jittered site in each box of a grid that covers a square of `side` pixels; a pixel belongs to the nearest site.
class Mosaic {
public:
    struct Piece {
        float tone = 0;
        float inset = 0; ///< How much further away the second nearest site is.
    };

    Mosaic(int side, int across, int down) : side_(side), across_(across), down_(down) {
        for (int y = -1; y <= down; ++y) {
            for (int x = -1; x <= across; ++x) {
                const Point box{(x + across) % across, (y + down) % down};
                const Spot jitter{hashed(box.x, box.y, 1), hashed(box.x, box.y, 2)};
                sites_.push_back({spot_of(Point{x, y}) + Spot{0.5F, 0.5F} + jitter * 0.42F, hashed(box.x, box.y, 3)});
            }
        }
    }

    [[nodiscard]] Piece at(Point p) const {
        const Spot place = spot_of(Point{p.x * across_, p.y * down_}) * (1 / static_cast<float>(side_));
        const int first = static_cast<int>(place.y) * (across_ + 2) + static_cast<int>(place.x);
        float best = 9;
        float second = 9;
        float tone = 0;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const Site& site = sites_.begin()[first + neighbour / 3 * (across_ + 2) + neighbour % 3];
            const float away = dot(site.place - place, site.place - place);
            tone = away < best ? site.tone : tone;
            second = std::min(second, std::max(best, away));
            best = std::min(best, away);
        }
        return {tone, std::sqrt(second) - std::sqrt(best)};
    }

private:
    struct Site {
        Spot place;
        float tone = 0;
    };

    int side_;
    int across_;
    int down_;
    std::vector<Site> sites_;
};

void repeat_first(std::size_t count, auto& items) {
    for (std::size_t index = count; index < items.size(); ++index) {
        items[index] = items[index - count];
    }
}

/// Each lambda has a type of its own, so each gets its own texels, which are woven when first wanted.
/// The pattern repeats after `side` pixels; the smaller that is, the sooner the first picture appears.
const Texture::Texels& woven(std::size_t side, auto value_at) {
    static const Texture::Texels texels = [&] {
        Texture::Texels fresh;
        for (std::size_t x = 0; x < side; ++x) {
            for (std::size_t y = 0; y < side; ++y) {
                fresh[x][y] = static_cast<std::int8_t>(127 * value_at(Point{static_cast<int>(x), static_cast<int>(y)}));
            }
            repeat_first(side, fresh[x]);
        }
        repeat_first(side, fresh);
        return fresh;
    }();
    return texels;
}

} // namespace

float rolling(Spot at, Topic topic) {
    // Skewed, or the lattice would show as upright and level edges.
    const Spot skewed = Spot{at.x + 0.4F * at.y, at.y - 0.3F * at.x} * lattice_one;
    return lattice_noise({static_cast<int>(skewed.x), static_cast<int>(skewed.y)}, static_cast<int>(topic),
                         {lattice_side, lattice_side});
}

const Texture::Texels& texels_of(Grain grain) {
    constexpr int whole = grain_period;
    constexpr int half = grain_period / 2;
    static const Mosaic cobbles(half, 7, 9);
    static const Mosaic shards(whole, 7, 7);
    switch (grain) {
    case Grain::chequer: return woven(2, [](Point p) { return (p.x + p.y) % 2 == 0 ? 1.0F : -1.0F; });
    case Grain::speckle: return woven(whole, [](Point p) { return hashed(p.x, p.y, 0); });
    case Grain::fine: return woven(whole, [](Point p) { return lumps<4, 4>(p); });
    case Grain::coarse: return woven(whole, [](Point p) { return lumps<8, 8>(p); });
    case Grain::ripple: return woven(whole, [](Point p) { return lumps<8, 2>(p); });
    case Grain::strata: return woven(half, [](Point p) { return hashed(p.x, (p.y + p.x * 7) % half / 16, 4); });
    case Grain::flags: return woven(whole, [](Point p) { return hashed((p.x + (p.y & 4)) % whole / 8, p.y / 4, 5); });
    case Grain::cobbles: return woven(half, [](Point p) { return std::min(cobbles.at(p).inset, 1.0F); });
    case Grain::facets: break;
    }
    return woven(whole, [](Point p) { return shards.at(p).tone; });
}

} // namespace broadside::view::scenery
