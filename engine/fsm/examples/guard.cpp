#include <iostream>

#include <fsm/fsm.hpp>

enum class State { patrol, chase };
bool is_near(const int& distance) { return distance < 3; }

constexpr auto guard_chart = [] {
    fsm::Chart<State, int> guard;  // The actor can be any type. Here it is a distance.
    guard.state(State::chase).enter([](int& distance) { std::cout << "Halt! " << distance << " m\n"; });
    guard.from(State::patrol).to(State::chase).when<is_near>();
    guard.from(State::chase).to(State::patrol).after(60).unless<is_near>();
    return guard;
}();

int main() {
    fsm::Machine<guard_chart> machine;
    int distance = 5;
    for (machine.start(distance); distance > 0; --distance) machine.update(distance);
}
