#include "app/shell/output.hpp"

#include <SDL.h>

namespace broadside::app {
namespace {

using RendererHandle = std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)>;

class RendererOutput final : public Output {
public:
    explicit RendererOutput(RendererHandle renderer) : renderer_(std::move(renderer)) {
        std::transform(view::palette().begin(), view::palette().end(), inks_.begin(),
                       [](view::Rgb rgb) { return Uint32{rgb.red} << 16U | Uint32{rgb.green} << 8U | rgb.blue; });
    }

    void present(const view::Image& canvas, bool scanlines, bool whole) override {
        if (whole || !texture_) {
            texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             canvas.width(), canvas.height()));
        }
        upload(canvas);
        const Viewport port = viewport();
        const SDL_Rect target{port.area.x, port.area.y, port.area.width, port.area.height};
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
        if (scanlines && port.scale > 1) {
            draw_scanlines(port);
        }
        SDL_RenderPresent(renderer_.get());
    }

    [[nodiscard]] Viewport viewport() const override {
        view::Point size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
        return Viewport(size);
    }

    [[nodiscard]] bool synchronised() const override {
        SDL_RendererInfo info{};
        SDL_GetRendererInfo(renderer_.get(), &info);
        return (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    }

private:
    void upload(const view::Image& canvas) {
        void* pixels = nullptr;
        int pitch = 0;
        if (SDL_LockTexture(texture_.get(), nullptr, &pixels, &pitch) != 0) {
            return;
        }
        for (int y = 0; y < canvas.height(); ++y) {
            std::transform(canvas.row(y), canvas.row(y) + canvas.width(), static_cast<Uint32*>(pixels) + y * pitch / 4,
                           [this](view::Colour colour) { return inks_[static_cast<std::size_t>(colour)]; });
        }
        SDL_UnlockTexture(texture_.get());
    }

    void draw_scanlines(const Viewport& port) {
        std::array<SDL_Rect, view::screen.height> lines{};
        int y = port.area.y - 1;
        for (SDL_Rect& line : lines) {
            y += port.scale;
            line = {port.area.x, y, port.area.width, 1};
        }
        SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE * (100 - scanline_brightness) / 100);
        SDL_RenderFillRects(renderer_.get(), lines.data(), view::screen.height);
    }

    RendererHandle renderer_;
    std::unique_ptr<SDL_Texture, decltype(&SDL_DestroyTexture)> texture_{nullptr, SDL_DestroyTexture};
    std::array<Uint32, 256> inks_{};
};

} // namespace

std::unique_ptr<Output> make_renderer_output(SDL_Window* window) {
    RendererHandle renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC), SDL_DestroyRenderer);
    return renderer ? std::make_unique<RendererOutput>(std::move(renderer)) : nullptr;
}

} // namespace broadside::app
