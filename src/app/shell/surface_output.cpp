#include "app/shell/output.hpp"

#include <SDL.h>

#include <cstring>

namespace broadside::app {
namespace {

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
        if (whole) {
            SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 0));
        }
        int first = canvas.height();
        int last = 0;
        for (int y = 0; y < std::min(canvas.height(), surface->h); ++y) {
            if (whole || std::memcmp(canvas.row(y), shown_.row(y), view::screen.width) != 0) {
                std::memcpy(shown_.row(y), canvas.row(y), view::screen.width);
                write_row(*surface, port, y, scanlines && port.scale > 1);
                first = std::min(first, y);
                last = y;
            }
        }
        if (whole) {
            SDL_UpdateWindowSurface(window_);
        } else if (first <= last) {
            const SDL_Rect changed{port.area.x, port.area.y + first * port.scale, std::min(port.area.width, surface->w),
                                   (last - first + 1) * port.scale};
            SDL_UpdateWindowSurfaceRects(window_, &changed, 1);
        }
    }

    [[nodiscard]] Viewport viewport() const override {
        const SDL_Surface* surface = SDL_GetWindowSurface(window_);
        return Viewport(surface != nullptr ? view::Point{surface->w, surface->h} : view::Point{});
    }

    [[nodiscard]] bool synchronised() const override { return false; }

private:
    void write_row(const SDL_Surface& surface, const Viewport& port, int y, bool scanlines) {
        const auto bytes = static_cast<std::size_t>(std::min(port.area.width, surface.w)) * sizeof(Uint32);
        widen(shown_.row(y), bright_, port.scale);
        for (int copy = 0; copy < port.scale; ++copy) {
            if (scanlines && copy == port.scale - 1) {
                widen(shown_.row(y), dim_, port.scale);
            }
            const int row = port.area.y + y * port.scale + copy;
            std::memcpy(static_cast<Uint32*>(surface.pixels) + row * (surface.pitch / 4) + port.area.x, wide_.data(),
                        bytes);
        }
    }

    void widen(const view::Colour* row, const InkTable& inks, int scale) {
        wide_.resize(view::screen.width * static_cast<std::size_t>(scale) + run_length);
        // Last part first, so that what a run spills into the next pixel is always overwritten.
        for (int start = (scale - 1) / run_length * run_length; start >= 0; start -= run_length) {
            Uint32* out = wide_.data() + start;
            for (int x = 0; x < view::screen.width; ++x, out += scale) {
                std::memcpy(out, &inks[static_cast<std::size_t>(row[x])], sizeof(InkRun));
            }
        }
    }

    SDL_Window* window_;
    InkTable bright_;
    InkTable dim_;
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
