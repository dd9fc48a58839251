#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace broadside::view {

/// A pixel, or a step in pixels.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
};

/// The steps to the four pixels that touch one.
inline constexpr std::array four_sides{Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The first column past the rectangle.
    [[nodiscard]] constexpr int right() const { return x + width; }
    /// The first row below the rectangle.
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] constexpr bool holds(Rect other) const {
        return other.x >= x && other.right() <= right() && other.y >= y && other.bottom() <= bottom();
    }
    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    /// Larger by `margin` on every side; a negative margin shrinks it.
    [[nodiscard]] constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect rect_round(Point centre, Point size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.right(), b.right()) - x), std::max(0, std::min(a.bottom(), b.bottom()) - y)};
}

/// The smallest rectangle that holds both. An empty one counts for nothing.
constexpr Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) {
        return a.empty() ? b : a;
    }
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

constexpr bool overlap(Rect a, Rect b) {
    return !intersection(a, b).empty();
}

constexpr bool overlaps_any(Rect area, std::span<const Rect> others) {
    return std::any_of(others.begin(), others.end(), [area](Rect other) { return overlap(area, other); });
}

/// The whole picture, which the window scales by whole numbers.
inline constexpr Rect screen{0, 0, 640, 360};

} // namespace broadside::view
