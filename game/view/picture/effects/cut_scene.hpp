#pragma once

#include <optional>
#include <vector>

#include "game/view/picture/effects/stop/boss_edits.hpp"
#include "game/view/picture/effects/stop/stop.hpp"

namespace view {

/// Shows each change to a monster's chart as it is made, by the hero's blade or by a boss.
class CutScene {
public:
    /// Call after each tick.
    void follow(const sim::World& world);

    /// Turns the room grey while time stands still for long, and breaks up the tells that were cut. Gives the
    /// actors to draw again, in colour.
    [[nodiscard]] std::vector<const sim::Actor*> dim(const Frame& frame, const sim::World& world,
                                                     float flashes) const;

    /// `blade` is where the badge of what the hero holds belongs.
    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Point blade);

private:
    /// One press may make many.
    struct Cut {
        sim::ActorId monster;
        sim::Area area;
        int began_at;
    };

    std::vector<Cut> cuts_;
    std::optional<Stop> stop_;
    BossEdits boss_edits_;
};

/// Over the hero while he stands in an opening: the key, and a thread to the attack that it would cut.
void draw_cut_prompt(const Widgets& widgets, const Frame& frame, const sim::World& world);

}  // namespace view
