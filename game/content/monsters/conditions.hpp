#pragma once

#include <string>
#include <vector>

#include "game/content/monsters/number_table.hpp"

namespace content::monsters {

struct ConditionContext {
    const Table& named;  ///< The file's own senses.
    NumberTable& numbers;
    std::string usual_range;  ///< The key that a bare `can_attack` stands for. Empty if there is none.

    sim::files::SenseCalls& calls;               ///< Gains the game's senses that the condition uses.
    std::vector<fsm::GuardDescription>& guards;  ///< Gains the file's.
};

/// Checks the senses in a condition such as `within(3) and not crashed`, and gives the text for the core.
/// Throws `formats::InputError`, with the line of the row or the sense at fault.
[[nodiscard]] std::string read_condition(const Field& field, const ConditionContext& context);

}  // namespace content::monsters
