#pragma once

#include <cstdint>
#include <optional>

#include <fsm/fsm.hpp>

#include "game/sim/dungeon/room.hpp"

namespace sim {

class Lesson;

enum class LessonState : std::uint8_t {
    walking,    ///< To the next pen.
    gathering,  ///< Its monsters are on their way.
    cutting,
    offering_cut,  ///< Everything stands still, in an opening.
    admiring,      ///< He has cut.
    throwing,
    trading,
    offering_trade,
    watching,   ///< He has traded, and the given attack is coming.
    finishing,  ///< He has the teacher's own attack to end it with.
    spoilt,     ///< A monster has fallen too early, so the pen is set up again.
    beaten,
    over,
};

namespace lesson {

bool enters_pen(const Lesson& lesson);
bool has_no_pens(const Lesson& lesson);
bool is_last_pen(const Lesson& lesson);
bool is_plain_room(const Lesson& lesson);
bool ready_to_cut(const Lesson& lesson);
bool ready_to_throw(const Lesson& lesson);
bool ready_to_trade(const Lesson& lesson);
bool opening_is_due(const Lesson& lesson);
bool presses_sever(const Lesson& lesson);
bool dodges(const Lesson& lesson);
bool has_cut(const Lesson& lesson);
bool has_traded(const Lesson& lesson);
bool has_thrown(const Lesson& lesson);
bool one_fell_early(const Lesson& lesson);
bool teacher_is_dead(const Lesson& lesson);
bool all_are_dead(const Lesson& lesson);
int pause_ticks(const Lesson& lesson);
int watch_ticks(const Lesson& lesson);

void begin_pen(Lesson& lesson);
void call_monsters(Lesson& lesson);
void meet_teacher(Lesson& lesson);
void empty_blade(Lesson& lesson);
void fill_blade(Lesson& lesson);
void set_up_trade(Lesson& lesson);
void keep_teacher_in_place(Lesson& lesson);
void calm_teacher(Lesson& lesson);
void ignore_other_keys(Lesson& lesson);
void use_a_retry(Lesson& lesson);
void give_up_retries(Lesson& lesson);
void pass_pen(Lesson& lesson);
void return_his_own_move(Lesson& lesson);

inline constexpr auto chart = [] {
    using enum LessonState;
    fsm::Chart<LessonState, Lesson> rows{"lesson"};
    rows.state(gathering).enter<call_monsters>().exit<meet_teacher>();
    rows.state(cutting).enter<empty_blade>();
    rows.state(offering_cut).enter<ignore_other_keys>().update<ignore_other_keys>();
    rows.state(admiring).enter<calm_teacher>();
    rows.state(throwing).enter<fill_blade>();
    rows.state(trading).enter<fill_blade>().update<set_up_trade>();
    rows.state(offering_trade).enter<ignore_other_keys>().update<ignore_other_keys>();
    rows.state(watching).update<keep_teacher_in_place>();
    rows.state(finishing).update<keep_teacher_in_place>();
    rows.state(spoilt).enter<calm_teacher>();
    rows.state(over).enter<return_his_own_move>().final();

    rows.from(walking).to(over).when<is_plain_room>();
    rows.from(walking).to(gathering).when<enters_pen>().action<begin_pen>();
    rows.from(gathering).to(cutting).when<ready_to_cut>();
    rows.from(gathering).to(throwing).when<ready_to_throw>();
    rows.from(gathering).to(trading).when<ready_to_trade>();

    // A teaching room with no pens only waits in its first opening.
    rows.from(walking).to(over).when<has_no_pens>().when<has_cut>();
    rows.from(walking).to(offering_cut).when<has_no_pens>().when<opening_is_due>();
    rows.from(offering_cut).to(over).when<has_no_pens>().when<presses_sever>();
    rows.from(offering_cut).to(over).when<has_no_pens>().when<dodges>();

    rows.from(cutting).to(admiring).when<has_cut>();
    rows.from(cutting).to(offering_cut).when<opening_is_due>();
    rows.from(offering_cut).to(cutting).when<presses_sever>();
    rows.from(offering_cut).to(cutting).when<dodges>().action<give_up_retries>();

    rows.from(throwing).to(beaten).when<all_are_dead>();
    rows.from(throwing).when<has_thrown>().action<fill_blade>();

    rows.from(trading).to(watching).when<has_traded>();
    rows.from(trading).to(offering_trade).when<opening_is_due>().action<fill_blade>();
    rows.from(offering_trade).to(trading).when<presses_sever>();
    rows.from(offering_trade).to(trading).when<dodges>().action<give_up_retries>();
    rows.from(watching).to(finishing).after<watch_ticks>();

    rows.from(cutting, trading).to(spoilt).when<one_fell_early>();
    rows.from(spoilt).to(gathering).after<pause_ticks>().action<use_a_retry>();
    rows.from(cutting, trading, watching, finishing).to(beaten).when<teacher_is_dead>();
    rows.from(admiring, beaten).to(over).after<pause_ticks>().when<is_last_pen>().action<pass_pen>();
    rows.from(admiring, beaten).to(walking).after<pause_ticks>().action<pass_pen>();
    return rows;
}();

}  // namespace lesson

/// Leads the hero through a room's pens, one at a time. It brings each pen's monsters, puts in his blade what
/// the pen needs, and stops time in an opening until he answers. A pen is also passed by killing its teacher.
class Lesson {
public:
    /// The room must outlive it.
    explicit Lesson(Room& its_room);

    std::size_t pens_passed = 0;
    ActorId teacher;   ///< The one monster of this pen that fights.
    Tally at_entry;    ///< As this pen began.
    int retries = 0;   ///< That this pen has left.
    int gathered = 0;  ///< How many monsters this pen began with.

    /// Call once a tick, after the keys are read.
    void update();

    [[nodiscard]] Room& room() { return room_; }
    [[nodiscard]] const Room& room() const { return room_; }
    [[nodiscard]] LessonState state() const { return machine_.current(); }
    [[nodiscard]] int ticks_in_state() const { return machine_.view().ticks; }
    /// The one that he is in, or on his way to. Null if there is none.
    [[nodiscard]] const Pen* pen() const;
    /// Whether he is still to pass a pen. Until then nothing can kill him, and the doors stay shut.
    [[nodiscard]] bool has_pens_left() const { return pen() != nullptr; }
    /// Whether everything stands still for it in this tick.
    [[nodiscard]] bool is_waiting() const {
        return state() == LessonState::offering_cut || state() == LessonState::offering_trade;
    }
    /// Whether it has waited long enough for a dash to end the wait. An earlier one is only a reflex.
    [[nodiscard]] bool allows_a_dodge() const;
    /// The attack that he cuts, throws and trades: the first of the first teacher's. None without pens.
    [[nodiscard]] std::optional<Move> move() const { return move_; }

    void hash_into(Hasher& hasher) const;

private:
    Room& room_;
    std::optional<Move> move_;
    fsm::Machine<lesson::chart> machine_;
};

}  // namespace sim
