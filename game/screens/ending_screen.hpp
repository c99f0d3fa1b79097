#pragma once

#include <memory>

#include "game/screens/title_screen.hpp"

namespace screens {

/// What follows the last boss: four scenes, with a line each. The first is laid over his room.
class EndingScreen {
public:
    static constexpr int scene_count = 4;
    static constexpr int scene_ticks = 330;

    explicit EndingScreen(const Services& services) : services_{services} {}

    /// If its room cannot be read, it says so and is over at once.
    void open();
    void close() { gate_.reset(); }
    void update();
    [[nodiscard]] bool is_over() const { return !gate_ || ticks_ >= scene_count * scene_ticks; }

    /// Does nothing while it is closed.
    void draw(const view::Widgets& widgets);

private:
    void draw_freed_kinds(const view::Widgets& widgets, int ticks) const;
    void draw_gate(const view::Widgets& widgets, int ticks);

    const Services& services_;
    std::unique_ptr<Backdrop> gate_;  ///< With the hero in front of its door.
    int ticks_ = 0;
};

}  // namespace screens
