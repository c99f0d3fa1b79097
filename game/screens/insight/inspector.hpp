#pragma once

#include <optional>

#include "engine/platform/events.hpp"
#include "game/screens/insight/keys.hpp"
#include "game/screens/insight/modes.hpp"
#include "game/view/insight/overlay.hpp"
#include "game/view/insight/panels.hpp"
#include "game/view/insight/pointing.hpp"
#include "game/view/insight/time_bar.hpp"

namespace screens {

class Play;

/// Insight and the controls of time. Every tick of a game passes through here; modes.hpp says when.
class Inspector {
public:
    explicit Inspector(Play& its_play) : play{its_play} {}

    Play& play;

    /// Call once the play has its deck.
    void start();

    /// Lets a sixtieth of a second pass.
    void update();

    /// True if the key was Insight's.
    bool answer(platform::KeyEvent event, const Bindings& bindings);
    void answer(platform::MouseEvent event);
    void obey(Control control);
    void go_to(int tick);

    /// A key of the hero's has gone down, which takes over a game that was rewound.
    void note_press();

    [[nodiscard]] Time time() const { return time_.current(); }
    [[nodiscard]] bool is_open() const { return lens_.is_in(Lens::open); }
    [[nodiscard]] bool shows_timeline() const;
    [[nodiscard]] bool is_still() const;
    [[nodiscard]] const sim::Actor& chosen() const;

    /// What is wrong with the script that is being watched, a line each.
    [[nodiscard]] std::string verdict() const;

    /// How far the picture is from the last tick to the next, when the window is that far through its own
    /// tick.
    [[nodiscard]] float blend(float window_blend) const;

    /// All that goes over the room, with the HUD in its place among it. It is in inspector_picture.cpp.
    void draw(const view::Frame& room);
    void forget_art() { panels_.forget(); }

    // For the charts.
    void run_at_speed();
    void choose_someone();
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

    fsm::Machine<time_control::chart> time_;
    fsm::Machine<lens::chart> lens_;
    int speed_ = full_speed;
    int eighths_owed_ = 0;
    bool breaks_ = false;

    sim::ActorId chosen_;
    std::size_t chosen_in_room_ = 0;  ///< Each room gives out the same handles again.
    std::optional<gfx::Point> pointer_;
    gfx::Point corner_{};  ///< Of the last frame, which is what the pointer points into.

    view::insight::Overlay overlay_;
    view::insight::Panels panels_;
};

}  // namespace screens
