#pragma once

#include "game/screens/menus/menu.hpp"
#include "game/screens/storage/settings.hpp"

namespace screens {

/// Its items change `settings` in place. `usual_double_tap` is the tuning's own value.
[[nodiscard]] Menu options_menu(Settings& settings, int usual_double_tap, std::function<void()> open_keys,
                                std::function<void()> go_back);

}  // namespace screens
