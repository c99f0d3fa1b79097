#include "game/screens/window_loop.hpp"

#include <chrono>
#include <csignal>
#include <optional>
#include <thread>
#include <utility>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/png.hpp"
#include "engine/platform/window.hpp"
#include "game/screens/application.hpp"
#include "game/screens/storage/window_memory.hpp"

namespace screens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds edit_interval{200};
constexpr int rumble_milliseconds = 110;

/// Passes on every waiting event. If the picture is still, sleeps until the first. True if there was any.
bool pass_events(platform::Window& window, Application& application) {
    bool any = false;
    while (const auto event = window.next_event(
               !any && application.is_still() ? edit_interval : std::chrono::milliseconds{})) {
        application.handle(*event);
        any = true;
    }
    return any;
}

void update_window(platform::Window& window, Application& application) {
    const Settings& settings = application.settings();
    window.set_fullscreen(settings.fullscreen);
    window.set_vsync(settings.vsync);
    window.set_scaling(settings.whole_pixels ? platform::Scaling::whole_number : platform::Scaling::fill);
    window.show_pointer(application.wants_pointer());
    window.allow_screen_saver(!application.is_in_action());
    if (const float rumble = application.take_rumble(); rumble > 0)
        window.gamepads().rumble(rumble, rumble_milliseconds);
}

/// For something that is done at an interval.
struct Timer {
    Clock::duration interval;
    Clock::time_point due;

    bool is_due(Clock::time_point now) {
        if (now < due) return false;
        due = now + interval;
        return true;
    }
};

/// The window, the game in it, and what is carried from one frame to the next.
class WindowLoop {
public:
    WindowLoop(const content::Assets& assets, const Launch& launch)
        : english_{content::Assets{assets.roots().front()}},
          memory_{launch.user_folder, english_},
          window_{"Tellblade",
                  {view::canvas_width, view::canvas_height},
                  platform::load_image(assets.find("icon.png")),
                  memory_.shape()} {
        window_.present(canvas_);  // Before the assets load.
        application_.emplace(assets, launch);
        last_frame_ = next_frame_ = Clock::now();
    }

    [[nodiscard]] bool has_quit() const { return application_->screen() == Screen::quit; }

    /// Handles the events, runs the ticks that are due, and draws. Gives the time for the next call.
    Clock::time_point run_frame() {
        Application& application = *application_;
        const bool was_still = application.is_still();
        bool needs_redraw = pass_events(window_, application) || !was_still;
        const Clock::time_point now = Clock::now();
        if (edit_timer_.is_due(now)) needs_redraw = application.look_for_edits() || needs_redraw;
        if (desktop_timer_.is_due(now)) {
            application.reconnect_sound();
            save_window_shape();
        }
        // No ticks are run for the time that was spent waiting for an event.
        const Clock::duration elapsed = now - std::exchange(last_frame_, now);
        for (int ticks = was_still ? 0 : step_.advance(elapsed, application.tick_rate()); ticks > 0; --ticks)
            application.tick();

        application.update_sound();
        update_window(window_, application);
        if (!needs_redraw || application.is_hidden() || has_quit()) return now;

        application.draw(canvas_, step_.blend());
        window_.present(canvas_);
        if (!is_loaded_) is_loaded_ = application.load_the_rest();
        next_frame_ = std::max(next_frame_ + window_.frame_interval(), now);
        return next_frame_;
    }

    void save_window_shape() {
        if (const platform::WindowShape now = window_.measure(); std::exchange(shape_, now) != now)
            memory_.save(now);
    }

private:
    content::Catalogue english_;  ///< For what `memory_` writes to standard error.
    WindowMemory memory_;
    platform::Window window_;
    platform::WindowShape shape_ = window_.measure();
    gfx::Image canvas_{view::canvas_width, view::canvas_height, view::colors::ink};
    std::optional<Application> application_;
    bool is_loaded_ = false;
    platform::FixedStep step_;
    Clock::time_point last_frame_;
    Clock::time_point next_frame_;
    Timer edit_timer_{edit_interval};
    Timer desktop_timer_{std::chrono::seconds{1}};
};

}  // namespace

void run_in_window(const content::Assets& assets, const Launch& launch) {
    // A trace into a closed pipe, or a file past its size limit, is then an error like any other.
    for (const int fatal : {SIGPIPE, SIGXFSZ}) std::signal(fatal, SIG_IGN);
    WindowLoop loop{assets, launch};
    while (!loop.has_quit()) std::this_thread::sleep_until(loop.run_frame());
    loop.save_window_shape();
}

}  // namespace screens
