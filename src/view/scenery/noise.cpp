#include "view/scenery/noise.hpp"

#include <vector>

namespace broadside::view::scenery {
namespace {

constexpr int grain_period = 128;

/// From -1 to 1.
constexpr float hashed(int x, int y, int salt) {
    const auto bits = scramble(static_cast<std::uint64_t>((std::int64_t{salt} * 65599 + y) * 65599 + x));
    return static_cast<float>(static_cast<std::int16_t>(bits)) / 32768;
}

float eased(float share) {
    return share * share * (3 - 2 * share);
}

constexpr int lattice_side = 64;

constexpr auto lattice = [] {
    std::array<float, lattice_side * lattice_side> values{};
    for (int index = 0; float& value : values) {
        value = hashed(index++, 0, 9);
    }
    return values;
}();

/// Value noise that repeats after `period` nodes, which are powers of two and no more than the lattice has.
float lattice_noise(Spot at, int salt, Point period) {
    const Point node = nearest(at - Spot{0.5F, 0.5F});
    const Spot within = at - spot_of(node);
    const auto value = [&](int x, int y) {
        const int index = (y & (period.y - 1)) * lattice_side + (x & (period.x - 1)) + salt * 1237;
        return lattice[static_cast<std::size_t>(index) % lattice.size()];
    };
    const auto along = [&](int y) { return mix(value(node.x, y), value(node.x + 1, y), eased(within.x)); };
    return mix(along(node.y), along(node.y + 1), eased(within.y));
}

float lumps(Point p, int width, int height) {
    const Spot at{static_cast<float>(p.x) / static_cast<float>(width),
                  static_cast<float>(p.y) / static_cast<float>(height)};
    return lattice_noise(at, width + height, {grain_period / width, grain_period / height});
}

/// One jittered site in each box of a grid that covers the texture; a pixel belongs to the nearest site.
class Mosaic {
public:
    struct Piece {
        float tone = 0;
        float inset = 0; ///< How much further away the second nearest site is.
    };

    Mosaic(int across, int down) : across_(across), down_(down) {
        for (int y = -1; y <= down; ++y) {
            for (int x = -1; x <= across; ++x) {
                const Point box{(x + across) % across, (y + down) % down};
                const Spot jitter{hashed(box.x, box.y, 1), hashed(box.x, box.y, 2)};
                sites_.push_back({spot_of(Point{x, y}) + Spot{0.5F, 0.5F} + jitter * 0.42F, hashed(box.x, box.y, 3)});
            }
        }
    }

    [[nodiscard]] Piece at(Point p) const {
        const Spot place = spot_of(Point{p.x * across_, p.y * down_}) * (1.0F / grain_period);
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

    int across_;
    int down_;
    std::vector<Site> sites_;
};

/// Each row runs on into its own beginning, so that a working square can be read without wrapping.
using Texture = std::array<std::array<std::int8_t, grain_period + work_side>, grain_period>;

/// Each lambda has a type of its own, so each gets its own texture, which is woven when first wanted.
const Texture& woven(auto value_at) {
    static const Texture texture = [&] {
        Texture fresh;
        for (int y = 0; auto& row : fresh) {
            for (int x = 0; x < grain_period; ++x) {
                row[static_cast<std::size_t>(x)] = static_cast<std::int8_t>(127 * value_at(Point{x, y}));
            }
            std::copy_n(row.begin(), work_side, row.begin() + grain_period);
            ++y;
        }
        return fresh;
    }();
    return texture;
}

const Texture& texture_of(Grain grain) {
    static const Mosaic cobbles(16, 21);
    static const Mosaic shards(6, 8);
    switch (grain) {
    case Grain::chequer: return woven([](Point p) { return (p.x + p.y) % 2 == 0 ? 1.0F : -1.0F; });
    case Grain::speckle: return woven([](Point p) { return hashed(p.x, p.y, 0); });
    case Grain::fine: return woven([](Point p) { return lumps(p, 4, 4); });
    case Grain::coarse: return woven([](Point p) { return lumps(p, 8, 8); });
    case Grain::ripple: return woven([](Point p) { return lumps(p, 8, 2); });
    case Grain::strata: return woven([](Point p) { return hashed(p.x, (p.y + p.x * 7) % grain_period / 16, 4); });
    case Grain::flags: return woven([](Point p) { return hashed((p.x + (p.y & 4)) % grain_period / 8, p.y / 4, 5); });
    case Grain::cobbles: return woven([](Point p) { return std::min(cobbles.at(p).inset, 1.0F); });
    case Grain::facets: break;
    }
    return woven([](Point p) { return shards.at(p).tone; });
}

} // namespace

float rolling(Spot at, Topic topic) {
    // Skewed, or the lattice would show as upright and level edges.
    return lattice_noise({at.x + 0.4F * at.y, at.y - 0.3F * at.x}, static_cast<int>(topic),
                         {lattice_side, lattice_side});
}

Field grain_at(Grain grain, Point corner, float strength) {
    // A texel is in 128ths, and the gain is as fine as sixteen bits allow.
    constexpr int gain_bits = 4;
    const Texture& texture = texture_of(grain);
    const auto gain = static_cast<std::int16_t>(strength * (Field::one << gain_bits) / 128);
    return Field::from_rows([&](std::size_t y) {
        const std::int8_t* source = texture[(y + static_cast<std::size_t>(corner.y)) % grain_period].data() +
                                    static_cast<std::size_t>(corner.x) % grain_period;
        Field::Row row;
        for (std::size_t x = 0; x < work_side; ++x) {
            row[x] = static_cast<std::int16_t>(static_cast<std::int16_t>(source[x] * gain) >> gain_bits);
        }
        return row;
    });
}

} // namespace broadside::view::scenery
