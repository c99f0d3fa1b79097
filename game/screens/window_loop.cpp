#include "game/screens/window_loop.hpp"

#include <chrono>
#include <thread>
#include <utility>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/png.hpp"
#include "engine/platform/window.hpp"
#include "game/screens/application.hpp"

namespace screens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds edit_interval{200};
constexpr int rumble_milliseconds = 110;

/// Hands over every event that is waiting, and if the picture is still, sleeps for the first. True if any
/// came.
bool pass_events(platform::Window& window, Application& application) {
    bool any = false;
    while (const auto event = window.next_event(
               !any && application.is_still() ? edit_interval : std::chrono::milliseconds{})) {
        application.handle(*event);
        any = true;
    }
    return any;
}

}  // namespace

void run_in_window(const content::Assets& assets, const Launch& launch) {
    platform::Window window{"Tellblade",
                            {view::canvas_width, view::canvas_height},
                            platform::load_image(assets.find("icon.png"))};
    gfx::Image canvas{view::canvas_width, view::canvas_height, view::colors::ink};
    window.present(canvas);
    Application application{assets, launch};

    platform::FixedStep step;
    Clock::time_point last_frame = Clock::now();
    Clock::time_point frame_due = last_frame;
    Clock::time_point look_due = last_frame;
    while (application.screen() != Screen::quit) {
        const bool slept = application.is_still();
        bool stirred = pass_events(window, application) || !slept;
        const Clock::time_point now = Clock::now();
        if (now >= look_due) {
            stirred = application.look_for_edits() || stirred;
            look_due = now + edit_interval;
        }
        // Time spent asleep is owed to nobody.
        const Clock::duration elapsed = now - std::exchange(last_frame, now);
        for (int ticks = slept ? 0 : step.advance(elapsed, application.tick_rate()); ticks > 0; --ticks)
            application.tick();

        window.set_fullscreen(application.game().settings.fullscreen);
        window.set_vsync(application.game().settings.vsync);
        if (const float rumble = application.take_rumble(); rumble > 0)
            window.gamepads().rumble(rumble, rumble_milliseconds);
        if (!stirred || application.is_hidden() || application.screen() == Screen::quit) continue;

        application.draw(canvas, step.blend());
        window.present(canvas);
        frame_due = std::max(frame_due + window.frame_interval(), now);
        std::this_thread::sleep_until(frame_due);
    }
}

}  // namespace screens
