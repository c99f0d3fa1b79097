#pragma once

#include <optional>

#include "engine/platform/events.hpp"
#include "game/screens/input/insight_keys.hpp"
#include "game/screens/insight/modes.hpp"
#include "game/screens/insight/seeker.hpp"
#include "game/screens/play/play.hpp"
#include "game/view/insight/overlay.hpp"
#include "game/view/insight/panels.hpp"
#include "game/view/insight/pointing.hpp"
#include "game/view/insight/time_bar.hpp"

namespace screens {

/// Insight and the controls of time. While it is active, it decides when the play's ticks run, by the charts
/// in modes.hpp. The play does not know of it.
class Inspector {
public:
    /// Both must outlive it.
    Inspector(Play& play, Notices& notices);

    /// Whether Insight is open, a script is being watched, or time has been stopped or moved.
    [[nodiscard]] bool is_active() const { return is_open() || play_.is_watching() || time() != Time::live; }

    /// While it is active, call this in place of `Play::step`.
    void update();

    /// Call it after any reload, with the `destination` from before.
    void after_reload(int tick);

    /// True if the key was Insight's.
    bool handle(platform::KeyEvent event, const Bindings& bindings);
    void handle(platform::MouseEvent event);
    void execute(Control control);
    void go_to(int tick);

    /// A press of one of the hero's keys takes over a game that was rewound.
    void note_key(input::Change change);

    [[nodiscard]] Time time() const { return time_.current(); }
    [[nodiscard]] bool is_open() const { return mode_.is_in(InsightMode::open); }
    /// The tick on screen, or the one that a seek is going to.
    [[nodiscard]] int destination() const { return seeker_.destination(play_.game()); }
    [[nodiscard]] bool is_seeking() const { return seeker_.is_seeking(); }
    [[nodiscard]] bool is_still() const;
    /// Whether new ticks come at their own pace: not stepped, slowed, or stopped at each transition.
    [[nodiscard]] bool is_at_full_speed() const {
        return time() == Time::live && speed() == full_speed && !(is_open() && breaks_);
    }
    [[nodiscard]] const sim::Actor& chosen() const;

    /// What is wrong with the script that is being watched, a line each.
    [[nodiscard]] std::string script_report() const;

    /// Turns the window's blend between two ticks into the picture's, which may run at another speed.
    [[nodiscard]] float blend(float window_blend) const;

    /// Draws Insight and the HUD over the room. It is in inspector_picture.cpp.
    void draw(const view::Frame& room);

    // For the charts.
    [[nodiscard]] Play& play() const { return play_; }
    void run_at_speed();
    void start_seek(int tick);
    void work_on_seek();
    void cancel_seek() { seeker_.cancel(); }
    void choose_an_actor();
    void play_from_here();

private:
    /// Eighths of a tick for each of the window's.
    static constexpr int full_speed = 8;

    void move_in_time(Control control);
    void choose(sim::ActorId actor);
    [[nodiscard]] bool chosen_has_changed() const;
    [[nodiscard]] int speed() const;
    [[nodiscard]] bool shows_panels() const;
    [[nodiscard]] gfx::Rect room_area() const;
    [[nodiscard]] std::vector<view::insight::Mark> marks() const;
    [[nodiscard]] view::insight::TimeBar time_bar() const;
    [[nodiscard]] std::optional<view::insight::Pointed> pointed() const;

    Play& play_;
    const content::Catalogue& catalogue_ = play_.art().catalogue;
    Notices& notices_;
    Seeker seeker_;
    fsm::Machine<time_control::chart> time_;
    fsm::Machine<insight_mode::chart> mode_;
    int speed_ = full_speed;
    int pending_eighths_ = 0;
    bool breaks_ = false;

    sim::ActorId chosen_;
    std::size_t chosen_in_room_ = 0;  ///< Each room gives out the same handles again.
    std::optional<gfx::Point> pointer_;
    gfx::Point corner_{};  ///< Of the last frame, which is what the pointer points into.

    view::insight::Overlay overlay_;
    view::insight::Panels panels_;
};

}  // namespace screens
