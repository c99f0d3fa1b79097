
#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/dungeon/encounter.hpp"
#include "game/view/insight/pointing.hpp"

namespace view::insight {

Frame slide_into(gfx::Rect view, const Art& art, const Frame& frame, const sim::Actor& chosen) {
    const gfx::Point size{view.width, view.height};
    const sim::Actor& hero = chosen.scene().hero();
    constexpr gfx::Point above_the_head{48, 44};  // For its state, and the hero's health above that.
    constexpr gfx::Point below_the_feet{48, 20};
    gfx::Point slide = frame.feet(hero) - size / 2 - gfx::Point{0, 16};
    for (const sim::Actor* actor : {&chosen, &hero}) {
        if (dynamic_cast<const sim::Encounter*>(actor) != nullptr) continue;
        slide = glm::clamp(slide, frame.feet(*actor) + below_the_feet - size,
                           head_of(art, frame, *actor) - above_the_head);
    }
    slide = glm::clamp(slide, gfx::Point{}, gfx::Point{canvas_width, canvas_height} - size);

    for (int y = 0; y < size.y && slide != gfx::Point{}; ++y) {
        const gfx::Color* row = &frame.canvas.at(slide.x, y + slide.y);
        std::copy(row, row + size.x, &frame.canvas.at(0, y));
    }
    return {frame.canvas, frame.corner + slide, frame.blend, frame.now};
}

}  // namespace view::insight
