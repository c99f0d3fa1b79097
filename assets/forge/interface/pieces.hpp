#pragma once

#include "assets/forge/common/sheet_writer.hpp"
#include "assets/forge/interface/corner_sheet.hpp"

namespace forge {

/// Panels, cards, plates, the cursor and the divider.
void add_furniture(CornerSheet& sheet);
void add_logo(CornerSheet& sheet);

/// 24 x 24, for enchantments, actions and rewards.
void add_icons(SheetWriter& sheet);
/// 9 x 9, for the map and to float over heads.
void add_marks(SheetWriter& sheet);

/// The rings of badges, and the pictures in them.
void add_actions(SheetWriter& sheet);

[[nodiscard]] gfx::Image application_icon();

}  // namespace forge
