#pragma once

#include <optional>

#include "game/sim/hero/preview.hpp"
#include "game/sim/world/world.hpp"
#include "game/view/picture/hud/widgets.hpp"
#include "game/view/picture/room/sign_places.hpp"

namespace view {

/// Shows what a monster would do if the hero traded with it now. All of it is dashed, since it is not yet so.
class PreviewView {
public:
    /// Call before drawing each frame. It asks the simulation only once in a tick.
    void prepare(const sim::World& world);

    /// Call when the world may be another, whatever its clock says.
    void forget() { asked_at_.reset(); }

    [[nodiscard]] bool is_showing() const { return preview_.has_value(); }

    /// Where the attack would fall, and where its maker would go.
    void draw_floor(const Frame& frame, const Art& art) const;

    /// Over the lit room: the two actions that would change places, and what would happen to whom. `held` is
    /// the centre of the badge beside the hero.
    void draw_signs(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Point held);

private:
    std::optional<sim::TradePreview> preview_;
    std::optional<int> asked_at_;
    SignPlaces places_;
};

}  // namespace view
