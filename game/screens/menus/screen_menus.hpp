#pragma once

#include "game/screens/flow.hpp"

namespace screens {

/// The current screen's menu, whose items act on the game and its flow. Empty if it has none.
[[nodiscard]] Menu menu_for(Game& game, Flow& flow);

/// Draws the current screen: what is behind it, its menu, and any notices.
void draw_screen(gfx::Image& canvas, Game& game, Flow& flow, float blend);

}  // namespace screens
