#pragma once

#include "assets/forge/cast/rig/body.hpp"

// Self-lit marks of speed and force. They are drawn as exact pixels, without an outline.
namespace forge {

/// From the faint edge to the bright core.
using Glow = Shades<4>;

inline constexpr Glow hero_fire = shades(0xe0452a, 0xff9a2e, 0xffe066, 0xffffff);
inline constexpr Glow white_gold = shades(0xdd962c, 0xffd153, 0xfff6b8, 0xffffff);
inline constexpr Glow menace = shades(0xa81c38, 0xf03c2c, 0xff7e34, 0xffd890);
inline constexpr Glow ghost_fire = shades(0x801460, 0xe0389c, 0xff9cd8, 0xfff0fa);
inline constexpr Glow daze = shades(0x7b8cb0, 0xbacbe0, 0xf0f4ff, 0xffffff);

/// The trail of a sweeping blade. It runs from its tail at angle `from` to its head at `to`.
struct Crescent {
    float from;
    float to;
    float radius;  ///< Of the outer edge, on screen.
    float width;
    Glow glow;
    bool fading = false;
    bool flaming = false;
};

/// A level sweep: on screen, an arc of a true circle about a point 8 px above the feet. Angles are to the
/// left of the heading.
[[nodiscard]] Effect sweep(const Crescent& crescent);
/// A blow that comes down from `height` pixels above the feet to the weapon's tip.
[[nodiscard]] Effect chop(float height, float width, const Glow& glow);
/// A thin line that rises to the weapon's tip. It starts at `from` and bends towards `bend`, which are pixels
/// right of and above the feet. Only the part past `faded`, from 0 to 1, is drawn.
[[nodiscard]] Effect rising_cut(glm::vec2 from, glm::vec2 bend, float faded, const Glow& glow);
/// A spearhead of light round the weapon's tip, trailing `length` behind it.
[[nodiscard]] Effect stab(float length, float width, const Glow& glow);
/// A star on the weapon's tip.
[[nodiscard]] Effect glint(int size, const Glow& glow);
/// Spikes thrown up where something hits the floor.
[[nodiscard]] Effect impact(Mark where, float size, const Glow& glow);
/// A puff kicked up from the floor. Unlike the rest, it is lit and outlined.
[[nodiscard]] Effect dust(Mark where, float size);
/// Streaks behind a rushing body `height` tall.
[[nodiscard]] Effect speed_lines(float height, float length, const Glow& glow);
/// Two curved waves pushed ahead of a shove, the farther one `reach` pixels from the feet.
[[nodiscard]] Effect shove(float reach, float half_width, const Glow& glow);
/// Stars circling `above` the head.
[[nodiscard]] Effect dizzy(float above, float radius);

void add_star(Model& model, Vec centre, int size, const Glow& glow);
/// Tongues that point away from `centre`, from `inner` to about `outer` pixels out.
void add_rays(Model& model, Vec centre, float inner, float outer, int count, const Glow& glow);
/// A flickering flame that stands on `base`.
void add_flame(Model& model, Vec base, float width, float height, float phase, const Glow& glow);

}  // namespace forge
