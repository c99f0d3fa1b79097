#pragma once

#include <functional>
#include <string>

#include "game/screens/menus/menu.hpp"
#include "game/screens/play_screen.hpp"

// The pages that are made of a menu.

namespace screens {

/// What the player is asked before a step that cannot be undone.
struct Question {
    std::string heading;
    std::string words;
    std::string answer;  ///< The label of the item that goes ahead.
    std::function<void()> go_ahead;
    bool advises_against = true;  ///< The cursor then starts on Back.

    [[nodiscard]] int first_choice() const { return advises_against ? 1 : 0; }

    void draw(const view::Widgets& widgets, ShownMenu menu) const;
};

/// Its items change `settings` in place. `tuning` gives the values that no option overrides.
[[nodiscard]] Menu options_menu(Settings& settings, const content::Catalogue& catalogue,
                                const sim::Numbers& tuning, std::function<void()> open_keys,
                                std::function<void()> go_back);

/// The page where keys are rebound: a line for each action, with two places on it.
struct KeysPage {
    std::size_t place = 0;
    std::string message;  ///< The result of the last change.

    /// Its items change this page and `bindings` in place.
    [[nodiscard]] Menu menu(Bindings& bindings, const content::Catalogue& catalogue,
                            const std::function<void()>& await_key, std::function<void()> go_back);

    void erase(Bindings& bindings, int cursor, const content::Catalogue& catalogue);

    void draw(const view::Widgets& widgets, ShownMenu menu, const Bindings& bindings,
              bool awaiting_key) const;
};

inline constexpr int countdown_ticks = 90;

/// The items that leave the game say what would be kept.
[[nodiscard]] Menu pause_menu(const PlayScreen& game, const Navigation& navigation);

/// With his build beside it.
void draw_pause(const view::Widgets& widgets, const sim::World& world, ShownMenu menu);

/// The same menu, small and away from the hero, so that the fight stays in view.
void draw_return(const view::Widgets& widgets, gfx::Point hero, ShownMenu menu);

void draw_countdown(const view::Widgets& widgets, gfx::Point hero, int ticks);

/// How a game ended, its figures and a menu of what to do next. Beside them are his last seconds, and below
/// them his build.
void draw_summary(const view::Widgets& widgets, const PlayScreen& game, ShownMenu menu, int ticks);

}  // namespace screens
