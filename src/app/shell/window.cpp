#include "app/shell/window.hpp"

#include "app/storage/files.hpp"
#include "view/gfx/sprite_sheet.hpp"

#include <SDL.h>

#include <filesystem>
#include <utility>

namespace broadside::app {
namespace {

/// For a display that does not say.
constexpr int usual_refresh_rate = 60;

std::runtime_error sdl_error(const std::string& what) {
    return std::runtime_error(what + ": " + SDL_GetError());
}

bool video_is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

/// Asking OpenGL would load its emulator where there is no card, which costs more than the whole game.
bool wants_renderer() {
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr) {
        return std::string_view(SDL_GetHint(SDL_HINT_RENDER_DRIVER)) != "software";
    }
#ifdef __linux__
    const std::array cards{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"};
    std::error_code ignored;
    if (std::none_of(cards.begin(), cards.end(), [&](auto card) { return std::filesystem::exists(card, ignored); })) {
        return false;
    }
#endif
    return !video_is_unseen();
}

#ifdef __linux__
/// Xlib spends a third of the launch on parsing its table of dead keys, unless it has a folder to keep the result in.
void let_xlib_cache() {
    try {
        const Path folder = user_folder() / "cache";
        std::filesystem::create_directory(folder);
        SDL_setenv("XCOMPOSECACHE", folder.c_str(), 0);
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): it is only slower without.
    }
}
#endif

SDL_Window* create_window(const Settings& settings) {
    SDL_Rect desktop{0, 0, settings.window_width, settings.window_height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const bool fits = settings.window_width <= desktop.w && settings.window_height <= desktop.h;
    const view::Rect size =
        fits ? view::Rect{0, 0, settings.window_width, settings.window_height} : Viewport({desktop.w, desktop.h}).area;
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (settings.fullscreen) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    return SDL_CreateWindow("Broadside", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
                            flags);
}

void set_icon(SDL_Window* window) {
    const view::Image picture = view::SpriteSheet::load("icon/broadside.txt")["icon"];
    std::vector<SDL_Color> pixels;
    for (const view::Colour colour : picture.pixels()) {
        const bool clear = colour == view::Colour::clear;
        const view::Rgb rgb = clear ? view::Rgb{} : view::palette()[static_cast<std::size_t>(colour)];
        pixels.push_back(
            {rgb.red, rgb.green, rgb.blue, clear ? Uint8{SDL_ALPHA_TRANSPARENT} : Uint8{SDL_ALPHA_OPAQUE}});
    }
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), picture.width(), picture.height(), 32,
                                                              picture.width() * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

} // namespace

VideoSystem::VideoSystem() {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    const bool driver_chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
#ifdef __linux__
    let_xlib_cache();
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr) {
        // There can be no Wayland, and trying it would print a complaint of its own.
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
    }
#endif
    // With no display SDL may pick a driver that shows nothing, and say nothing of it.
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || (video_is_unseen() && !driver_chosen)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw std::runtime_error("there is no display to open a window on; --headless plays without one");
    }
    SDL_StopTextInput();
}

VideoSystem::~VideoSystem() {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const Settings& settings)
    : window_(create_window(settings), SDL_DestroyWindow), fullscreen_(settings.fullscreen) {
    if (!window_) {
        throw sdl_error("the window could not be opened");
    }
    SDL_SetWindowMinimumSize(window_.get(), view::screen.width, view::screen.height);
    set_icon(window_.get());
    SDL_ShowWindow(window_.get());
    if (!wants_renderer()) {
        output_ = make_surface_output(window_.get());
    }
    if (!output_) {
        output_ = make_renderer_output(window_.get());
    }
    if (!output_) {
        throw sdl_error("the window cannot be drawn in");
    }
}

void Window::handle(const SDL_Event& event, Settings& settings) {
    stale_ = stale_ || event.type == SDL_RENDER_DEVICE_RESET;
    if (event.type != SDL_WINDOWEVENT) {
        return;
    }
    switch (event.window.event) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN: minimised_ = false; [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: stale_ = true; break;
    case SDL_WINDOWEVENT_RESIZED:
        if ((SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0) {
            SDL_GetWindowSize(window_.get(), &settings.window_width, &settings.window_height);
        }
        break;
    default: break;
    }
}

void Window::present(const view::Image& canvas, const Settings& settings) {
    if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
        stale_ = true;
    }
    const bool restyled = std::exchange(scanlines_, settings.scanlines) != settings.scanlines;
    output_->present(canvas, scanlines_, std::exchange(stale_, false) || restyled);
}

void Window::show_cursor(bool shown) {
    if (std::exchange(cursor_shown_, shown) != shown) {
        SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
        SDL_SetWindowMouseGrab(window_.get(), shown ? SDL_FALSE : SDL_TRUE);
    }
}

void Window::ask_for_attention() {
    if (SDL_GetKeyboardFocus() != window_.get()) {
        SDL_FlashWindow(window_.get(), SDL_FLASH_UNTIL_FOCUSED);
    }
}

view::Point Window::to_canvas(view::Point point) const {
    view::Point size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    return output_->viewport().to_canvas(point, size);
}

std::optional<Microseconds> Window::refresh_period() const {
    if (minimised_ || !output_->synchronised()) {
        return std::nullopt;
    }
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return session::one_second / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate);
}

} // namespace broadside::app
