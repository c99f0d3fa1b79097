#include "game/screens/workshop/bench_modes.hpp"

#include <algorithm>

#include "game/content/workshop/kind_edits.hpp"
#include "game/screens/workshop/bench.hpp"
#include "game/screens/workshop/sheets.hpp"

namespace screens::bench_mode {
namespace {

using namespace content::workshop;
using content::puzzles::EditKind;
using view::MenuSound;

glm::ivec2 step_of(const Move& move) { return input::step_of(static_cast<input::Action>(move.way)); }

/// That the cursor is on, or that its arrow leaves.
int state_under_cursor(const Bench& bench) {
    const view::editor::Spot spot = bench.cursor.spot().value();
    return spot.kind == EditKind::actions ? spot.place.number : bench.kind().source_of(spot.place.number);
}

void follow_cursor(Bench& bench) {
    if (!bench.cursor.held() && is_on_a_state(bench)) bench.select_state(state_under_cursor(bench));
}

/// The panel stays open if all that it may be about is still there.
void go_through_history(Bench& bench, bool (Work::*step)()) {
    const auto shape_of = [](const Design& design) {
        std::vector<std::size_t> counts{design.pieces.size(), design.blocks.size(), design.puzzle ? 1U : 0U};
        for (const sim::Mark& mark : design.marks) counts.push_back(mark.points.size());
        for (const Kind& kind : design.kinds)
            counts.insert(counts.end(),
                          {kind.states.size(), kind.rows.size(), std::hash<std::string>{}(kind.name)});
        return counts;
    };
    const std::vector<std::size_t> shape = shape_of(bench.design());
    if (!(bench.work.*step)()) return bench.services.sound.play(MenuSound::menu_refuse);
    shape == shape_of(bench.design()) ? bench.panel.back_to_first() : bench.panel.close();
    bench.show_design();
    bench.services.sound.play(MenuSound::undo);
}

void show_next_kind(Bench& bench) {
    const std::vector<Kind>& kinds = bench.design().kinds;
    const auto next = bench.design().find_kind(bench.kind().name) - kinds.data() + 1;
    bench.panel.close();
    bench.choose_kind(kinds[next % std::ssize(kinds)].name);
}

/// Once the shown kind's last monster has been seen to die, the chart goes to a kind that fights on.
void follow_the_living(Bench& bench) {
    const auto lives = [&](const Kind& kind) {
        const sim::Monster* monster = bench.room.one_of(kind.name);
        return monster != nullptr && monster->alive() && monster->side != sim::Side::neutral;
    };
    constexpr int ticks_to_see_it_die = 20;
    const sim::Monster* shown = bench.room.one_of(bench.kind().name);
    const auto is_its_latest = [&](const view::editor::Change& change) {
        return change.kind == &shown->species && change.tick + ticks_to_see_it_die > bench.room.world().now();
    };
    if (shown != nullptr && (shown->alive() || std::ranges::any_of(bench.room.changes(), is_its_latest)))
        return;
    const auto living = std::ranges::find_if(bench.design().kinds, lives);
    if (living != bench.design().kinds.end()) bench.choose_kind(living->name);
}

void remove_selected(Bench& bench) {
    if (bench.mode() == BenchMode::pointing) return remove_at(bench, bench.tile);
    const int number = bench.cursor.spot()->place.number;
    is_on_a_state(bench) ? remove_state_at(bench, number) : remove_row_at(bench, number);
}

}  // namespace

static_assert(fsm::check(fsm::listing<chart>).clean());

bool has_a_sheet(const Bench& bench) { return bench.panel.is_open(); }

bool is_over_a_part(const Bench& bench) {
    const bool is_an_answer = bench.panel.sheet().choose_state != nullptr;
    return !is_an_answer && Bench::charts_area.contains(bench.pointer) &&
           (bench.cursor.choice_at(bench.pointer) || bench.chart.arrow_at(bench.pointer));
}

bool is_over_a_grab(const Bench& bench) { return bench.held_grab.has_value(); }

bool has_left_the_press(const Bench& bench) { return is_a_drag(bench.pressed_at, bench.pointer); }

bool is_on_a_state(const Bench& bench) { return bench.cursor.spot().value().kind == EditKind::actions; }
bool can_fight(const Bench& bench) { return bench.built.rules != nullptr; }
bool is_a_puzzle(const Bench& bench) { return bench.design().puzzle.has_value(); }
bool would_lose_edits(const Bench& bench) {
    return bench.work.keeping() == Work::Keeping::guest && bench.work.is_edited();
}
bool has_left_the_puzzle(const Bench& bench) {
    return !bench.puzzle || bench.puzzle->mode() == PuzzleMode::left;
}

void move_cursor(Bench& bench, const Move& move) {
    if (bench.cursor.move(move.way)) bench.services.sound.play(MenuSound::menu_move);
    follow_cursor(bench);
}

void hover(Bench& bench) {
    if (Bench::charts_area.contains(bench.pointer) && bench.cursor.move_to(bench.pointer))
        follow_cursor(bench);
}

void open_part(Bench& bench) {
    const int number = bench.cursor.spot()->place.number;
    is_on_a_state(bench) ? open_state(bench, number) : open_row(bench, number);
    bench.services.sound.play(MenuSound::menu_confirm);
}

void press_part(Bench& bench) {
    bench.panel.close();
    bench.cursor.move_to(bench.pointer) ? follow_cursor(bench)
                                        : bench.select_row(bench.chart.arrow_at(bench.pointer).value());
}

void press_elsewhere(Bench& bench) {
    const auto choose_state = bench.panel.sheet().choose_state;
    const std::optional<Seat> seat = bench.chart.free_seat_at(bench.pointer);
    if (const std::optional<int> state = bench.chart.state_at(bench.pointer); state && choose_state)
        return choose_state(*state);
    if (bench.panel.is_open()) return bench.panel.close();
    if (seat) return begin_new_state(bench, seat);
    if (!Bench::floor_area.contains(bench.pointer) ||
        !is_vacant(bench.design(), bench.place_at(bench.pointer)))
        return;
    bench.tile = tile_of(bench.place_at(bench.pointer));
    bench.panel.show(placing_sheet(bench));
}

void pick_up(Bench& bench) {
    bench.cursor.pick_up();
    bench.services.sound.play(MenuSound::pick_up);
}

void put_down(Bench& bench) {
    const std::optional<content::puzzles::Edit> edit = bench.cursor.edit();
    if (!edit || !bench.edit_kind([&](Kind& kind) { make(kind, *edit); })) return let_go(bench);
    bench.services.sound.play(MenuSound::put_down);
}

void drop(Bench& bench) { bench.cursor.move_to(bench.pointer) ? put_down(bench) : let_go(bench); }

void let_go(Bench& bench) {
    bench.cursor.refresh();
    bench.services.sound.play(MenuSound::menu_back);
}

void move_state(Bench& bench, const Move& move) {
    const int state = state_under_cursor(bench);
    bench.edit_kind([&](Kind& kind) {
        Seat& seat = kind.seats.at(kind.states.at(state).name);
        const Seat next = glm::clamp(seat + step_of(move), Seat{}, Seat{most_seat_columns, seat_lines} - 1);
        for (auto& [name, other] : kind.seats) other = other == next ? seat : other;
        seat = next;
    });
    bench.select_state(state);
}

void end_pull(Bench& bench) {
    const int from = state_under_cursor(bench);
    const State state = bench.kind().states.at(from);
    if (const std::optional<int> to = bench.chart.state_at(bench.pointer)) {
        if (to != from) begin_new_row(bench, from, to);
    } else if (const std::optional<Seat> seat = bench.chart.free_seat_at(bench.pointer);
               seat && !state.is_a_box()) {
        bench.edit_kind([&](Kind& kind) { kind.seats[state.name] = *seat; });
        bench.services.sound.play(MenuSound::put_down);
    }
}

void move_tile(Bench& bench, const Move& move) {
    const physics::Box bounds = bench.design().ground->plan.bounds;
    bench.tile = tile_of(glm::clamp(bench.tile + sim::Vec{step_of(move)}, bounds.low + sim::Vec{0, 2},
                                    bounds.high - sim::Vec{1, 2}));
    bench.services.sound.play(MenuSound::menu_move);
}

void open_tile(Bench& bench) { bench.panel.show(tile_sheet(bench)); }

void carry(Bench& bench, const Move& move) {
    const Grab grab = bench.grabs().at(*bench.held_grab);
    // It jumps over what is in its way.
    const physics::Box bounds = bench.design().ground->plan.bounds;
    for (sim::Vec to = grab.at + sim::Vec{step_of(move)}; bounds.contains(to);
         to += sim::Vec{step_of(move)}) {
        if (!bench.edit([&](Design& design) { grab.move(design, to); })) continue;
        bench.tile = tile_of(to);
        return bench.services.sound.play(MenuSound::menu_move);
    }
}

void drag(Bench& bench) {
    const std::vector<Grab> grabs = bench.grabs();
    if (*bench.held_grab >= grabs.size() || (!has_left_the_press(bench) && !bench.work.is_in_a_gesture()))
        return;
    bench.edit([&](Design& design) { grabs[*bench.held_grab].move(design, bench.place_at(bench.pointer)); });
}

void end_drag(Bench& bench) {
    const std::vector<Grab> grabs = bench.grabs();
    if (bench.work.is_in_a_gesture() || has_left_the_press(bench))
        return bench.services.sound.play(MenuSound::put_down);
    if (!grabs.at(*bench.held_grab).sheet) return;
    bench.tile = tile_of(grabs[*bench.held_grab].at);
    bench.panel.show(grabs[*bench.held_grab].sheet);
}

void move_in_panel(Bench& bench, const Move& move) { bench.panel.press(move.way); }
void pick_in_panel(Bench& bench) { bench.panel.press(EditorKey::pick); }
void back_in_panel(Bench& bench) { bench.panel.press(EditorKey::back); }

void obey(Bench& bench, const Command& command) {
    constexpr int step_ticks = sim::ticks_per_second / 2;
    switch (command.key) {
        case EditorKey::undo: return go_through_history(bench, &Work::undo);
        case EditorKey::redo: return go_through_history(bench, &Work::redo);
        case EditorKey::add_state: return begin_new_state(bench, std::nullopt);
        case EditorKey::add_arrow: return begin_new_row(bench, state_under_cursor(bench), std::nullopt);
        case EditorKey::remove: return remove_selected(bench);
        case EditorKey::next_chart: return show_next_kind(bench);
        case EditorKey::monster_tool: return bench.panel.show(kind_sheet(bench));
        case EditorKey::room_tool:
            return bench.ask_for(bench.mode() == BenchMode::pointing ? BenchMode::choosing
                                                                     : BenchMode::pointing);
        case EditorKey::puzzle_tool: return bench.panel.show(puzzle_sheet(bench));
        case EditorKey::share_tool: return bench.panel.show(share_sheet(bench));
        case EditorKey::hint: return bench.panel.show(commands_sheet(bench));
        case EditorKey::code: return show_code(bench);
        case EditorKey::earlier: return bench.room.go_to(bench.room.world().now() - step_ticks);
        case EditorKey::later: return bench.room.go_to(bench.room.world().now() + step_ticks);
        default: return;
    }
}

void refuse_to_run(Bench& bench) {
    bench.go_to_mistake();
    bench.services.sound.play(MenuSound::menu_refuse);
}

void ask_to_keep(Bench& bench) { bench.panel.show(leaving_sheet(bench)); }

void replay(Bench& bench) {
    // Whoever is being moved holds still where he starts.
    const bool is_placing = bench.mode() == BenchMode::dragging || bench.mode() == BenchMode::carrying ||
                            bench.mode() == BenchMode::pointing;
    if (is_placing && bench.room.world().now() > 0) bench.room.go_to(0, 0);
    if (!is_placing) bench.room.replay();
    if (bench.judge) bench.judge->update();
}

void take_the_hero(Bench& bench) {
    bench.panel.close();
    bench.room.take_over();
    bench.kind_before_the_fight = bench.kind().name;
}

void fight(Bench& bench) {
    bench.room.fight();
    follow_the_living(bench);
    const sim::Monster* monster = bench.room.one_of(bench.kind().name);
    if (monster != nullptr && monster->state().current < bench.kind().state_count())
        bench.select_state(monster->state().current);
}

void steer_fight(Bench& bench, const Command& command) {
    if (command.key == EditorKey::add_arrow) bench.room.start_fight_again();
}

void leave_the_hero(Bench& bench) {
    bench.room.end_fight();
    bench.room.go_to(0, 0);
    if (bench.kind().name != bench.kind_before_the_fight) bench.choose_kind(bench.kind_before_the_fight);
}

void turn_code(Bench& bench, const Move& move) {
    if (bench.code->press(move.way)) bench.services.sound.play(MenuSound::menu_move);
}

void save_code(Bench& bench) { save_listing(bench, bench.code->listing()); }

void open_puzzle(Bench& bench) {
    bench.panel.close();
    bench.services.notices.attempt([&] {
        bench.puzzle =
            std::make_unique<PuzzleRoom>(bench.services, *bench.built.puzzle, bench.supplies.rules);
    });
}

void run_puzzle(Bench& bench) { bench.puzzle->update(); }
void close_puzzle(Bench& bench) { bench.puzzle.reset(); }

}  // namespace screens::bench_mode
