#pragma once

#include "assets/forge/cast/rig/reel.hpp"

// Each of these films all of one creature's clips in one facing.
namespace forge {

void film_hero(const Stage& stage);
void film_slime(const Stage& stage);
void film_skeleton(const Stage& stage);
void film_sentinel(const Stage& stage);
void film_sentinel_ally(const Stage& stage);
void film_archer(const Stage& stage);
void film_bat(const Stage& stage);
void film_brute(const Stage& stage);
void film_bomber(const Stage& stage);
void film_burrower(const Stage& stage);
void film_mender(const Stage& stage);
void film_warden(const Stage& stage);
void film_shade(const Stage& stage);
void film_mite(const Stage& stage);
void film_splitter(const Stage& stage);
void film_splitling(const Stage& stage);
void film_wolf(const Stage& stage);
void film_alpha(const Stage& stage);
void film_mimic(const Stage& stage);

/// The looking glass of the Shade's room, which has no facing.
void film_glass(SheetWriter& sheet);

/// The heads for the HUD, which have no facing.
void film_portraits(SheetWriter& sheet);

}  // namespace forge
