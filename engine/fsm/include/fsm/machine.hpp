#pragma once

#include <chrono>
#include <memory_resource>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fsm/detail/adapt.hpp>
#include <fsm/detail/saver.hpp>
#include <fsm/detail/teardown.hpp>
#include <fsm/detail/unrolled.hpp>

namespace fsm {

template <class Member, class Program>
class BasicCrowd;
template <const auto& Definition>
class Crowd;
template <class Chart>
class RuntimeCrowd;

/// One actor's progress through a chart: the calls that `Machine` and `RuntimeMachine` share, beside those of
/// `Self`. It holds no pointer to the actor, which each call is given.
template <class Engine, class Features>
class BasicMachine : public detail::WithTeardown<detail::Saver<Engine>, Features> {
    using Base = detail::WithTeardown<detail::Saver<Engine>, Features>;

protected:
    using Base::chart;
    using Base::status_;
    using Base::tree;
    using typename Base::States;

    // They let a tick pass in a state that they already know.
    template <class, class>
    friend class BasicCrowd;
    template <const auto&>
    friend class Crowd;
    template <class>
    friend class RuntimeCrowd;

    /// Frames refer to their machine, so one with coroutines stays where it is.
    static constexpr bool movable = !Features::coroutines;
    static constexpr bool copyable = movable && std::is_copy_constructible_v<Base>;

public:
    using State = typename Base::Chart::State;
    using Actor = typename Base::Actor;
    using Self = typename Base::Self;

    /// Enters the first state. After `shutdown` it starts afresh, with no history.
    void start(Actor& actor) {
        if (may_start_in(tree().initial)) this->run_call(actor, [&] { this->begin(actor); });
    }

    /// Enters that state instead. With regions, it takes a state for each region that should not start at its
    /// first.
    void start(Actor& actor, auto state, auto... more) {
        States wanted;
        for (const int number : {number_of(state), number_of(more)...}) wanted |= tree().lineage(number);
        const States states = tree().configuration(wanted);
        if (!(wanted - states).empty())
            detail::fail(this->named("start was given states that cannot be active at once"));
        start_in(actor, states);
    }

    /// Lets one tick pass: takes the rows that are open, and runs the updates of the states that stay.
    FSM_INLINE void update(Actor& actor) {
        static_assert(!Features::durations, "fsm: with fsm::Durations, update takes the length of its step");
        this->run_tick(actor, [&]() FSM_INLINE { return this->tick(actor); });
    }

    /// The same, for a chart with `Durations`.
    template <class Count, class Unit>
    void update(Actor& actor, std::chrono::duration<Count, Unit> step) {
        static_assert(Features::durations, "fsm: this needs fsm::Durations in the chart's type");
        const double length = std::chrono::duration<double>{step}.count();
        const bool in_range = length >= 0 && length <= std::chrono::duration<double>{max_duration}.count();
        if (!in_range) detail::fail(this->named("a step must be from zero to ten years long"));
        this->run(actor, [&] { this->pass_step(actor, to_duration(step), [&] { this->settle(actor); }); });
    }

    void update(Actor& /*actor*/, auto step) {
        static_assert(
            sizeof(step) == 0,
            "fsm: a step is a std::chrono duration, such as std::chrono::duration<float>{seconds}, and "
            "needs fsm::Durations in the chart's type");
    }

    /// Runs the `physics_update` of the states that are now active. Call it after `update`.
    void physics_update(Actor& actor) {
        this->run(actor, [&] { this->run_physics(actor); });
    }

    /// Takes the row that is marked `on_request` and leads there; having none is an error.
    /// True if it was taken now, and not declined or left to wait for a running callback.
    bool switch_to(Actor& actor, auto target, Reenter reenter = Reenter::no) {
        return this->accept(actor, this->request_for(target, reenter));
    }

    /// True if a row took the event now. One that no row wants and no state defers is dropped.
    template <class Event>
    bool send(Actor& actor, Event event) {
        if constexpr (Features::template event_number<Event>() >= 0)
            return this->accept(actor, std::move(event));
        return false;
    }

    /// Runs the exits, innermost first, and stops the machine. Its destructor runs none.
    void shutdown(Actor& actor) { this->accept(actor, detail::Shutdown{}); }

    /// Adds `callback(actor)` or `callback(actor, self)` to this machine alone, after those already there.
    template <class Callback>
    CallbackId bind(auto state, Slot slot, Callback callback) {
        static_assert(Features::bindings, "fsm: bind needs fsm::Bindings in the chart's type");
        return this->bindings_.add(
            Base::binding_key(number_of(state), slot),
            [bound = std::move(callback)](Actor& actor, Self& self, const AnyEvent& event) mutable {
                detail::call_as<void, detail::EventOfEnter<Callback&, Actor, Self>>(bound, actor, self,
                                                                                    &event);
            });
    }

    void unbind(CallbackId id) { this->bindings_.remove(id); }

    /// Has `observer(actor, transition)` called in each transition of this machine, just before the enters.
    template <class Observer>
    CallbackId observe(Observer observer) {
        static_assert(Features::observers, "fsm: observe needs fsm::Observers in the chart's type");
        return this->observers_.add(0, std::move(observer));
    }

    void unobserve(CallbackId id) { this->observers_.remove(id); }

    /// The last transitions that observers heard of, or would have. A reload empties it.
    [[nodiscard]] const Journal& journal() const requires(Features::observers) { return this->journal_; }

    /// Whether that state is active, as a leaf or as a parent.
    [[nodiscard]] bool is_in(auto state) const {
        const int number = Base::Numbering::number(state);
        return this->running() && number != none && this->active().has(number);
    }

    [[nodiscard]] bool has_tag(auto tag) const { return this->running() && this->view().has_tag(tag); }

    // A copy that is made inside a callback is not itself inside one, and has nothing waiting.

    BasicMachine(const BasicMachine& other) requires copyable : Base{other} { rest_if_busy(); }

    BasicMachine(BasicMachine&& other) noexcept(std::is_nothrow_move_constructible_v<Base>) requires movable
        : Base{std::move(other)} {
        rest_if_busy();
    }

    BasicMachine& operator=(const BasicMachine& other) requires(copyable&& std::is_copy_assignable_v<Base>) {
        return assign(other);
    }

    // NOLINTNEXTLINE(performance-noexcept-move-constructor): it refuses to run inside a callback.
    BasicMachine& operator=(BasicMachine&& other) requires movable { return assign(std::move(other)); }

    ~BasicMachine() = default;

protected:
    template <class Program>
    BasicMachine(Program program, std::pmr::memory_resource* frames) : Base{std::move(program)} {
        if constexpr (Features::coroutines) this->frames_ = frames;
    }

    void start_in(Actor& actor, const States& states) {
        if (may_start_in(states)) this->run_call(actor, [&] { this->begin(actor, states); });
    }

    bool may_start_in(const States& states) {
        if (this->running()) detail::fail(this->named("start was called on a running machine"));
        if (const States barred = states & this->barred(); !barred.empty()) {
            this->give_up(
                std::string{"start would enter the barred state "}.append(chart().path(barred.lowest())));
            return false;
        }
        return true;
    }

private:
    using Self::raise;  // From outside, nothing would deliver it: use `send`.

    [[nodiscard]] int number_of(auto state) const {
        const int number = Base::Numbering::number(state);
        if (number == none || number >= chart().state_count()) {
            detail::fail(
                this->named("the chart has no state ").append(std::to_string(static_cast<long long>(state))));
        }
        return number;
    }

    void rest_if_busy() {
        if (status_.in_call()) this->come_to_rest();
    }

    template <class Other>
    BasicMachine& assign(Other&& other) {
        if (this == &other) return *this;
        this->refuse_from_callback("a callback may not replace its own machine");
        Base::operator=(std::forward<Other>(other));
        rest_if_busy();
        return *this;
    }
};

/// The machine of a compiled chart.
template <const auto& Definition>
class Machine
    : public BasicMachine<detail::EngineFor<Definition>, typename detail::Compiled<Definition>::Features> {
    using Base = BasicMachine<detail::EngineFor<Definition>, typename detail::Compiled<Definition>::Features>;
    using Program = detail::Compiled<Definition>;

public:
    Machine() : Machine{nullptr} {
        static_assert(!Program::Features::coroutines,
                      "fsm: a machine with coroutines is constructed from a FramePool");
    }

    explicit Machine(std::pmr::memory_resource& frames) : Machine{&frames} {}

    /// Whether an active state has the tag.
    template <class Tag>
    [[nodiscard]] bool has_tag(Tag tag) const {
        static_assert(could_have<Tag>(),
                      "fsm: this tag is not of the enum that the chart takes its tags from");
        return Base::has_tag(tag);
    }

private:
    explicit Machine(std::pmr::memory_resource* frames) : Base{Program{}, frames} {
        detail::refuse_any<Program::written, Program::flaw>();
    }

    template <class Tag>
    static constexpr bool could_have() {
        if constexpr (std::is_enum_v<Tag>) {
            for (int tag = 0; tag < std::ssize(Program::tag_names); ++tag) {
                const std::string_view name = detail::at(Program::tag_names, tag);
                if (!name.empty() && name == name_of(static_cast<Tag>(tag))) return true;
            }
            return Program::tag_names.empty();
        }
        return true;
    }
};

}  // namespace fsm
