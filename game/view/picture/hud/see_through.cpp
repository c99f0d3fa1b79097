#include <algorithm>

#include "engine/gfx/draw.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"

namespace view {

gfx::Rect figure_of(const Frame& frame, const Art& art, const sim::Actor& actor) {
    const gfx::Point feet = frame.feet(actor);
    const int half_width = static_cast<int>(actor.radius * pixels_per_metre);
    const int height = art.costume(actor).height();
    return {feet.x - half_width, feet.y - height, half_width * 2, height};
}

SeeThrough::SeeThrough(const Frame& frame, const Art& art, const sim::World& world)
    : canvas_{frame.canvas}, creatures_{figure_of(frame, art, world.hero())} {
    for (const sim::Monster* monster : world.monsters()) {
        // A swarm is everywhere, and would leave no HUD at all.
        if (monster->alive() && (!monster->basics.swarms || monster->is_attacking()))
            creatures_.push_back(figure_of(frame, art, *monster));
    }
}

void SeeThrough::draw(gfx::Rect bounds, const std::function<void()>& paint) const {
    constexpr int most_fade = 180;
    constexpr int fade_pixels = 12;  // It fades over this distance, so that it never blinks.
    int nearest = fade_pixels;
    for (const gfx::Rect& creature : creatures_) {
        nearest =
            std::min(nearest, std::max({creature.x - bounds.right(), bounds.x - creature.right(),
                                        creature.y - bounds.bottom(), bounds.y - creature.bottom(), 0}));
    }
    if (nearest == fade_pixels) return paint();

    gfx::Image under{bounds.width, bounds.height};
    gfx::copy(under, canvas_, canvas_.bounds(), {-bounds.x, -bounds.y});
    paint();
    const int opacity = most_fade * (fade_pixels - nearest) / fade_pixels;
    for (int y = 0; y < bounds.height; ++y) {
        for (int x = 0; x < bounds.width; ++x)
            gfx::plot(canvas_, {bounds.x + x, bounds.y + y}, {under.at(x, y), opacity});
    }
}

}  // namespace view
