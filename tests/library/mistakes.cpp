#include <fsm/fsm.hpp>

// Valid as it stands. Each macro adds one mistake.

enum class State { idle, fight, jab };
enum class Other { idle, far = 5 };
struct Hit {};
struct Miss {};

using Chart = fsm::Chart<State, int, fsm::Events<Hit>, fsm::Coroutines>;

fsm::Task wait(int& /*actor*/, Chart::Self& /*self*/) { co_await fsm::next_tick(); }

constexpr auto boxer_chart = [] {
    Chart boxer;
    [[maybe_unused]] const auto parent = boxer.state(State::fight).children(State::jab);
    boxer.state(State::idle).coroutine<wait>();
    boxer.from(State::idle).to_history(State::fight).on<Hit>();
#if defined(STATE_OF_ANOTHER_ENUM)
    boxer.from(Other::idle).to(State::jab);
#elif defined(STATE_WITH_NO_ENUMERATOR)
    boxer.from(State::idle).to(State{3});
#elif defined(STATE_DESCRIBED_TWICE)
    boxer.state(State::idle);
#elif defined(ENUM_WITH_A_GAP)
    fsm::Chart<Other, int> gapped;
#elif defined(PARENT_AS_COROUTINE)
    parent.coroutine<wait>();
#elif defined(HISTORY_OF_A_LEAF)
    boxer.from(State::jab).to_history(State::idle);
#elif defined(ROW_TO_NOWHERE)
    boxer.from(State::jab).after(1);
#elif defined(UNLISTED_EVENT)
    boxer.from(State::jab).to(State::idle).on<Miss>();
#elif defined(GUARD_THAT_WRITES)
    boxer.from(State::jab).to(State::idle).when("tired", [](int& stamina) { return --stamina == 0; });
#endif
    return boxer;
}();

static_assert(fsm::listing<boxer_chart>.state_count() == 3);
