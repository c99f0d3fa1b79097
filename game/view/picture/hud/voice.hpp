#pragma once

#include <string>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace view {

/// The keys of the lines that this tick calls for, such as "voice.warden.death", in the order they are said.
[[nodiscard]] std::vector<std::string> lines_called_for(const sim::World& world,
                                                        const content::Catalogue& catalogue);

/// Shows one line at a time, low on the screen. It never waits for a key, and stops nothing.
class Voice {
public:
    /// Call after each tick.
    void follow(const sim::World& world, const content::Catalogue& catalogue);

    [[nodiscard]] bool is_speaking(const sim::World& world) const;

    /// Where the line was last drawn. Empty if there is none now.
    [[nodiscard]] gfx::Rect area(const sim::World& world) const {
        return is_speaking(world) ? area_ : gfx::Rect{};
    }

    /// Its last row stands on the line `bottom`, unless something is in the way.
    void draw(const Widgets& widgets, const SeeThrough& see_through, const sim::World& world,
              const Obstacles& obstacles, int bottom);

private:
    [[nodiscard]] int length() const;
    void say_next(const sim::World& world, const content::Catalogue& catalogue);

    std::string line_;
    std::vector<std::string> waiting_;  ///< The keys of the lines that follow it.
    std::vector<std::string> remarks_made_;
    CaptionPlace place_;
    gfx::Rect area_{};
    int began_at_ = 0;
    bool is_spoken_ = false;  ///< A boss says it, and not the narrator.
};

}  // namespace view
