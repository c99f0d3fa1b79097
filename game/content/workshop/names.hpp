#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/content/workshop/kind.hpp"

// The names by which one part of a kind refers to a number or a sense of another part.

namespace content::workshop {

/// What a number such as `3`, `shy_range` or `shot.range` comes to. None if the kind has no such number.
[[nodiscard]] std::optional<double> number_named(const Kind& kind, std::string_view name);

/// The value of a key that is a number or the name of one.
[[nodiscard]] std::optional<double> number_under(const Kind& kind, const Keys& keys, std::string_view key);

/// One of the numbers of a state's verb, whether the state gives it or not.
[[nodiscard]] double parameter_of(const Kind& kind, const State& state, sim::files::Parameter parameter);

/// What a bare `can_attack` means in a row to that state, which may be `fsm::none`.
[[nodiscard]] double range_toward(const Kind& kind, int state);

/// Gives each word of each condition, and each name of a number, to `change`.
void change_names(Kind& kind, const std::function<void(std::string& name)>& change);

/// Writes the values in place of all names of that state's numbers, so that it can lose them.
void spell_out_numbers_of(Kind& kind, int state);

/// A monster file may have no number that nothing uses.
void drop_unused_names(Kind& kind);

/// That name, or else one like it with a number, which `is_taken` does not hold for.
[[nodiscard]] std::string free_name(std::string_view wanted,
                                    const std::function<bool(const std::string&)>& is_taken);

}  // namespace content::workshop
