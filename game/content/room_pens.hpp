#pragma once

#include "game/content/room_file.hpp"

namespace content {

/// Reports whatever would keep the lesson in a room's pens from being played to its end.
void check_pens(const RoomFile& room, const formats::Reporter& reporter);

/// A fixture in a pen joins the group of that pen, unless it has its own.
void group_fixtures_by_pen(sim::RoomPlan& plan);

}  // namespace content
