#include "engine/platform/window.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <string_view>
#include <utility>

#include <SDL.h>
#include <fmt/core.h>

#include "engine/platform/surface.hpp"

namespace platform {
namespace {

template <class Made>
Made* made_or_throw(Made* made) {
    if (made == nullptr) throw std::runtime_error{fmt::format("cannot open the window: {}", SDL_GetError())};
    return made;
}

/// Merely asking OpenGL would load its software fallback, which costs more memory than the whole game.
bool has_gpu_device() {
    std::error_code error;
    return std::filesystem::exists("/dev/dri/renderD128", error) ||
           std::filesystem::exists("/dev/nvidiactl", error);
}

/// A machine may have a GPU that this display cannot use. SDL's own renderer is then much the cheaper.
bool opengl_is_emulated() {
    constexpr unsigned gl_renderer = 0x1F01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name == nullptr || std::string_view{name}.find("pipe") != std::string_view::npos;
}

/// As large as leaves some of the desktop showing, and twice the canvas if that fits at all.
gfx::Point first_size(gfx::Point canvas) {
    SDL_Rect desktop{0, 0, canvas.x * 2, canvas.y * 2};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const auto scale_within = [&](int percent) {
        return std::min(desktop.w * percent / 100 / canvas.x, desktop.h * percent / 100 / canvas.y);
    };
    return canvas * std::max({1, scale_within(85), std::min(2, scale_within(100))});
}

std::optional<Event> window_happening(int kind) {
    switch (kind) {
        case SDL_WINDOWEVENT_FOCUS_LOST: return Happening::focus_lost;
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: return Happening::hidden;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_SHOWN: return Happening::shown;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED: return Happening::needs_redraw;
        default: return std::nullopt;
    }
}

}  // namespace

gfx::Rect whole_number_fit(gfx::Point canvas, gfx::Point surface) {
    const gfx::Point size = canvas * std::max(1, std::min(surface.x / canvas.x, surface.y / canvas.y));
    return {(surface.x - size.x) / 2, (surface.y - size.y) / 2, size.x, size.y};
}

void Window::Destroy::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
void Window::Destroy::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void Window::Destroy::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

Window::Hints::Hints() {
    // Left on, the software renderer would present through OpenGL after all.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "nearest");
    // A shell starts background jobs ignoring SIGINT, and SDL only takes over a signal that is not ignored.
    std::signal(SIGINT, SIG_DFL);
}

Window::Window(const char* title, gfx::Point canvas_size, const gfx::Image& icon)
    : video_{SDL_INIT_VIDEO}, canvas_size_{canvas_size} {
    // With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    const std::string_view driver = video_.started() ? SDL_GetCurrentVideoDriver() : "";
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = driver == "offscreen" || driver == "dummy";
    if (!video_.started() || (unseen && (asked_for == nullptr || driver != asked_for)))
        throw NoDisplay{"there is no display"};

    if (!unseen && has_gpu_device()) open(title, true);
    if (!renderer_ || opengl_is_emulated()) open(title, false);
    made_or_throw(renderer_.get());

    SDL_SetWindowIcon(window_.get(), surface_over(icon).get());
    SDL_SetWindowMinimumSize(window_.get(), canvas_size.x, canvas_size.y);
    SDL_StopTextInput();  // It starts on, and an input method would swallow keys.
    SDL_ShowWindow(window_.get());
}

void Window::present(const gfx::Image& canvas) {
    if (!texture_) {
        texture_.reset(
            made_or_throw(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_XRGB8888,
                                            SDL_TEXTUREACCESS_STREAMING, canvas_size_.x, canvas_size_.y)));
    }
    SDL_UpdateTexture(texture_.get(), nullptr, canvas.pixels().data(), canvas.width() * 4);
    const gfx::Point surface = surface_size();
    const gfx::Rect fit = whole_number_fit(canvas_size_, surface);
    const SDL_Rect target{fit.x, fit.y, fit.width, fit.height};
    SDL_RenderClear(renderer_.get());
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &target);
    SDL_RenderPresent(renderer_.get());
}

std::optional<Event> Window::next_event(std::chrono::milliseconds patience) {
    SDL_Event event;
    for (int wait = static_cast<int>(patience.count()); SDL_WaitEventTimeout(&event, wait) != 0; wait = 0) {
        if (std::optional<Event> translated = translate(event)) return translated;
    }
    return std::nullopt;
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) == fullscreen) return;
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(vsync_, vsync) != vsync && on_gpu_) SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0);
}

std::chrono::nanoseconds Window::frame_interval() const {
    constexpr int usual_rate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const int refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate;
    return std::chrono::nanoseconds{std::chrono::seconds{1}} /
           (on_gpu_ || !vsync_ ? refresh_rate * 2 : refresh_rate);
}

void Window::open(const char* title, bool on_gpu) {
    renderer_.reset();
    on_gpu_ = on_gpu;
    const gfx::Point size = first_size(canvas_size_);
    window_.reset(
        made_or_throw(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    renderer_.reset(
        SDL_CreateRenderer(window_.get(), -1, on_gpu ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE));
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
}

std::optional<Event> Window::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return Happening::quit;
        case SDL_KEYMAPCHANGED: return Happening::layout_changed;
        case SDL_WINDOWEVENT: return window_happening(event.window.event);
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.key.state == SDL_PRESSED,
                            event.key.repeat != 0, (event.key.keysym.mod & KMOD_ALT) != 0};
        case SDL_MOUSEMOTION: return MouseEvent{on_canvas({event.motion.x, event.motion.y})};
        case SDL_MOUSEBUTTONDOWN: return MouseEvent{on_canvas({event.button.x, event.button.y}), true};
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            // The canvas lives in main memory, so this one texture is all that there is to lose.
            texture_.reset();
            return Happening::needs_redraw;
        default: return gamepads_.translate(event);
    }
}

gfx::Point Window::surface_size() const {
    gfx::Point size{};
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return size;
}

gfx::Point Window::on_canvas(gfx::Point in_window) const {
    gfx::Point window_size{1};
    SDL_GetWindowSize(window_.get(), &window_size.x, &window_size.y);
    const gfx::Rect fit = whole_number_fit(canvas_size_, surface_size());
    return (in_window * surface_size() / window_size - gfx::Point{fit.x, fit.y}) /
           (fit.width / canvas_size_.x);
}

}  // namespace platform
