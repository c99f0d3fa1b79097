#pragma once

#include <optional>
#include <vector>

#include "game/sim/world/world.hpp"
#include "game/view/picture/charts/kind_chart.hpp"
#include "game/view/picture/charts/painter.hpp"

// What the scenes that show a chart over the room are made of.

namespace view {

/// One frame of a scene about one monster.
struct Stage {
    /// `monster` may be null, if it has left the room. `place` is where it stood.
    Stage(const Widgets& its_widgets, const Frame& its_frame, const sim::World& its_world,
          const sim::Actor* monster, sim::Vec place);

    const Widgets& widgets;
    const Frame& frame;
    const sim::World& world;
    gfx::Rect hero;
    gfx::Rect subject;  ///< The monster's figure.

    [[nodiscard]] gfx::Point over_subject() const { return {subject.x + subject.width / 2, subject.y}; }
    /// In ticks, and smooth from frame to frame.
    [[nodiscard]] float time_since(int tick) const;
    /// From that rectangle to the nearer of the two faces. Below 0 if it covers one.
    [[nodiscard]] int gap_to_a_face(gfx::Rect rect) const;

    /// A badge on its way somewhere. It stays on the screen, and fades before it would cover a face.
    void draw_loose_badge(sim::Move move, Pixels centre, BadgeStyle style) const;
    /// A ring that spreads and fades as `progress` goes from 0 to 1, or ends sooner at a face.
    void draw_ripple(gfx::Point centre, BadgeSize size, gfx::Color color, float progress) const;
};

/// Where a scene's chart goes: on the screen, off the hero and the monster, and as near over the monster as
/// the HUD and the other monsters allow. It goes with the monster, and jumps only if it must.
class ChartPlace {
public:
    /// Moves the arrangement there.
    void put(const Stage& stage, charts::Arrangement& plan);

private:
    std::optional<gfx::Point> from_subject_;
};

/// Two states side by side, with room between them for the conditions. The second is on the left if mirrored.
[[nodiscard]] charts::Arrangement side_by_side(const charts::Chart& chart, const gfx::Font& font,
                                               bool is_mirrored);

/// The blot behind a chart, and a trail of beads that tells whose it is.
void draw_chart_ground(const Stage& stage, gfx::Rect chart, int opacity);

/// A blade's mark: thick in the middle and sharp at both ends.
void draw_slash(gfx::Image& canvas, Pixels from, Pixels to, float thickness);

[[nodiscard]] inline int opacity_of(float share) { return static_cast<int>(255 * share); }

}  // namespace view
