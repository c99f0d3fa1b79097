#pragma once

#include <string>
#include <vector>

#include "game/sim/basics/area.hpp"
#include "game/view/picture/editor/charts_view.hpp"

namespace view::puzzles {

/// All that will happen in a puzzle, noted while it was run unseen. The rules of that run must outlive it.
struct Future {
    /// Where somebody is as a beat ends, or the puzzle.
    struct Step {
        int tick = 0;
        sim::Vec place{};
        sim::Direction facing{};
        int state = 0;
    };

    struct Track {
        sim::ActorId actor;
        const sim::Species* kind = nullptr;
        std::vector<Step> steps;  ///< From its first tick to its last.
    };

    using Change = editor::Change;
    struct Blow {
        int tick = 0;
        sim::Area area;
    };

    /// Somebody is hit.
    struct Wound {
        int tick = 0;
        sim::Vec place{};
        bool is_fatal = false;
    };

    std::vector<Track> tracks;
    std::vector<Change> changes;
    std::vector<Blow> blows;
    std::vector<Wound> wounds;
    int last_tick = 0;
    int last_stir = 0;   ///< After this tick nobody moves or strikes.
    std::string ending;  ///< The state that the goal came to, such as `won` or `late`.

    [[nodiscard]] bool is_won() const { return ending == "won"; }

    /// Call at the start, and after each tick until the puzzle is decided.
    void follow(const sim::World& world, int beat_ticks);
};

}  // namespace view::puzzles
