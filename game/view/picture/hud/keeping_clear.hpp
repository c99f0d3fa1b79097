#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/art.hpp"
#include "game/view/picture/canvas.hpp"

// Two ways to keep the HUD from hiding the fight: a part fades, or it moves away.

namespace view {

/// The rectangle that an actor's body covers on the canvas.
[[nodiscard]] gfx::Rect figure_of(const Frame& frame, const Art& art, const sim::Actor& actor);

/// Fades a part of the HUD as a creature comes beneath it, so that nobody is hidden.
class SeeThrough {
public:
    SeeThrough(const Frame& frame, const Art& art, const sim::World& world);

    /// Calls `paint`, which must keep within `bounds`.
    void draw(gfx::Rect bounds, const std::function<void()>& paint) const;

private:
    gfx::Image& canvas_;
    std::vector<gfx::Rect> creatures_;
};

/// What a caption must keep clear of in one frame, from what matters most.
struct Obstacles {
    Obstacles(const Frame& frame, const Art& art, const sim::World& world);

    void add_words(const std::vector<gfx::LayoutLog::Entry>& drawn);

    gfx::Rect hero;
    std::vector<gfx::Rect> words;
    gfx::Rect boss{};
};

/// The height of a caption that is centred across the screen. It moves only when it is in the way, since
/// moving words cannot be read.
class CaptionPlace {
public:
    /// At first as near to `usual_top` as it can be, and later toward the head of the screen or `bottom`,
    /// away from the fight. Empty if no place is clear.
    [[nodiscard]] gfx::Rect find(gfx::Point size, int usual_top, int bottom, const Obstacles& obstacles);

private:
    std::optional<int> top_;
};

}  // namespace view
