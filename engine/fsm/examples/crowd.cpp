#include <cstddef>
#include <iostream>
#include <vector>

#include <fsm/crowd.hpp>

enum class State { graze, flee };

struct Sheep {
    int grass = 0;
};

struct Bark {};

constexpr auto sheep_chart = [] {
    fsm::Chart<State, Sheep, fsm::Events<Bark>> chart;
    chart.state(State::graze).update([](Sheep& sheep) { ++sheep.grass; });
    chart.from(State::graze).to(State::flee).on<Bark>();
    chart.from(State::flee).to(State::graze).after(30);
    return chart;
}();

int main() {
    std::vector<Sheep> flock(10'000);
    fsm::Crowd<sheep_chart> minds;
    for (std::size_t index = 0; index < flock.size(); ++index) minds.join(index, flock[index]);

    minds[7].send(flock[7], Bark{});  // A member is a whole machine.
    minds.update(flock);              // All that graze, and then all that flee.

    std::cout << flock[6].grass << ' ' << flock[7].grass << ' ' << minds[7].view().state_name() << '\n';
}
