#include "audio/scene.hpp"

#include <algorithm>
#include <cmath>

namespace broadside::audio {
namespace {

constexpr float canvas_middle = 320;
/// Nothing is in one ear only, which tires in headphones.
constexpr float widest_pan = 0.8F;
/// A sound is half as loud this many pixels from the middle of a view, and again this far outside it.
constexpr float half_level_distance = 500;
constexpr float half_level_outside = 110;

float in_pixels(Distance distance) {
    return static_cast<float>(distance) / units_per_pixel;
}

Heard heard_by(const Listener& listener, Vec position) {
    const float x = in_pixels(position.x - listener.centre.x);
    const float y = in_pixels(position.y - listener.centre.y);
    const float half_width = static_cast<float>(listener.width) / 2;
    const float half_height = static_cast<float>(listener.height) / 2;
    const float outside =
        std::hypot(std::max(std::abs(x) - half_width, 0.0F), std::max(std::abs(y) - half_height, 0.0F));
    const float on_canvas = static_cast<float>(listener.left) + half_width + std::clamp(x, -half_width, half_width);
    return {std::exp2(-std::hypot(x, y) / half_level_distance - outside / half_level_outside),
            widest_pan * (on_canvas / canvas_middle - 1)};
}

} // namespace

Heard Scene::heard_at(Vec position) const {
    // Where several views show it, it comes from between them, and nearest the one in which it is loudest.
    float loudest = 0;
    float pans = 0;
    float weights = 0;
    for (const Listener& listener : listeners) {
        const Heard heard = heard_by(listener, position);
        const float weight = std::pow(heard.level, 4.0F);
        loudest = std::max(loudest, heard.level);
        pans += heard.pan * weight;
        weights += weight;
    }
    return {loudest, weights > 0 ? pans / weights : 0};
}

} // namespace broadside::audio
