#include <iostream>

#include <fsm/diagram.hpp>
#include <fsm/fsm.hpp>

enum class State { fight, stalk, rage, stunned, dead };

struct Boss {
    int health = 10;
};

struct Hit {
    int damage;
};

bool is_slain(const Boss& boss) { return boss.health <= 0; }
bool is_wounded(const Boss& boss) { return boss.health <= 5; }
void suffer(Boss& boss, const Hit& hit) { boss.health -= hit.damage; }

constexpr auto boss_chart = [] {
    using enum State;
    fsm::Chart<State, Boss, fsm::Events<Hit>> boss{"boss"};
    boss.state(fight).children(stalk, rage);
    boss.state(dead).final();

    boss.from_any().to(dead).when<is_slain>();
    boss.from(stalk).to(rage).when<is_wounded>();
    boss.from(fight).to(stunned).on<Hit>().action<suffer>();
    boss.from(stunned).to_history(fight).after(1);
    return boss;
}();

int main() {
    std::cout << fsm::to_mermaid(fsm::listing<boss_chart>);

    Boss boss;
    fsm::Machine<boss_chart> machine;
    machine.start(boss);
    for (const int damage : {6, 1, 3}) {
        machine.send(boss, Hit{damage});
        machine.update(boss);
        std::cout << machine.view().path() << '\n';  // fight/stalk, fight/rage, dead
        machine.update(boss);
    }
}
