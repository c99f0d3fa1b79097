#pragma once

#include <span>
#include <utility>

#include <fsm/basic_crowd.hpp>

namespace fsm {

/// A crowd on a compiled chart.
template <const auto& Definition>
class Crowd : public BasicCrowd<Machine<Definition>, detail::Compiled<Definition>> {
    using Member = Machine<Definition>;
    using Program = detail::Compiled<Definition>;
    using Base = BasicCrowd<Member, Program>;
    using typename Base::Features;
    using typename Base::Seat;
    using typename Base::Verdicts;

public:
    Crowd() : Base{Program{}} {}

    /// Updates each member once. With `Durations`, it takes the length of its step too.
    void update(auto&& actors, auto... step) {
        this->update_lists(actors, [&](int list, Member* members, auto actor_of, std::span<const Seat> seats,
                                       Verdicts& verdicts) {
            if constexpr (sizeof...(step) == 0 && !Features::regions && !Features::durations) {
                if (update_leaf(list, members, actor_of, seats, verdicts,
                                std::make_integer_sequence<int, Program::Chart::state_count>{}))
                    return;
            }
            this->update_singly(list, members, actor_of, seats, verdicts, step...);
        });
    }

private:
    /// False if the list is no leaf's.
    template <int... State>
    static bool update_leaf(int list, Member* members, auto actor_of, std::span<const Seat> seats,
                            Verdicts& verdicts, std::integer_sequence<int, State...> /*states*/) {
        return ((list == State && update_in<State>(members, actor_of, seats, verdicts)) || ...);
    }

    /// One loop with the leaf's guards and update inlined.
    template <int Leaf>
    FSM_NO_INLINE static bool update_in(Member* members, auto actor_of, std::span<const Seat> seats,
                                        Verdicts& verdicts) {
        if constexpr (Program::outline.leaves.has(Leaf)) {
            constexpr typename Member::Status idle_there{Leaf, detail::Phase::idle};
            auto [stayed, moved] = verdicts;
            for (const Seat seat : seats) {
                Member& member = members[seat];
                if (member.status_ == idle_there) [[likely]] {
                    auto& actor = actor_of(seat);
                    member.run_tick(actor, [&member, &actor]() FSM_INLINE {
                        return member.template tick_in<Leaf, true>(actor);
                    });
                    if (member.status_ == idle_there) [[likely]] {
                        *stayed++ = seat;
                        continue;
                    }
                } else if (member.running()) {
                    Base::update_stray(member, actor_of(seat));
                }
                *moved++ = seat;
            }
            verdicts = {stayed, moved};
        }
        return Program::outline.leaves.has(Leaf);
    }
};

}  // namespace fsm
