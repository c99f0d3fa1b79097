#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

#include "game/screens/editor/editor_keys.hpp"

// What the keys do in a puzzle's room, as a chart.
namespace screens {

class PuzzleRoom;

enum class PuzzleMode : std::uint8_t { working, choosing, holding, playing, solved, idea, code, left };

namespace puzzle_mode {

struct Move {
    EditorKey way;
};
struct Pick {};
struct Back {};
struct Play {};
struct Undo {};
struct Help {};  ///< A hint, or after the win the code.
struct Seek {
    int tick;
};

bool has_a_part(const PuzzleRoom& room);
bool is_at_the_end(const PuzzleRoom& room);
bool will_solve(const PuzzleRoom& room);

void move_cursor(PuzzleRoom& room, const Move& move);
void pick_up(PuzzleRoom& room);
void put_down(PuzzleRoom& room);
void let_go(PuzzleRoom& room);
void undo(PuzzleRoom& room);
void give_hint(PuzzleRoom& room);
void seek(PuzzleRoom& room, const Seek& wanted);
void begin_playing(PuzzleRoom& room);
void advance(PuzzleRoom& room);
void note_failure(PuzzleRoom& room);
void note_win(PuzzleRoom& room);
void open_code(PuzzleRoom& room);
void turn_code(PuzzleRoom& room, const Move& move);
void ask_for_next(PuzzleRoom& room);

inline constexpr auto chart = [] {
    using enum PuzzleMode;
    fsm::Chart<PuzzleMode, PuzzleRoom, fsm::Events<Move, Pick, Back, Play, Undo, Help, Seek>> room{"puzzle"};
    room.state(working).children(choosing, holding, playing);
    room.state(playing).enter<begin_playing>().update<advance>();
    room.state(solved).children(idea, code).enter<note_win>();
    room.state(code).enter<open_code>();
    room.state(left).final();

    room.from(choosing, playing).to(holding).on<Pick>().when<has_a_part>().action<pick_up>();
    room.from(holding).to(choosing).on<Pick>().action<put_down>();
    room.from(holding).to(choosing).on<Back>().action<let_go>();
    room.from(holding).to(choosing).on<Undo>().action<let_go>();
    room.from(choosing, idea).to(playing).on<Play>();
    room.from(playing).to(choosing).on<Play>();
    room.from(playing).to(choosing).on<Back>();
    room.from(choosing, playing).to(choosing).on<Undo>().action<undo>();
    room.from(choosing, playing).to(choosing).on<Seek>().action<seek>();
    room.from(playing).to(solved).when<is_at_the_end>().when<will_solve>();
    room.from(playing).to(choosing).when<is_at_the_end>().action<note_failure>();
    room.from(working).on<Move>().action<move_cursor>();
    room.from(working).on<Help>().action<give_hint>();
    room.from(idea).to(code).on<Help>();
    room.from(code).on<Move>().action<turn_code>();
    room.from(code).to(idea).on<Help>();
    room.from(code).to(idea).on<Back>();
    room.from(idea).to(left).on<Pick>().action<ask_for_next>();
    room.from(choosing, idea).to(left).on<Back>();
    return room;
}();

}  // namespace puzzle_mode
}  // namespace screens
