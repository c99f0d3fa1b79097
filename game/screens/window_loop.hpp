#pragma once

#include "game/content/assets.hpp"
#include "game/screens/launch.hpp"

namespace screens {

/// Opens the window and runs the game in it until the player quits. In a browser it goes on after this
/// returns. Throws `platform::NoDisplay` or `formats::InputError`.
void run_in_window(const content::Assets& assets, const Launch& launch);

}  // namespace screens
