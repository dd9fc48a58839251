#pragma once

#include "view/gfx/canvas.hpp"
#include "view/gfx/spot.hpp"
#include "wire/ids.hpp"

#include <vector>

namespace broadside::view {

/// How far an effect has got.
struct Age {
    float ticks = 0;
    float share = 0; ///< Of its life, from 0 to 1.
    std::uint64_t seed = 0;
};

/// Differs for things that happen at different times or places.
inline std::uint64_t seed_of(wire::Tick tick, Spot position) {
    const Point place = nearest(position);
    return static_cast<std::uint64_t>(std::int64_t{tick} << 24 ^ place.x << 12 ^ place.y);
}

/// Short-lived effects of one kind. None is ever updated: its picture follows from its age, so it is as smooth in
/// slow motion as at full speed. An `Effect` has a `position`, and draws nothing further than `reach` from it.
template <class Effect, std::size_t Capacity>
class Swarm {
public:
    /// `born` may be in the future. When the swarm is full, the oldest gives way.
    void add(const Effect& effect, wire::Tick born, wire::Tick life) {
        if (members_.size() == Capacity) {
            members_.erase(members_.begin());
        }
        members_.push_back({effect, born, life, seed_of(born, effect.position)});
    }

    void expire(wire::Tick tick) {
        std::erase_if(members_, [tick](const Member& member) { return member.born + member.life < tick; });
    }

    /// Draws each effect that could show, oldest first.
    void draw(const Canvas& canvas, float now, void (Effect::*layer)(const Canvas&, Age) const = &Effect::draw) const {
        const Rect near = canvas.bounds().grown(Effect::reach);
        for (const Member& member : members_) {
            const float ticks = now - static_cast<float>(member.born);
            const float share = ticks / static_cast<float>(member.life);
            if (share >= 0 && share < 1 && near.contains(nearest(member.effect.position))) {
                (member.effect.*layer)(canvas, {ticks, share, member.seed});
            }
        }
    }

private:
    struct Member {
        Effect effect;
        wire::Tick born = 0;
        wire::Tick life = 0;
        std::uint64_t seed = 0;
    };

    std::vector<Member> members_;
};

} // namespace broadside::view
