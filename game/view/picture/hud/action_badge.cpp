#include "game/view/picture/hud/action_badge.hpp"

#include <array>

#include "game/view/picture/canvas.hpp"

namespace view {

void draw_badge(const Widgets& widgets, const sim::Species& species, int state, gfx::Point centre,
                BadgeStyle style) {
    constexpr std::array rings{colors::steel[2], colors::danger, colors::gold, colors::ghost[2], colors::dim};
    const glm::vec2 radii{static_cast<float>(badge_radius(style.size) - 2)};
    gfx::fill_ellipse(widgets.canvas, centre, radii, unlit(colors::ink, style.opacity));
    gfx::ring(widgets.canvas, centre, radii, 2,
              unlit(rings.at(static_cast<std::size_t>(style.ring)), style.opacity));
    const bool is_attack = species.moves.has(state);
    widgets.icon(style.size == BadgeSize::small ? "mark_alert" : (is_attack ? "attack" : "dash"), centre,
                 {gfx::Finish::unlit, style.opacity});
}

}  // namespace view
