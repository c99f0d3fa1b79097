#pragma once

#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/canvas.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view::insight {

/// What Insight draws on the room itself: everyone's state, Box2D's shapes, the areas that hurt, and the
/// chosen actor's ranges, rays and path.
class Overlay {
public:
    /// Labels are kept within `view`.
    void draw(const Widgets& widgets, const Frame& frame, gfx::Rect view, const sim::World& world,
              const sim::Actor& chosen);

    /// Whose label was there in the last frame, if anyone's.
    [[nodiscard]] sim::ActorId labelled_at(gfx::Point point) const;

private:
    struct Label {
        gfx::Rect rect;
        sim::ActorId actor;
    };

    void draw_states(const Widgets& widgets, const Frame& frame, const sim::World& world,
                     const sim::Actor& chosen);

    /// Above its head or, failing that, under its feet. False if there is no room.
    bool draw_state(const Widgets& widgets, const sim::Actor& actor, gfx::Point above, int feet,
                    bool is_chosen);
    void draw_ranges(const Widgets& widgets, const Frame& frame, const sim::World& world,
                     const sim::Actor& chosen);

    /// So that no later label hides it.
    void keep_clear(const Widgets& widgets, const Frame& frame, const sim::Actor& actor);

    /// Takes the place for a label, if it is in view and no other label is there.
    bool claim(gfx::Rect rect, sim::ActorId actor = {});

    gfx::Rect view_;
    std::vector<Label> labels_;
    std::vector<const sim::Actor*> in_view_;  ///< Kept only for its capacity.
};

}  // namespace view::insight
