#pragma once

#include <string>

#include "game/content/catalogue.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/sim/world/tuning.hpp"

namespace view::charts {

struct AskedSense {
    std::string_view name;
    bool is_wanted = true;
    double number = 0;
    sim::files::Whom whom;
    std::string_view topic;  ///< Its signal or its counter.
};

/// The text `condition.NAME` or `condition.not.NAME`, which may use its `{number}`, and its `{who}`,
/// `{signal}` or `{counter}`.
[[nodiscard]] std::string sense_words(const content::Catalogue& catalogue, const AskedSense& asked);
[[nodiscard]] std::string whom_words(const content::Catalogue& catalogue, const sim::files::Whom& whom);

/// What takes that row of a kind's chart, in plain words and with today's numbers, such as "sees you within
/// 8 m". Of a long condition it gives only the two parts that matter most to a player.
[[nodiscard]] std::string condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                                          const sim::Species& species, int row);

/// The same with nothing left out, for a puzzle.
[[nodiscard]] std::string all_condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                                              const sim::Species& species, int row);

/// To a tenth, such as "2" or "0.6".
[[nodiscard]] std::string seconds_of(int ticks);

}  // namespace view::charts
