#include "engine/platform/window.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <glm/common.hpp>

#include "engine/platform/sdl.hpp"

namespace platform {
namespace {

/// The size that is wanted, as far as the desktop allows. With none: as large as leaves some of the desktop
/// showing, and twice the canvas if that fits at all.
gfx::Point first_size(gfx::Point canvas, gfx::Point wanted) {
    SDL_Rect desktop{0, 0, canvas.x * 2, canvas.y * 2};
    SDL_GetDisplayUsableBounds(0, &desktop);
    if (wanted.x > 0 && wanted.y > 0) return glm::max(canvas, glm::min(wanted, {desktop.w, desktop.h}));
    const auto scale_within = [&](int percent) {
        return std::min(desktop.w * percent / 100 / canvas.x, desktop.h * percent / 100 / canvas.y);
    };
    return canvas * std::max({1, scale_within(85), std::min(2, scale_within(100))});
}

Subsystem start_video() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");  // SDL reads its hints as it starts.
    host::prepare_for_window();
    return Subsystem{SDL_INIT_VIDEO};
}

void set_icon(SDL_Window* window, const gfx::Image& icon) {
    // SDL only reads the pixels, though it does not take them as const.
    const Surface surface{SDL_CreateRGBSurfaceWithFormatFrom(const_cast<gfx::Color*>(icon.pixels().data()),
                                                             icon.width(), icon.height(), 32,
                                                             icon.width() * 4, SDL_PIXELFORMAT_BGRA32)};
    SDL_SetWindowIcon(window, surface.get());
}

std::optional<Event> window_happening(int kind) {
    switch (kind) {
        case SDL_WINDOWEVENT_FOCUS_LOST: return WindowEvent::focus_lost;
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: return WindowEvent::hidden;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_SHOWN: return WindowEvent::shown;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowEvent::needs_redraw;
        default: return std::nullopt;
    }
}

}  // namespace

Window::Window(const char* title, gfx::Point canvas_size, const gfx::Image& icon, WindowShape shape)
    : video_{start_video()}, canvas_size_{canvas_size}, shape_{shape}, window_{nullptr, SDL_DestroyWindow} {
    if (!video_.started()) throw NoDisplay{video_.failure()};
    // With no display SDL falls back on a driver that shows nothing, and the game would run unseen.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = driver == "offscreen" || driver == "dummy";
    if (unseen && (asked_for == nullptr || driver != asked_for)) throw NoDisplay{""};

    shape_.size = first_size(canvas_size, shape.size);
    const bool renderer_is_named = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr;
    if (renderer_is_named || (!unseen && display_may_have_gpu())) {
        open(title, SDL_WINDOW_ALLOW_HIGHDPI);
        const bool takes_any = renderer_is_named || !host::traits().can_leave_opengl;
        presenter_ = gpu_presenter(window_.get(), takes_any ? Emulation::allowed : Emulation::refused);
    }
    if (!presenter_) {
        // A new window, since trying OpenGL changes one permanently. It is not high-DPI, because SDL's own
        // surface would fill only a corner of it.
        open(title, 0);
        presenter_ = software_presenter(window_.get());
    }

    set_icon(window_.get(), icon);
    SDL_SetWindowMinimumSize(window_.get(), canvas_size.x, canvas_size.y);
    SDL_StopTextInput();  // It starts on, and an input method would swallow keys.
    SDL_ShowWindow(window_.get());
    if (shape.maximised) SDL_MaximizeWindow(window_.get());
}

void Window::present(const gfx::Image& canvas) {
    presenter_->present(canvas, place_canvas(canvas_size_, presenter_->surface_size(), scaling_));
}

std::optional<Event> Window::next_event(std::chrono::milliseconds patience) {
    SDL_Event event;
    int wait = host::traits().may_wait ? static_cast<int>(patience.count()) : 0;
    for (; SDL_WaitEventTimeout(&event, wait) != 0; wait = 0) {
        if (std::optional<Event> translated = translate(event)) return translated;
    }
    return std::nullopt;
}

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) == fullscreen) return;
    const bool was_maximised = measure().maximised;
    host::set_fullscreen(window_.get(), fullscreen);
    if (!fullscreen && was_maximised) SDL_MaximizeWindow(window_.get());
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(vsync_, vsync) != vsync) presenter_->set_vsync(vsync);
}

void Window::show_pointer(bool shown) {
    if (std::exchange(pointer_shown_, shown) != shown) SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::accept_text(bool accepted) {
    if (std::exchange(accepts_text_, accepted) != accepted) host::accept_text(accepted);
}

void Window::allow_interruptions(bool allowed) {
    if (std::exchange(interruptions_allowed_, allowed) == allowed) return;
    allowed ? SDL_EnableScreenSaver() : SDL_DisableScreenSaver();
    suspended_shortcuts_ = allowed ? nullptr : host::suspend_accessibility_shortcuts();
}

WindowShape Window::measure() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) return shape_;
    shape_.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!shape_.maximised) SDL_GetWindowSize(window_.get(), &shape_.size.x, &shape_.size.y);
    return shape_;
}

std::chrono::nanoseconds Window::frame_interval() const {
    constexpr int usual_rate = 60;
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const int refresh_rate = mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate;
    return std::chrono::nanoseconds{std::chrono::seconds{1}} /
           (presenter_->is_on_gpu() || !vsync_ ? refresh_rate * 2 : refresh_rate);
}

void Window::open(const char* title, std::uint32_t flags) {
    window_.reset();  // First: in a browser, closing any window takes away the handlers of keys and clicks.
    window_.reset(
        made_or_throw(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, shape_.size.x,
                                       shape_.size.y, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | flags)));
}

std::optional<Event> Window::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return WindowEvent::quit;
        case SDL_KEYMAPCHANGED: return WindowEvent::layout_changed;
        case SDL_WINDOWEVENT:
            // On Windows, SDL turns the input method off only for a window that has the focus.
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !accepts_text_) SDL_StopTextInput();
            return window_happening(event.window.event);
        case SDL_USEREVENT: return static_cast<WindowEvent>(event.user.code);
        case SDL_DROPFILE:
            dropped_file_ = Owned<char, SDL_free>{event.drop.file}.get();
            return WindowEvent::needs_redraw;
        case SDL_DROPTEXT: return PasteEvent{Owned<char, SDL_free>{event.drop.file}.get()};
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_TEXTEDITING: return TextEvent{event.edit.text, true};
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.key.state == SDL_PRESSED,
                            event.key.repeat != 0, (event.key.keysym.mod & KMOD_ALT) != 0,
                            (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
        case SDL_MOUSEMOTION:
            return MouseEvent{
                on_canvas({event.motion.x, event.motion.y}),
                (event.motion.state & SDL_BUTTON_LMASK) != 0 ? MouseAction::drag : MouseAction::move};
        case SDL_MOUSEBUTTONDOWN: {
            const bool is_back =
                event.button.button == SDL_BUTTON_RIGHT || event.button.button == SDL_BUTTON_X1;
            if (!is_back && event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
            return MouseEvent{on_canvas({event.button.x, event.button.y}),
                              is_back ? MouseAction::back : MouseAction::click};
        }
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
            return MouseEvent{on_canvas({event.button.x, event.button.y}), MouseAction::release};
        case SDL_MOUSEWHEEL: {
            if (event.wheel.y == 0) return std::nullopt;
            gfx::Point at{};
            SDL_GetMouseState(&at.x, &at.y);
            return MouseEvent{on_canvas(at),
                              event.wheel.y > 0 ? MouseAction::wheel_up : MouseAction::wheel_down};
        }
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            // The canvas lives in main memory, so nothing is lost that the next frame does not make again.
            presenter_->forget_textures();
            return WindowEvent::needs_redraw;
        default: return gamepads_.translate(event);
    }
}

gfx::Point Window::on_canvas(gfx::Point in_window) const {
    gfx::Point window_size{1};
    SDL_GetWindowSize(window_.get(), &window_size.x, &window_size.y);
    const gfx::Point surface = presenter_->surface_size();
    const gfx::Rect place = place_canvas(canvas_size_, surface, scaling_);
    return (in_window * surface / window_size - place.corner()) * canvas_size_ / glm::max(place.size(), 1);
}

}  // namespace platform
