#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "engine/gfx/image.hpp"
#include "engine/platform/events.hpp"
#include "engine/platform/gamepads.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/presenter.hpp"
#include "engine/platform/scaler.hpp"
#include "engine/platform/subsystem.hpp"

namespace platform {

/// There is no screen to open a window on. Its text is SDL's reason, if there is one.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// How the user has left a window.
struct WindowShape {
    gfx::Point size{};  ///< When it is neither maximised nor fullscreen. Zero lets the window choose.
    bool maximised = false;

    friend bool operator==(const WindowShape&, const WindowShape&) = default;
};

/// A resizable window that shows one canvas, and the devices that go with it.
class Window {
public:
    /// Throws `NoDisplay`, or `std::runtime_error` for any other failure.
    Window(const char* title, gfx::Point canvas_size, const gfx::Image& icon, WindowShape shape = {});

    void present(const gfx::Image& canvas);

    /// The next event, waiting at most that long for one. Closing the window, SIGINT and SIGTERM are `quit`.
    [[nodiscard]] std::optional<Event> next_event(std::chrono::milliseconds patience = {});

    /// The last file that was dropped on the window, once.
    [[nodiscard]] std::optional<std::filesystem::path> take_dropped_file() {
        return std::exchange(dropped_file_, std::nullopt);
    }

    // Each of these costs nothing unless it is a change.
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);
    void set_scaling(Scaling scaling) { scaling_ = scaling; }
    void show_pointer(bool shown);
    void accept_text(bool accepted);  ///< While it does, an input method may keep keys for itself.
    /// By the screen saver, and by the dialogs that accessibility shortcuts open.
    void allow_interruptions(bool allowed);

    /// Call it now and then, since a maximised window no longer tells its ordinary size.
    [[nodiscard]] WindowShape measure();

    /// The least time to leave between two frames. With vsync it only matters if the driver does not wait.
    [[nodiscard]] std::chrono::nanoseconds frame_interval() const;

    [[nodiscard]] const Gamepads& gamepads() const { return gamepads_; }

private:
    void open(const char* title, std::uint32_t flags);
    [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);
    [[nodiscard]] gfx::Point on_canvas(gfx::Point in_window) const;

    Subsystem video_;
    Gamepads gamepads_;
    gfx::Point canvas_size_;
    WindowShape shape_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<Presenter> presenter_;
    std::unique_ptr<host::Override> suspended_shortcuts_;
    std::optional<std::filesystem::path> dropped_file_;
    Scaling scaling_ = Scaling::fill;
    bool fullscreen_ = false;
    bool vsync_ = false;
    bool pointer_shown_ = true;
    bool accepts_text_ = false;
    bool interruptions_allowed_ = true;
};

}  // namespace platform
