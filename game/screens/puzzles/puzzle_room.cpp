#include "game/screens/puzzles/puzzle_room.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/screens/puzzles/listings.hpp"
#include "game/view/picture/puzzles/room_marks.hpp"

namespace screens {

using view::MenuSound;

namespace puzzle_mode {

static_assert(fsm::check(fsm::listing<chart>).clean());

bool has_a_part(const PuzzleRoom& room) { return room.cursor.spot().has_value(); }
bool is_at_the_end(const PuzzleRoom& room) { return room.attempt.world().now() >= room.attempt.end_tick(); }
bool will_solve(const PuzzleRoom& room) { return room.attempt.will_solve(); }

void move_cursor(PuzzleRoom& room, const Move& move) {
    room.remarks.send(room, puzzle_remark::Act{});
    if (room.cursor.move(move.way)) room.services.sound.play(MenuSound::menu_move);
}

void pick_up(PuzzleRoom& room) {
    room.remarks.send(room, puzzle_remark::Act{});
    room.cursor.pick_up();
    room.services.sound.play(MenuSound::pick_up);
}

void put_down(PuzzleRoom& room) {
    const std::optional<content::puzzles::Edit> edit = room.cursor.edit();
    if (!edit || !room.services.notices.attempt([&] { room.attempt.make(*edit); })) return let_go(room);
    room.show_board();
    room.services.sound.play(MenuSound::put_down);
}

void let_go(PuzzleRoom& room) {
    room.cursor.refresh();
    room.services.sound.play(MenuSound::menu_back);
}

void undo(PuzzleRoom& room) {
    if (!room.attempt.undo()) return room.services.sound.play(MenuSound::menu_refuse);
    room.show_board();
    room.services.sound.play(MenuSound::undo);
}

void give_hint(PuzzleRoom& room) {
    room.remarks.send(room, puzzle_remark::Ask{});
    room.services.sound.play(MenuSound::menu_confirm);
}

void seek(PuzzleRoom& room, const Seek& wanted) {
    room.attempt.go_to(wanted.tick);
    room.picture.show_again(room.attempt.world());
}

void begin_playing(PuzzleRoom& room) {
    room.remarks.send(room, puzzle_remark::Act{});
    if (room.attempt.world().now() >= room.attempt.future().last_tick) seek(room, {0});
}

void advance(PuzzleRoom& room) {
    // Time in which nothing more will happen goes by quickly.
    const int now = room.attempt.world().now();
    const view::puzzles::Future& future = room.attempt.future();
    constexpr int haste = 5;
    const bool is_idle = now > future.last_stir + sim::ticks_per_second && now + haste < future.last_tick;
    for (int tick = 0; tick < (is_idle ? haste : 1); ++tick) {
        room.attempt.tick();
        room.picture.follow(room.attempt.world());
        room.services.sound.hear(room.attempt.world());
    }
}

void note_failure(PuzzleRoom& room) {
    seek(room, {room.attempt.world().now()});  // Or sparks would hang in the air.
    room.services.sound.play(MenuSound::failed);
}

void note_win(PuzzleRoom& room) {
    seek(room, {room.attempt.world().now()});
    room.remarks.send(room, puzzle_remark::Win{});
    room.note_solved();
    room.services.sound.play(MenuSound::solved);
}

void open_code(PuzzleRoom& room) { room.code.emplace(listings_of(room.attempt), room.services.art.font); }

void turn_code(PuzzleRoom& room, const Move& move) {
    if (room.code->press(move.way)) room.services.sound.play(MenuSound::menu_move);
}

void ask_for_next(PuzzleRoom& room) { room.wants_next = true; }

}  // namespace puzzle_mode

namespace puzzle_remark {

static_assert(fsm::check(fsm::listing<chart>).clean());

bool has_a_hint(const PuzzleRoom& room) {
    return !puzzle_text(room.services.art.catalogue, room.attempt.puzzle(), "hint1").empty();
}

bool has_two_hints(const PuzzleRoom& room) {
    return !puzzle_text(room.services.art.catalogue, room.attempt.puzzle(), "hint2").empty();
}

}  // namespace puzzle_remark

std::string puzzle_text(const content::Catalogue& catalogue, const content::puzzles::Heading& puzzle,
                        std::string_view part) {
    if (const std::string key = fmt::format("puzzle.{}.{}", puzzle.name, part); catalogue.has(key))
        return catalogue.text(key);
    if (part == "title") return puzzle.title.empty() ? puzzle.name : puzzle.title;
    if (part.starts_with("hint")) return puzzle.hints.at(part == "hint1" ? 0 : 1);
    if (part == "note") return puzzle.note;
    if (part == "failure") return puzzle.failure;
    return part == "goal" ? puzzle.goal : part == "term" ? puzzle.term : puzzle.idea;
}

view::GameView::Stage stage_above_charts(const sim::RoomPlan& plan,
                                         std::function<void(const view::Frame&)> draw_floor) {
    const gfx::Point size = view::snapped(plan.bounds.size() * view::pixels_per_metre);
    constexpr int top = PuzzleRoom::charts_area.y;
    return {{(size.x - view::canvas_width) / 2, size.y - static_cast<int>(view::pixels_per_metre) - top},
            {view::canvas_width / 2, top * 3 / 5},
            std::move(draw_floor)};
}

PuzzleRoom::PuzzleRoom(const Services& its_services, content::puzzles::Puzzle puzzle, const sim::Rules& usual)
    : services{its_services}, attempt{std::move(puzzle), its_services.art.assets, usual} {
    const auto draw_floor = [this](const view::Frame& frame) {
        // While time stands still the ground is dim, so that the trails and the actors stand out.
        if (shows_the_future()) gfx::fill(frame.canvas, frame.canvas.bounds(), {view::colors::shadow, 70});
        view::puzzles::draw_puzzle_floor(frame, attempt.puzzle(), attempt.world(), ticks_);
        if (shows_the_future()) view::puzzles::draw_trails(frame, attempt.puzzle(), attempt.future(), ticks_);
    };
    picture.set_stage(stage_above_charts(attempt.puzzle().plan, draw_floor));
    picture.show(attempt.world());
    show_board();
    remarks.start(*this);
    machine_.start(*this);
}

int PuzzleRoom::hint_number() const {
    return remarks.is_in(PuzzleRemark::first_hint) ? 1 : remarks.is_in(PuzzleRemark::second_hint) ? 2 : 0;
}

void PuzzleRoom::show_board() {
    picture.show_again(attempt.world());
    charts.show(attempt.board(), attempt.world());
    cursor.refresh();
}

int PuzzleRoom::stop_near(int tick) const {
    const int beat = attempt.puzzle().beat_ticks;
    return std::clamp((tick + beat / 2) / beat * beat - 1, 0, attempt.end_tick());
}

void PuzzleRoom::press(EditorKey key) {
    const int beat = attempt.puzzle().beat_ticks;
    const int now = attempt.world().now();
    switch (key) {
        case EditorKey::pick: machine_.send(*this, puzzle_mode::Pick{}); break;
        case EditorKey::back: machine_.send(*this, puzzle_mode::Back{}); break;
        case EditorKey::play: machine_.send(*this, puzzle_mode::Play{}); break;
        case EditorKey::undo: machine_.send(*this, puzzle_mode::Undo{}); break;
        case EditorKey::hint: machine_.send(*this, puzzle_mode::Help{}); break;
        case EditorKey::code:
            if (machine_.is_in(PuzzleMode::solved)) machine_.send(*this, puzzle_mode::Help{});
            break;
        case EditorKey::earlier: machine_.send(*this, puzzle_mode::Seek{stop_near(now / beat * beat)}); break;
        case EditorKey::later:
            machine_.send(*this, puzzle_mode::Seek{stop_near((now + 1) / beat * beat + beat)});
            break;
        default:
            if (key <= EditorKey::down) machine_.send(*this, puzzle_mode::Move{key});
    }
}

void PuzzleRoom::point(platform::MouseEvent event) {
    using enum platform::MouseAction;
    const bool scrolls = mode() == PuzzleMode::code;
    if (event.action == click) pressed_at_.reset();
    if (event.action == back) return press(EditorKey::back);
    if (event.action == wheel_up) return press(scrolls ? EditorKey::up : EditorKey::earlier);
    if (event.action == wheel_down) return press(scrolls ? EditorKey::down : EditorKey::later);
    if (const auto key = prompts_.key_at(event.at); key && event.action == click) return press(*key);
    if (!machine_.is_in(PuzzleMode::working)) return;
    if (event.action == release) {
        const bool was_dragged = is_a_drag(std::exchange(pressed_at_, std::nullopt), event.at);
        if (was_dragged && mode() == PuzzleMode::holding && cursor.move_to(event.at) && cursor.edit())
            press(EditorKey::pick);
    } else if (event.action != move && !pressed_at_ && timeline_area.grown(2).contains(event.at)) {
        const int tick = (event.at.x - timeline_area.x) * attempt.puzzle().ticks / timeline_area.width;
        machine_.send(*this, puzzle_mode::Seek{stop_near(tick)});
    } else if (cursor.move_to(event.at)) {
        remarks.send(*this, puzzle_remark::Act{});
        if (event.action != click) return;
        pressed_at_ = event.at;
        press(EditorKey::pick);
    }
}

void PuzzleRoom::update() {
    ++ticks_;
    machine_.update(*this);
}

}  // namespace screens
