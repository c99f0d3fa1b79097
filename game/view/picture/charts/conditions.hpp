#pragma once

#include <string>

#include "game/content/catalogue.hpp"
#include "game/sim/world/tuning.hpp"

namespace view::charts {

/// What takes that row of a kind's chart, in plain words and with today's numbers, such as "sees you within
/// 8 m". Of a long condition it gives only the two parts that matter most to a player.
///
/// A sense is the text `condition.NAME` or `condition.not.NAME`, which may use its `{number}`, and its
/// `{who}`, `{signal}` or `{counter}`.
[[nodiscard]] std::string condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                                          const sim::Species& species, int row);

/// The same with nothing left out, for a puzzle.
[[nodiscard]] std::string all_condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                                              const sim::Species& species, int row);

/// To a tenth, such as "2" or "0.6".
[[nodiscard]] std::string seconds_of(int ticks);

}  // namespace view::charts
