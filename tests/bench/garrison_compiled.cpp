#include <fsm/crowd.hpp>

#include "tests/bench/garrison.hpp"

namespace garrison {
namespace {

constexpr auto soldier_chart = [] {
    using enum State;
    fsm::Chart<State, Soldier, fsm::Events<Alarm, Wound>> chart{"soldier"};
    chart.state(duty).children(patrol, post);
    chart.state(patrol).children(march, look);
    chart.state(march).update<step>();
    chart.state(fight).children(close_in, melee).enter<draw_sword>().exit<put_away>();
    chart.state(close_in).update<charge>();
    chart.state(melee).children(wind_up, strike, recover).update<pant>();
    chart.state(strike).enter<hit>();
    chart.state(down).exit<mend>();

    chart.from(march).to(look).after(march_ticks);
    chart.from(look).to(march).after<look_ticks>();
    chart.from(patrol).to(post).when<is_tired>();
    chart.from(post).every(drink_ticks).action<drink>();
    chart.from(post).to(patrol).when<is_fresh>();
    chart.from(duty).to(fight).on<Alarm>().action<aim>();
    chart.from(close_in).to(melee).when<in_reach>();
    chart.from(wind_up).to(strike).after(wind_up_ticks);
    chart.from(strike).to(recover).after(strike_ticks);
    chart.from(recover).to(wind_up).after(recover_ticks).when<foe_stands>().unless<is_tired>();
    chart.from(recover).to(duty).after(recover_ticks);
    chart.from(fight).to(down).on<Wound>().when<is_grave>();
    chart.from(down).to(duty).after(down_ticks);
    return chart;
}();

}  // namespace

std::unique_ptr<Garrison> with_machines(std::size_t count) {
    using Machine = fsm::Machine<soldier_chart>;
    return std::make_unique<OneByOne<Machine>>(count, Machine{});
}

std::unique_ptr<Garrison> with_a_crowd(std::size_t count) {
    using Crowd = fsm::Crowd<soldier_chart>;
    return std::make_unique<ByState<Crowd>>(count, Crowd{});
}

}  // namespace garrison
