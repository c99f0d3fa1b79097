#pragma once

#include <fsm/fsm.hpp>

#include "game/screens/editor/editor_keys.hpp"

// What the keys and the mouse do at the Workshop's bench, as a chart.

namespace screens {

class Bench;

enum class BenchMode : std::uint8_t {
    editing,
    tools,
    on_chart,
    choosing,
    holding,   ///< A part is picked up, as in a puzzle.
    moving,    ///< A state, by the keys.
    pressing,  ///< The button is down on a part, and the pointer has not moved yet.
    pulling,   ///< From a state, to another or to a free seat.
    on_floor,
    pointing,
    carrying,
    dragging,  ///< Something on the floor, with the mouse.
    in_panel,
    fighting,
    reading,
    trying,  ///< Its puzzle, as a player would.
    left
};

namespace bench_mode {

struct Move {
    EditorKey way;
};
struct Pick {};
struct Back {};
struct Play {};
struct Command {
    EditorKey key;
};
// The mouse's. The bench knows where it is.
struct Hover {};
struct Press {};
struct Drag {};
struct Release {};
/// Follows every input, for the rows that only look at what it has done.
struct Settle {};

bool has_a_sheet(const Bench& bench);
bool is_over_a_part(const Bench& bench);
bool is_over_a_grab(const Bench& bench);
bool has_left_the_press(const Bench& bench);
bool is_on_a_state(const Bench& bench);
bool can_fight(const Bench& bench);
bool is_a_puzzle(const Bench& bench);
bool would_lose_edits(const Bench& bench);
bool has_left_the_puzzle(const Bench& bench);

void move_cursor(Bench& bench, const Move& move);
void hover(Bench& bench);
void open_part(Bench& bench);
void press_part(Bench& bench);
void press_elsewhere(Bench& bench);
void pick_up(Bench& bench);
void put_down(Bench& bench);
void drop(Bench& bench);
void let_go(Bench& bench);
void move_state(Bench& bench, const Move& move);
void end_pull(Bench& bench);
void move_tile(Bench& bench, const Move& move);
void open_tile(Bench& bench);
void carry(Bench& bench, const Move& move);
void drag(Bench& bench);
void end_drag(Bench& bench);
void move_in_panel(Bench& bench, const Move& move);
void pick_in_panel(Bench& bench);
void back_in_panel(Bench& bench);
void obey(Bench& bench, const Command& command);
void refuse_to_run(Bench& bench);
void ask_to_keep(Bench& bench);
void replay(Bench& bench);
void take_the_hero(Bench& bench);
void fight(Bench& bench);
void steer_fight(Bench& bench, const Command& command);
void leave_the_hero(Bench& bench);
void turn_code(Bench& bench, const Move& move);
void save_code(Bench& bench);
void open_puzzle(Bench& bench);
void run_puzzle(Bench& bench);
void close_puzzle(Bench& bench);

inline constexpr auto chart = [] {
    using enum BenchMode;
    fsm::Chart<BenchMode, Bench,
               fsm::Events<Move, Pick, Back, Play, Command, Hover, Press, Drag, Release, Settle>>
        bench{"workshop"};
    bench.state(editing).children(tools, dragging, in_panel).update<replay>();
    bench.state(tools).children(on_chart, on_floor);
    bench.state(on_chart).children(choosing, holding, moving, pressing, pulling);
    bench.state(on_floor).children(pointing, carrying);
    bench.state(holding).enter<pick_up>();
    bench.state(fighting).enter<take_the_hero>().update<fight>().exit<leave_the_hero>();
    bench.state(trying).enter<open_puzzle>().update<run_puzzle>().exit<close_puzzle>();
    bench.state(left).final();

    // The chart, by the keys.
    bench.from(choosing, holding).on<Move>().action<move_cursor>();
    bench.from(choosing).on<Pick>().action<open_part>();
    bench.from(holding).to(choosing).on<Pick>().action<put_down>();
    bench.from(holding).to(choosing).on<Back>().action<let_go>();
    bench.from(moving).on<Move>().action<move_state>();

    // And by the mouse.
    bench.from(choosing, holding).on<Hover>().action<hover>();
    bench.from(holding).to(choosing).on<Press>().action<drop>();
    bench.from(choosing, pointing, in_panel)
        .to(pressing)
        .on<Press>()
        .when<is_over_a_part>()
        .action<press_part>();
    bench.from(pressing).to(choosing).on<Release>().action<open_part>();
    bench.from(pressing).to(pulling).on<Drag>().when<has_left_the_press>().when<is_on_a_state>();
    bench.from(pressing).to(holding).on<Drag>().when<has_left_the_press>();
    bench.from(holding).on<Drag>().action<hover>();
    bench.from(holding).to(choosing).on<Release>().when<has_left_the_press>().action<drop>();
    bench.from(pulling).to(choosing).on<Release>().action<end_pull>();
    bench.from(moving).to(choosing).on<Pick>();
    bench.from(moving, pressing, pulling, pointing).to(choosing).on<Back>();

    // The floor.
    bench.from(pointing).on<Move>().action<move_tile>();
    bench.from(pointing).on<Pick>().action<open_tile>();
    bench.from(carrying).on<Move>().action<carry>();
    bench.from(carrying).to(pointing).on<Pick>();
    bench.from(carrying).to(pointing).on<Back>();
    bench.from(moving, carrying).to(choosing).on<Press>();
    bench.from(choosing, pointing, in_panel).to(dragging).on<Press>().when<is_over_a_grab>();
    bench.from(choosing, pointing, in_panel).on<Press>().action<press_elsewhere>();
    bench.from(dragging).on<Drag>().action<drag>();
    bench.from(dragging).to_history(tools).on<Release>().action<end_drag>();
    bench.from(dragging).to_history(tools).on<Back>();

    // The panel.
    bench.from(choosing, pointing).to(in_panel).on<Settle>().when<has_a_sheet>();
    bench.from(in_panel).to_history(tools).on<Settle>().unless<has_a_sheet>();
    bench.from(in_panel).on<Move>().action<move_in_panel>();
    bench.from(in_panel).on<Pick>().action<pick_in_panel>();
    bench.from(in_panel).on<Back>().action<back_in_panel>();
    bench.from(choosing, pointing, in_panel).on<Command>().action<obey>();
    for (const BenchMode wanted : {choosing, holding, moving, pointing, carrying, reading, left})
        bench.from(editing).to(wanted).on_request();

    // Away from the editor.
    bench.from(choosing, pointing, in_panel).on<Play>().unless<can_fight>().action<refuse_to_run>();
    bench.from(choosing, pointing, in_panel).to(trying).on<Play>().when<is_a_puzzle>();
    bench.from(choosing, pointing, in_panel).to(fighting).on<Play>();
    bench.from(fighting).on<Command>().action<steer_fight>();
    bench.from(reading).on<Move>().action<turn_code>();
    bench.from(reading).on<Pick>().action<save_code>();
    bench.from(fighting, reading).to(choosing).on<Back>();
    bench.from(trying).to(choosing).on<Settle>().when<has_left_the_puzzle>();
    bench.from(choosing).on<Back>().when<would_lose_edits>().action<ask_to_keep>();
    bench.from(choosing).to(left).on<Back>();
    return bench;
}();

}  // namespace bench_mode
}  // namespace screens
