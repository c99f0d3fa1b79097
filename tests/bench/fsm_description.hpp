#pragma once

#include <memory>
#include <string>

#include <fsm/runtime.hpp>

#include "tests/bench/fsm_chart.hpp"

// The workload's chart, from data.

namespace workload {

template <State Described>
fsm::StateDescription describe_state(auto& words) {
    const std::string name{fsm::name_of(Described)};
    words.template action<&enter<Described>>("enter_" + name);
    words.template action<&update<Described>>("update_" + name);
    words.template action<&leave<Described>>("leave_" + name);
    return {.name = name, .enter = "enter_" + name, .update = "update_" + name, .exit = "leave_" + name};
}

template <class Chart>
std::shared_ptr<const Chart> build_chart(bool in_a_parent) {
    typename Chart::Vocabulary words;
    words.template guard<slain>("slain");
    words.template guard<struck>("struck");
    words.template guard<notices>("notices");
    words.template guard<in_reach>("in_reach");
    words.template guard<left_behind>("left_behind");
    words.template guard<attack_over>("attack_over");
    words.template guard<recovered>("recovered");
    words.template guard<respawns>("respawns");

    using enum State;
    fsm::Description agent{.name = "agent"};
    agent.states = {describe_state<idle>(words), describe_state<chase>(words), describe_state<attack>(words),
                    describe_state<knockback>(words), describe_state<dead>(words)};
    agent.rows = {
        {.to = "dead", .when = "slain"},
        {.except = {"dead"}, .to = "knockback", .reenter = true, .when = "struck"},
        {.from = {"idle"}, .to = "chase", .when = "notices"},
        {.from = {"chase"}, .to = "attack", .when = "in_reach"},
        {.from = {"chase"}, .to = "idle", .when = "left_behind"},
        {.from = {"attack"}, .to = "idle", .when = "attack_over"},
        {.from = {"knockback"}, .to = "chase", .when = "recovered"},
        {.from = {"dead"}, .to = "idle", .when = "respawns"},
    };
    if (in_a_parent)
        agent.states.push_back({.name = "all", .children = {"idle", "chase", "attack", "knockback", "dead"}});
    return Chart::build(agent, words).chart;
}

}  // namespace workload
