#pragma once

#include <string>

#include "game/content/monsters/draft.hpp"

namespace content::monsters {

struct ConditionContext {
    const Table& named;       ///< The file's own senses. One hides a sense of the game's that has its name.
    Draft& draft;             ///< Its chart gains those that the condition uses.
    std::string usual_range;  ///< The key that a bare `can_attack` stands for. Empty if there is none.
    sim::files::SenseCalls& calls;  ///< Gains the game's senses that the condition uses.
};

/// Checks the senses in a condition such as `within(3) and not crashed`, and gives the text for the core.
/// Throws `formats::InputError`, with the line of the row or the sense at fault.
[[nodiscard]] std::string read_condition(const Field& field, const ConditionContext& context);

}  // namespace content::monsters
