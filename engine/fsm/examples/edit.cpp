#include <iostream>

#include <fsm/runtime.hpp>

struct Orc {
    int distance = 5;
    bool hurt = false;
};

using Chart = fsm::RuntimeChart<fsm::StateId, Orc>;

int main() {
    Chart::Vocabulary words;
    words.guard("is_near", [](const Orc& orc) { return orc.distance < 3; });
    words.guard("is_hurt", [](const Orc& orc) { return orc.hurt; });
    words.action("walk", [](Orc& orc) { --orc.distance; });
    words.action("back_off", [](Orc& orc) { ++orc.distance; });
    const fsm::Description description{
        .name = "orc",
        .states = {{.name = "approach", .update = "walk"}, {.name = "attack"}},
        .rows = {{.from = {"approach"}, .to = "attack", .when = "is_near and not is_hurt"}},
    };

    Orc orc;
    fsm::RuntimeMachine machine{Chart::build(description, words).chart};
    machine.start(orc);

    const fsm::Edited scared = machine.edit(fsm::SetAction{.state = "approach", .update = "back_off"});
    if (!scared) std::cout << scared.mistake.message;
    machine.update(orc);
    if (!machine.edit(scared.undo)) return 1;

    std::cout << orc.distance << '\n';
    std::cout << machine.edit(fsm::SetTarget{.row = 0, .to = "sleep"}).mistake.message << '\n';
    for (int tick = 0; tick < 5; ++tick) machine.update(orc);
    std::cout << machine.view().state_name() << '\n';
}
