#include <fsm/runtime_crowd.hpp>

#include "tests/bench/garrison.hpp"

namespace garrison {
namespace {

using Chart = fsm::RuntimeChart<fsm::StateId, Soldier, fsm::Events<Alarm, Wound>, fsm::Crowds>;

std::shared_ptr<const Chart> build_chart() {
    Chart::Vocabulary words;
    words.guard<is_tired>("is_tired").guard<is_fresh>("is_fresh").guard<in_reach>("in_reach");
    words.guard<foe_stands>("foe_stands").guard<is_grave, Wound>("is_grave");
    words.action<step>("step").action<drink>("drink").action<aim, Alarm>("aim").action<charge>("charge");
    words.action<draw_sword>("draw_sword").action<put_away>("put_away");
    words.action<pant>("pant").action<hit>("hit").action<mend>("mend");
    words.quantity("look_ticks", [](const Soldier& one) { return look_ticks(one); });

    fsm::Description soldier{.name = "soldier"};
    soldier.states = {
        {.name = "duty", .children = {"patrol", "post"}},
        {.name = "patrol", .children = {"march", "look"}},
        {.name = "march", .update = "step"},
        {.name = "look"},
        {.name = "post"},
        {.name = "fight", .children = {"close_in", "melee"}, .enter = "draw_sword", .exit = "put_away"},
        {.name = "close_in", .update = "charge"},
        {.name = "melee", .children = {"wind_up", "strike", "recover"}, .update = "pant"},
        {.name = "wind_up"},
        {.name = "strike", .enter = "hit"},
        {.name = "recover"},
        {.name = "down", .exit = "mend"},
    };
    soldier.rows = {
        {.from = {"march"}, .to = "look", .after = march_ticks},
        {.from = {"look"}, .to = "march", .after = "look_ticks"},
        {.from = {"patrol"}, .to = "post", .when = "is_tired"},
        {.from = {"post"}, .every = drink_ticks, .action = "drink"},
        {.from = {"post"}, .to = "patrol", .when = "is_fresh"},
        {.from = {"duty"}, .to = "fight", .on = "Alarm", .action = "aim"},
        {.from = {"close_in"}, .to = "melee", .when = "in_reach"},
        {.from = {"wind_up"}, .to = "strike", .after = wind_up_ticks},
        {.from = {"strike"}, .to = "recover", .after = strike_ticks},
        {.from = {"recover"}, .to = "wind_up", .after = recover_ticks, .when = "foe_stands and not is_tired"},
        {.from = {"recover"}, .to = "duty", .after = recover_ticks},
        {.from = {"fight"}, .to = "down", .on = "Wound", .when = "is_grave"},
        {.from = {"down"}, .to = "duty", .after = down_ticks},
    };
    return Chart::build(soldier, words).chart;
}

}  // namespace

std::unique_ptr<Garrison> with_runtime_machines(std::size_t count) {
    using Machine = fsm::RuntimeMachine<Chart>;
    return std::make_unique<OneByOne<Machine>>(count, Machine{build_chart()});
}

std::unique_ptr<Garrison> with_a_runtime_crowd(std::size_t count) {
    using Crowd = fsm::RuntimeCrowd<Chart>;
    return std::make_unique<ByState<Crowd>>(count, Crowd{build_chart()});
}

}  // namespace garrison
