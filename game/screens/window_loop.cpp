#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/host.hpp"
#include "engine/platform/png.hpp"
#include "engine/platform/window.hpp"
#include "game/screens/input/early_choice.hpp"
#include "game/screens/launcher.hpp"
#include "game/screens/storage/window_memory.hpp"

namespace screens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds edit_interval{200};
constexpr int rumble_milliseconds = 110;

void update_window(platform::Window& window, Application& application) {
    const Settings& settings = application.settings();
    window.set_fullscreen(settings.fullscreen);
    window.set_vsync(settings.vsync);
    window.set_scaling(settings.whole_pixels ? platform::Scaling::whole_number : platform::Scaling::fill);
    window.show_pointer(application.wants_pointer());
    window.accept_text(application.wants_text());
    window.allow_interruptions(!application.is_in_action());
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
    WindowLoop(const content::Assets& assets, Launch launch)
        : english_{std::make_shared<const content::Catalogue>(content::Assets{assets.roots().front()})},
          memory_{launch.user_folder, *english_},
          window_{"Tellblade",
                  {view::canvas_width, view::canvas_height},
                  platform::load_image(assets.find("icon.png")),
                  memory_.shape()} {
        window_.present(canvas_);  // Before the assets load.
        launch.english = english_;
        launcher_.emplace(assets, std::move(launch));
        last_frame_ = next_frame_ = Clock::now();
    }

    [[nodiscard]] bool has_quit() const { return launcher_->application().screen() == Screen::quit; }

    /// Handles the events, runs the ticks that are due, and draws. Gives the time for the next call.
    Clock::time_point run_frame() {
        if (const auto dropped = window_.take_dropped_file()) launcher_->drop(*dropped);
        launcher_->follow_mods();
        Application& application = launcher_->application();
        const bool was_still = application.is_still();
        bool needs_redraw = pass_events() || !was_still;
        const Clock::time_point now = Clock::now();
        if (edit_timer_.is_due(now)) needs_redraw = application.look_for_edits() || needs_redraw;
        if (desktop_timer_.is_due(now)) {
            application.services().sound.reconnect();
            save_window_shape();
        }
        // No ticks are run for the time that was spent waiting for an event.
        const Clock::duration elapsed = now - std::exchange(last_frame_, now);
        for (int ticks = was_still ? 0 : step_.advance(elapsed, application.tick_rate()); ticks > 0; --ticks)
            application.tick();

        application.services().sound.update();
        update_window(window_, application);
        tell_host();
        if (!needs_redraw || application.is_hidden() || has_quit()) return now;

        application.draw(canvas_, step_.blend());
        window_.present(canvas_);
        if (platform::host::has_all_assets()) launcher_->load_the_rest();
        next_frame_ = std::max(next_frame_ + window_.frame_interval(), now);
        return next_frame_;
    }

    void save_window_shape() {
        if (const platform::WindowShape now = window_.measure(); std::exchange(shape_, now) != now)
            memory_.save(now);
    }

private:
    /// Passes on every waiting event. If the picture is still, sleeps until the first. True if there was any.
    bool pass_events() {
        Application& application = launcher_->application();
        const bool may_choose = platform::host::has_all_assets();
        if (may_choose) {
            for (const platform::Event& event : early_choice_.take()) application.handle(event);
        }
        bool any = false;
        while (const auto event = window_.next_event(
                   !any && application.is_still() ? edit_interval : std::chrono::milliseconds{})) {
            if (may_choose || !early_choice_.holds_back(*event, application.settings().bindings))
                application.handle(*event);
            any = true;
        }
        return any;
    }

    void tell_host() {
        const PlayScreen& play = launcher_->application().play_screen();
        platform::host::Activity now{.is_on_title = launcher_->application().screen() == Screen::title,
                                     .has_waiting_choice = early_choice_.is_waiting()};
        if (play.has_game() && play.play().is_watching()) now.replay = play.play().script()->file;
        const bool is_new = std::exchange(told_start_, launcher_->starts()) != launcher_->starts();
        if (std::exchange(activity_, now) != now || is_new) platform::host::note_activity(now);
    }

    std::shared_ptr<const content::Catalogue> english_;  ///< For what `memory_` writes to standard error.
    WindowMemory memory_;
    platform::Window window_;
    platform::WindowShape shape_ = window_.measure();
    gfx::Image canvas_{view::canvas_width, view::canvas_height, colors::ink};
    std::optional<Launcher> launcher_;
    EarlyChoice early_choice_;
    platform::host::Activity activity_;
    int told_start_ = 0;  ///< After another start, a recording of the same name may be another.
    platform::FixedStep step_;
    Clock::time_point last_frame_;
    Clock::time_point next_frame_;
    Timer edit_timer_{edit_interval};
    Timer desktop_timer_{std::chrono::seconds{1}};
};

}  // namespace

void run_in_window(const content::Assets& assets, const Launch& launch) {
    platform::host::run_frames(
        [loop = std::make_shared<WindowLoop>(assets, launch)]() -> std::optional<Clock::time_point> {
            if (!loop->has_quit()) return loop->run_frame();
            loop->save_window_shape();
            return std::nullopt;
        });
}

}  // namespace screens
