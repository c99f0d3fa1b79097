#include <fsm/fsm.hpp>

enum class State { shut, open };

constexpr fsm::Chart<State, int, fsm::Queue<>> gate_chart{"gate"};

int main() {
    int gate = 0;
    fsm::Machine<gate_chart> machine;
    machine.start(gate);
    machine.switch_to(gate, State::open);
}
