#pragma once

#include <string>
#include <vector>

#include "game/content/workshop/design_edits.hpp"
#include "game/sim/monsters/roster.hpp"

namespace content::workshop {

struct Mistake {
    /// Each has the text `workshop.mistake.NAME`.
    enum class What : std::uint8_t {
        unknown_kind,
        unknown_piece,
        unknown_in_goal,
        in_a_wall,
        not_placed,  ///< Up to here, the detail is a kind.
        too_large,
        no_end_arrow,
        idle_counter,
        other,        ///< Whatever else the reader of monster files refuses.
        unreachable,  ///< With this one it can be tried, and with the later ones it is a good mod too.
        dead_end,
        never_done,
        never_blocks,
        shadowed,
        already_there,
        contradiction,
        unsent_signal,
    };

    What what{};
    std::string kind;  ///< Empty if it is not in a chart.
    int state = fsm::none;
    int row = fsm::none;
    std::string detail;  ///< A name, or the reader's own words.

    [[nodiscard]] bool stops_the_room() const { return what < What::unreachable; }
    [[nodiscard]] bool spoils_the_mod() const { return what <= What::unreachable; }
};

/// Those that show in the design itself, the worst first. The roster has the kinds that are not its own.
[[nodiscard]] std::vector<Mistake> mistakes_in(const Design& design, const sim::Roster& roster,
                                               const PuzzleStock& stock);

/// The kinds that the design may place and name, its own first.
[[nodiscard]] Words kinds_at_hand(const Design& design, const sim::Roster& roster, const PuzzleStock& stock);

/// Those that somebody in its room may send.
[[nodiscard]] Words signals_in(const Design& design, const sim::Roster& roster, const PuzzleStock& stock);

/// The names under that key in all of a kind's states and rows, once each.
[[nodiscard]] Words deeds_in(const Kind& kind, std::string_view key);

}  // namespace content::workshop
