#pragma once

#include <array>
#include <string_view>

#include "game/content/monsters/draft.hpp"

// The words by which a kind deals with others and with itself: targets, signals, counters and offspring.
// Whatever finds a fault in one throws `formats::InputError`.
namespace content::monsters {

/// The keys that both a state and a row may have.
inline constexpr auto deed_keys = std::to_array<std::string_view>({"sends", "add", "reset", "spawn"});

/// A fault is reported to the draft, and that key left out.
[[nodiscard]] sim::files::Deeds read_deeds(const Table& table, Draft& draft);

[[nodiscard]] sim::files::Whom read_whom(const std::string& word, const Field& place, Draft& draft);

/// Its place among the blueprint's listenings.
[[nodiscard]] int listen_for(const std::string& signal, sim::NumberId range, const Field& place,
                             Draft& draft);

/// Its place among the blueprint's counters.
[[nodiscard]] int ask_for_counter(const std::string& name, const Field& place, Draft& draft);

/// Call last. Reports each counter that is asked for or reset, and that nothing adds to.
void refuse_idle_counters(const Draft& draft);

}  // namespace content::monsters
