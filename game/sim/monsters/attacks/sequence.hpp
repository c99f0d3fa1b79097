#pragma once

#include <cstdint>

#include <fsm/fsm.hpp>

// The one chart that every attack follows, whatever its verb and whoever makes it.
namespace sim {

class Performance;

enum class AttackStep : std::uint8_t { waiting, warning, blow, recovery, over };

namespace sequence {

void step_to_friend(Performance& made);
void end_step(Performance& made);
void warn(Performance& made);
void count_down(Performance& made);
void land(Performance& made);
void run(Performance& made);
void end_run(Performance& made);
bool is_in_view(const Performance& made);
bool is_stopped(const Performance& made);
bool has_blows_left(const Performance& made);
int wait_ticks(const Performance& made);
int give_up_ticks(const Performance& made);
int warning_ticks(const Performance& made);
int run_ticks(const Performance& made);
int recover_ticks(const Performance& made);

inline constexpr auto chart = [] {
    using enum AttackStep;
    fsm::Chart<AttackStep, Performance, fsm::Queue<4>> rows{"attack"};
    rows.state(waiting).enter<step_to_friend>().exit<end_step>().pass_through();
    rows.state(warning).enter<warn>().update<count_down>();
    rows.state(blow).enter<land>().update<run>().pass_through();
    rows.state(recovery).pass_through();
    rows.state(over).final();

    rows.from(waiting).to(warning).after<wait_ticks>().when<is_in_view>();
    rows.from(waiting).to(over).after<give_up_ticks>();
    rows.from(warning).to(blow).after<warning_ticks>();
    rows.from(blow).to(recovery).after<run_ticks>().action<end_run>();
    rows.from(blow).to(recovery).after(1).when<is_stopped>().action<end_run>();
    rows.from(recovery).to(warning).after<recover_ticks>().when<has_blows_left>().when<is_in_view>();
    rows.from(recovery).to(over).after<recover_ticks>();
    return rows;
}();

}  // namespace sequence
}  // namespace sim
