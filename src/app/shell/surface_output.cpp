#include "app/shell/output.hpp"

#include <SDL.h>

#include <cstring>

namespace broadside::app {
namespace {

/// Rows are compared with the last picture in pieces of this length. Open water stays the same even as it scrolls.
constexpr int piece_length = 16;
static_assert(view::screen.width % piece_length == 0);

/// One colour several times over. Writing a whole run and stepping on by the scale beats a loop for each pixel.
constexpr int run_length = 4;
using InkRun = std::array<Uint32, run_length>;
using InkTable = std::array<InkRun, 256>;

InkTable ink_table(const SDL_PixelFormat* format, int brightness) {
    const auto dimmed = [brightness](Uint8 level) { return static_cast<Uint8>(level * brightness / 100); };
    InkTable table{};
    for (std::size_t colour = 0; colour < view::colour_count; ++colour) {
        const view::Rgb rgb = view::palette()[colour];
        table[colour].fill(SDL_MapRGB(format, dimmed(rgb.red), dimmed(rgb.green), dimmed(rgb.blue)));
    }
    return table;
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
        // A window manager may ignore the least size.
        const int height = std::min(canvas.height(), target.surface.h);
        const int width = std::min(canvas.width(), target.surface.w / piece_length * piece_length);
        wide_.resize(view::screen.width * static_cast<std::size_t>(target.port.scale) + run_length);
        view::Rect changed;
        for (int y = 0; y < height; ++y) {
            const auto differs = [now = canvas.row(y), before = shown_.row(y)](int x) {
                return std::memcmp(now + x, before + x, piece_length) != 0;
            };
            for (int x = 0; x < width; x += piece_length) {
                const int start = x;
                while (x < width && differs(x)) {
                    x += piece_length;
                }
                if (const view::Rect stretch{start, y, x - start, 1}; !stretch.empty()) {
                    std::copy_n(canvas.row(y) + start, stretch.width, shown_.row(y) + start);
                    write_stretch(stretch, target);
                    changed = enclosing(changed, stretch);
                }
            }
        }
        return changed;
    }

    void write_stretch(view::Rect stretch, const Target& target) {
        const view::Rect area = target.port.from_canvas(stretch);
        const std::span colours(shown_.row(stretch.y) + stretch.x, static_cast<std::size_t>(stretch.width));
        widen(colours, bright_, target.port.scale);
        for (int y = area.y; y < area.bottom(); ++y) {
            if (target.scanlines && y == area.bottom() - 1) {
                widen(colours, dim_, target.port.scale);
            }
            Uint32* row = static_cast<Uint32*>(target.surface.pixels) + y * (target.surface.pitch / 4);
            std::copy_n(wide_.data(), area.width, row + area.x);
        }
    }

    void widen(std::span<const view::Colour> colours, const InkTable& inks, int scale) {
        // Last part first, so that what a run spills into the next pixel is always overwritten.
        for (int start = (scale - 1) / run_length * run_length; start >= 0; start -= run_length) {
            Uint32* out = wide_.data() + start;
            for (const view::Colour colour : colours) {
                std::memcpy(out, &inks[static_cast<std::size_t>(colour)], sizeof(InkRun));
                out += scale;
            }
        }
    }

    SDL_Window* window_;
    InkTable bright_;
    InkTable dim_;
    /// What the window holds, and clear where that is not known.
    view::Image shown_{view::screen.width, view::screen.height};
    std::vector<Uint32> wide_;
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
