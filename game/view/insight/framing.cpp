#include "game/view/insight/framing.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "game/sim/hero/hero.hpp"
#include "game/sim/world.hpp"

namespace view::insight {

Frame slide_into(gfx::Rect view, const Frame& frame, const sim::Actor& chosen) {
    const gfx::Point size{view.width, view.height};
    const gfx::Point hero = frame.feet(chosen.world.hero());
    const gfx::Point other = chosen.role == sim::Role::fixture && !chosen.body ? hero : frame.feet(chosen);
    // Figures stand on their feet, and wear their states above their heads.
    constexpr gfx::Point before{48, 84};
    constexpr gfx::Point after{48, 20};
    gfx::Point slide = hero - size / 2 - gfx::Point{0, 16};
    for (const gfx::Point feet : {other, hero}) slide = glm::clamp(slide, feet + after - size, feet - before);
    slide = glm::clamp(slide, gfx::Point{}, gfx::Point{canvas_width, canvas_height} - size);

    for (int y = 0; y < size.y && slide != gfx::Point{}; ++y) {
        const gfx::Color* row = &frame.canvas.at(slide.x, y + slide.y);
        std::copy(row, row + size.x, &frame.canvas.at(0, y));
    }
    return {frame.canvas, frame.corner + slide, frame.blend, frame.now};
}

}  // namespace view::insight
