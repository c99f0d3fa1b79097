#pragma once

#include "game/content/room_file.hpp"

namespace content {

/// Reports whatever would keep the lesson in a room's pens from being played to its end.
void check_pens(const RoomFile& room, const formats::Reporter& reporter);

}  // namespace content
