#pragma once

#include <optional>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// Shows a cut: the monster's chart appears over its head, the arrow into the attack is cut,
/// and that state flies into the hero's blade. When a boss gets its moves back, its chart is seen to mend.
class CutScene {
public:
    /// Call after each tick.
    void follow(const sim::World& world);

    /// Turns the room grey while time stands still. Gives the actors to draw again, in colour.
    [[nodiscard]] std::vector<const sim::Actor*> dim(const Frame& frame, const sim::World& world,
                                                     float flashes) const;

    void draw(const Widgets& widgets, const Frame& frame, const sim::World& world) const;

private:
    struct Cut {
        sim::ActorId monster;
        sim::Vec place;  ///< Where it stood.
        sim::Move move;
        sim::Area area;
        int began_at;
        bool first;

        [[nodiscard]] int length() const { return first ? 50 : 24; }
    };

    struct Mending {
        sim::ActorId boss;
        fsm::Set moves;
        int began_at;
    };

    static void draw_mending(const Widgets& widgets, const Frame& frame, const sim::World& world,
                             const Mending& mending);
    static void draw_cut(const Widgets& widgets, const Frame& frame, const sim::World& world, const Cut& cut);

    std::vector<Cut> cuts_;
    std::optional<Mending> mending_;
};

/// Over the hero while he stands in an opening: the key, and a thread to the attack that it would cut.
void draw_cut_prompt(const Widgets& widgets, const Frame& frame, const sim::World& world);

}  // namespace view
