#pragma once

#include <string>

#include "game/content/puzzles/editable.hpp"
#include "game/content/workshop/condition.hpp"
#include "game/content/workshop/kind.hpp"

// The edits of a chart. Each also changes whatever refers to the part that it changes.

namespace content::workshop {

[[nodiscard]] bool has_room_for_a_state(const Kind& kind);
[[nodiscard]] bool has_room_for_a_row(const Kind& kind);
[[nodiscard]] bool is_free_for_a_state(const Kind& kind, const std::string& name);

/// With no action. Its name gets a number if it is taken. Gives its place, which is before `dead`.
int add_state(Kind& kind, std::string_view name);
/// Whether it is not `dead`, and would leave a state to start in.
[[nodiscard]] bool may_remove(const Kind& kind, int state);
/// With its arrows. The states in it move out of it.
void remove_state(Kind& kind, int state);
/// The name gets a number if it is taken.
void rename_state(Kind& kind, int state, std::string_view name);

/// Null for none. It keeps what the state sends, counts and spawns. If the verb comes to an end and no arrow
/// waits for that, it adds one.
void set_verb(Kind& kind, int state, const sim::files::Verb* verb);

/// Moves it into a box, or with `fsm::none` out of all. The box must not lie in it. A box that is left empty
/// becomes a plain state.
void nest(Kind& kind, int state, int box);
/// Puts a new box round it. The places of the states stay as they are.
void put_in_a_new_box(Kind& kind, int state);
/// The monster starts there, and so does each box round it. Its place is then 0.
void start_in(Kind& kind, int state);

/// `from` may be `fsm::none`, for any state. Gives the place of the row, which has no condition.
int add_row(Kind& kind, int from, int to);
/// For a new row. It goes before one that would always be taken first, and replaces one that waits for the
/// very same. Gives its place.
int give_its_turn(Kind& kind, int row);
void set_source(Kind& kind, int row, int from);
void set_end(Kind& kind, int row, puzzles::Destination to);
/// The next earlier (-1) or later (1) row out of the same state. `fsm::none` if there is none.
[[nodiscard]] int neighbour_of(const Kind& kind, int row, int step);

/// One that can be asked as it is, in any kind.
[[nodiscard]] Term usual_term(const Kind& kind, const sim::files::Sense& sense);

/// One of the three edits that puzzles have too. A state takes its name along with its action.
void make(Kind& kind, const puzzles::Edit& edit);

}  // namespace content::workshop
