#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>

#include "engine/gfx/image.hpp"
#include "engine/platform/events.hpp"
#include "engine/platform/gamepads.hpp"
#include "engine/platform/subsystem.hpp"

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace platform {

/// There is no screen to open a window on.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where a canvas goes on a surface of that size: centred, and scaled by the largest whole number that fits.
[[nodiscard]] gfx::Rect whole_number_fit(gfx::Point canvas, gfx::Point surface);

/// A resizable window that shows one canvas, and the devices that go with it.
class Window {
public:
    /// Throws `NoDisplay`, or `std::runtime_error` for any other failure.
    Window(const char* title, gfx::Point canvas_size, const gfx::Image& icon);

    void present(const gfx::Image& canvas);

    /// The next event, waiting at most that long for one. Closing the window, SIGINT and SIGTERM are `quit`.
    [[nodiscard]] std::optional<Event> next_event(std::chrono::milliseconds patience = {});

    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);

    /// The least time to leave between two frames. With vsync it only matters if the driver does not wait.
    [[nodiscard]] std::chrono::nanoseconds frame_interval() const;

    [[nodiscard]] const Gamepads& gamepads() const { return gamepads_; }

private:
    struct Destroy {
        void operator()(SDL_Window* window) const;
        void operator()(SDL_Renderer* renderer) const;
        void operator()(SDL_Texture* texture) const;
    };

    /// Settles what SDL reads as it starts. It is a member so that it comes before the subsystem.
    struct Hints {
        Hints();
    };

    void open(const char* title, bool on_gpu);
    [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);
    [[nodiscard]] gfx::Point surface_size() const;
    [[nodiscard]] gfx::Point on_canvas(gfx::Point in_window) const;

    Hints hints_;
    Subsystem video_;
    Gamepads gamepads_;
    gfx::Point canvas_size_;
    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
    std::unique_ptr<SDL_Texture, Destroy> texture_;  ///< Made again whenever it has been lost.
    bool on_gpu_ = false;
    bool fullscreen_ = false;
    bool vsync_ = false;
};

}  // namespace platform
