#include "app/shell/output.hpp"

#include <SDL.h>

#include <cstring>

namespace broadside::app {
namespace {

/// Rows are compared with the last picture in pieces of this length. Open water stays the same even as it scrolls.
constexpr int piece_length = 8;
static_assert(view::screen.width % piece_length == 0);

using InkTable = std::array<Uint32, 256>;

InkTable ink_table(const SDL_PixelFormat* format, int brightness) {
    const auto dimmed = [brightness](Uint8 level) { return static_cast<Uint8>(level * brightness / 100); };
    InkTable table{};
    for (std::size_t colour = 0; colour < view::colour_count; ++colour) {
        const view::Rgb rgb = view::palette()[colour];
        table[colour] = SDL_MapRGB(format, dimmed(rgb.red), dimmed(rgb.green), dimmed(rgb.blue));
    }
    return table;
}

void widen(const view::Colour* piece, const InkTable& inks, auto scale, Uint32* out) {
    for (const view::Colour colour : std::span<const view::Colour, piece_length>(piece, piece_length)) {
        out = std::fill_n(out, int{scale}, inks[static_cast<std::size_t>(colour)]);
    }
}

class SurfaceOutput final : public Output {
public:
    SurfaceOutput(SDL_Window* window, const SDL_PixelFormat* format)
        : window_(window), bright_(ink_table(format, 100)), dim_(ink_table(format, scanline_brightness)) {}

    void present(const view::Image& canvas, bool scanlines, bool whole) override {
        SDL_Surface* surface = SDL_GetWindowSurface(window_);
        if (surface == nullptr) {
            return;
        }
        const Viewport port({surface->w, surface->h});
        const view::Rect window{0, 0, surface->w, surface->h};
        if (whole) {
            shown_ = view::Image(view::screen.width, view::screen.height, view::Colour::clear);
        }
        if (whole && port.area != window) {
            SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 0));
        }
        const view::Rect changed = write_changes(canvas, {*surface, port, scanlines && port.scale > 1});
        if (const view::Rect area = whole ? window : intersection(port.from_canvas(changed), window); !area.empty()) {
            const SDL_Rect update{area.x, area.y, area.width, area.height};
            SDL_UpdateWindowSurfaceRects(window_, &update, 1);
        }
    }

    [[nodiscard]] Viewport viewport() const override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return Viewport(surface != nullptr ? view::Point{surface->w, surface->h} : view::Point{});
    }

    [[nodiscard]] bool synchronised() const override { return false; }

private:
    struct Target {
        const SDL_Surface& surface;
        Viewport port;
        bool scanlines = false;
    };

    /// Returns the part of the canvas that holds them all.
    view::Rect write_changes(const view::Image& canvas, const Target& target) {
        // The usual scales are spelt out, so that the compiler can unroll the loops for them.
        switch (target.port.scale) {
        case 2: return write_changes(canvas, target, std::integral_constant<int, 2>());
        case 3: return write_changes(canvas, target, std::integral_constant<int, 3>());
        default: return write_changes(canvas, target, target.port.scale);
        }
    }

    view::Rect write_changes(const view::Image& canvas, const Target& target, auto scale) {
        // A window manager may ignore the least size.
        const int height = std::min(canvas.height(), target.surface.h);
        const int width = std::min(canvas.width(), target.surface.w / piece_length * piece_length);
        const int pitch = target.surface.pitch / 4;
        const InkTable& last_inks = target.scanlines ? dim_ : bright_;
        view::Rect changed;
        for (int y = 0; y < height; ++y) {
            const view::Colour* now = canvas.row(y);
            view::Colour* before = shown_.row(y);
            const view::Rect line = target.port.from_canvas({0, y, width, 1});
            Uint32* out = static_cast<Uint32*>(target.surface.pixels) + line.y * pitch + line.x;
            bool differs = false;
            for (int x = 0; x < width; x += piece_length) {
                if (std::memcmp(now + x, before + x, piece_length) != 0) {
                    std::memcpy(before + x, now + x, piece_length);
                    for (int copy = 0; copy < scale; ++copy) {
                        widen(now + x, copy == scale - 1 ? last_inks : bright_, scale, out + copy * pitch + x * scale);
                    }
                    differs = true;
                }
            }
            changed = differs ? enclosing(changed, {0, y, width, 1}) : changed;
        }
        return changed;
    }

    SDL_Window* window_;
    InkTable bright_;
    InkTable dim_;
    /// What the window holds, and clear where that is not known.
    view::Image shown_{view::screen.width, view::screen.height};
};

} // namespace

std::unique_ptr<Output> make_surface_output(SDL_Window* window) {
    // Otherwise SDL puts emulated OpenGL behind the surface, at six times the cost and a hundred megabytes.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const SDL_Surface* surface = SDL_GetWindowSurface(window);
    if (surface == nullptr || surface->format->BytesPerPixel != sizeof(Uint32)) {
        return nullptr;
    }
    return std::make_unique<SurfaceOutput>(window, surface->format);
}

} // namespace broadside::app
