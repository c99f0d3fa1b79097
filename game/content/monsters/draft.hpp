#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/monsters/number_table.hpp"

namespace content::monsters {

/// A kind while it is being read. If the reporter collects faults, the reading goes on past each, with a
/// stand-in for what could not be read. The doubts then keep one fault from being reported as several.
struct Draft {
    formats::Reporter reporter;
    std::span<const std::string_view> kinds;  ///< All that it may name.
    NumberTable numbers;
    sim::files::Blueprint blueprint;

    /// By state: the key of the range that a bare `can_attack` means in a row to it. Empty if the kind has no
    /// attack.
    std::vector<std::string> ranges;
    std::vector<const Field*>
        row_origins;  ///< By row of the blueprint: the part of the file to blame for it.

    std::vector<bool> may_lack_way_out;  ///< By state: its verb, or a row that may leave it, is in doubt.
    bool lacks_a_link = false;           ///< A row's target or a child is in doubt.

    std::map<std::string, const Field*> counters_asked;  ///< With the first place that asks.
    std::set<std::string> counters_added;

    /// Reads one field. False if it has a fault.
    bool attempt(const Field& field, const auto& step) {
        if (reporter.attempt(step)) return true;
        numbers.excuse_those_in(field);
        return false;
    }

    void fault(const Field& field, std::string_view cause) const {
        reporter.fault({field.file, field.entry.line, cause});
    }
};

/// Every kind has this state, and goes there when it is slain.
inline constexpr std::string_view dead_state = "dead";

/// Reads what each state is and does into the draft.
void read_states(const std::vector<Table>& states, Draft& draft);

/// Reads the file's rows into a draft that has its states, and adds those that go without saying: to `dead`,
/// and out of an attack that is interrupted.
void read_rows(const MonsterText& text, Draft& draft);

/// Leaves only the ends of a row that has a fault, under a guard that is never true.
void make_stand_in(fsm::RowDescription& row, sim::files::RowCode& code);

}  // namespace content::monsters
