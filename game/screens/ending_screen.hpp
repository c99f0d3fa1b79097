#pragma once

#include <memory>

#include "game/screens/notices.hpp"
#include "game/sim/world/simulation.hpp"
#include "game/view/picture/game_view.hpp"
#include "game/view/sound/soundscape.hpp"

namespace screens {

/// What follows the last boss: four scenes, with a line each. The first is laid over his room.
class EndingScreen {
public:
    static constexpr int scene_count = 4;
    static constexpr int scene_ticks = 330;

    /// All of it must outlive the screen.
    struct Services {
        const view::Art& art;
        const view::Preferences& preferences;
        view::Soundscape& sound;
        Notices& notices;
    };

    explicit EndingScreen(Services services) : services_{services} {}

    /// If its room cannot be read, it says so and is over at once.
    void open();
    void close() { gate_.reset(); }
    void update();
    [[nodiscard]] bool is_over() const { return !gate_ || ticks_ >= scene_count * scene_ticks; }

    /// Does nothing while it is closed.
    void draw(const view::Widgets& widgets);

private:
    /// The title's room, with the hero before its door.
    struct Gate {
        Gate(const view::Art& art, const view::Preferences& preferences);

        sim::Simulation simulation;
        view::GameView picture;
    };

    void draw_freed_kinds(const view::Widgets& widgets, int ticks) const;
    void draw_gate(const view::Widgets& widgets, int ticks);

    Services services_;
    std::unique_ptr<Gate> gate_;
    int ticks_ = 0;
};

}  // namespace screens
