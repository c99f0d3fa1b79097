#pragma once

#include <string>
#include <string_view>

#include "game/content/catalogue.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/monsters/graft.hpp"
#include "game/sim/monsters/move.hpp"

// What the game calls things.

namespace view {

/// The text `GROUP.NAME`, or else that name with spaces for its underscores.
[[nodiscard]] std::string plain_name(const content::Catalogue& catalogue, std::string_view group,
                                     std::string_view name);

/// Without the number that tells it from another: `wait` for `wait_2`.
[[nodiscard]] std::string_view stem_of(std::string_view name);
/// The game's words for a state or a verb of that name, with its number. Empty if it has none.
[[nodiscard]] std::string known_state_name(const content::Catalogue& catalogue, std::string_view kind,
                                           std::string_view name);
/// Of an action in a puzzle.
[[nodiscard]] std::string action_name(const content::Catalogue& catalogue, std::string_view name);

/// Only a Latin letter changes.
[[nodiscard]] std::string capitalised(std::string words);

/// A kind that the catalogue lacks shows its own name.
[[nodiscard]] std::string monster_name(const content::Catalogue& catalogue, std::string_view kind);

/// What it does once the hero has that many stacks: the text `enchantment.NAME.card`. That may use
/// `{stacks}`, and each setting as `{SETTING}` for one stack or `{total_SETTING}` for all. A setting that
/// ends in `ticks` is also given in seconds, with `seconds` in place of that word. The text
/// `enchantment.NAME.rest`, if there is one, follows unless the setting `rest_ticks` is 0.
[[nodiscard]] std::string describe(const content::Catalogue& catalogue, sim::Enchantment enchantment,
                                   int stacks, const sim::EnchantmentTuning& tuning);

/// The same for `enchantment.NAME.price`. Empty unless it has a price.
[[nodiscard]] std::string describe_price(const content::Catalogue& catalogue, sim::Enchantment enchantment,
                                         int stacks, const sim::EnchantmentTuning& tuning);

/// What a graft on that trigger would do for him.
[[nodiscard]] std::string describe(const content::Catalogue& catalogue, sim::Trigger trigger,
                                   const sim::Hero& hero);

/// Such as "12:07".
[[nodiscard]] std::string clock_time(int ticks);

/// What a player calls a state of that kind.
[[nodiscard]] std::string state_label(const content::Catalogue& catalogue, const sim::Species& species,
                                      int state);

/// Such as "Brute's slam".
[[nodiscard]] std::string move_label(const content::Catalogue& catalogue, sim::Move move);

}  // namespace view
