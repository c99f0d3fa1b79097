#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include <fsm/crowd.hpp>
#include <fsm/runtime.hpp>

namespace fsm {

/// A crowd on a run-time chart. In each leaf, one guard after another is asked of all the members that no row
/// has taken yet, and then the update runs over those that are left.
template <class Chart>
class RuntimeCrowd : public BasicCrowd<RuntimeMachine<Chart>, detail::Loaded<Chart>> {
    using Member = RuntimeMachine<Chart>;
    using Program = detail::Loaded<Chart>;
    using Base = BasicCrowd<Member, Program>;
    using typename Base::Features;
    using typename Base::Seat;
    using typename Base::Verdicts;

    static_assert(Features::crowds, "fsm: a crowd on a run-time chart needs fsm::Crowds in the chart's type");

public:
    explicit RuntimeCrowd(std::shared_ptr<const Chart> chart) : Base{Program{std::move(chart)}} {}

    [[nodiscard]] const std::shared_ptr<const Chart>& definition() const { return this->program_.shared; }

    /// Updates each member once. With `Durations`, it takes the length of its step too.
    void update(auto&& actors, auto... step) {
        this->update_lists(actors, [&](int list, Member* members, std::size_t first,
                                       std::span<const Seat> seats, Verdicts& verdicts) {
            if constexpr (sizeof...(step) == 0 && !Features::regions && !Features::durations) {
                if (list != this->others() && this->program_.is_plain(list)) {
                    LeafPass pass{*this, list, members, verdicts};
                    pass.gather(actors, first, seats);
                    return pass.run();
                }
            }
            this->update_singly(actors, list, members, first, seats, verdicts, step...);
        });
    }

    /// Reloads each member, and gives that chart to those that join later.
    void reload(auto&& actors, std::shared_ptr<const Chart> next) {
        this->change_chart(Program{std::move(next)}, actors, [&](Member& member, std::size_t index) {
            if (member.running()) {
                member.reload(Base::actor_in(actors, index), definition());
            } else {
                member = this->blank();
            }
        });
    }

private:
    using Actor = typename Chart::Actor;
    using Batch = detail::Batch<Actor, typename Chart::Self>;
    using Poll = detail::Poll<Actor, typename Chart::Self>;

    /// Updates the members of one block that are in one plain leaf. Nothing is written to a member until it
    /// takes a row or runs its update, so one that a callback moves before then still gets its whole tick.
    class LeafPass {
    public:
        LeafPass(const RuntimeCrowd& crowd, int leaf, Member* members, Verdicts& verdicts)
            : crowd_{crowd}, leaf_{leaf}, members_{members}, verdicts_{verdicts} {}

        void gather(auto& actors, std::size_t first, std::span<const Seat> listed) {
            auto* end = seats_.data();
            const Chart* const chart = crowd_.definition().get();
            const auto idle = batch_.idle;
            for (const Seat seat : listed) {
                Member& member = members_[seat];
                if (member.status_ == idle && member.definition().get() == chart) [[likely]] {
                    *end++ = {&member, &Base::actor_in(actors, first + seat)};
                } else {
                    if (member.running()) update_singly(member, Base::actor_in(actors, first + seat));
                    *verdicts_.moved++ = seat;
                }
            }
            batch_.end = end;
        }

        void run() {
            const auto& table = crowd_.program_.table(leaf_);
            const Poll* poll = table.polls.data();
            for (const auto loop : table.guard_loops) {
                if (loop != nullptr) {
                    sift(poll, [&] { loop(batch_, poll->stored); });
                } else if (poll->asks == detail::Asked::timer &&
                           detail::has_fixed_ticks(crowd_.program_.chart().row(poll->row))) {
                    sift(poll, [&] { sift_by_timer(*poll); });
                } else {
                    break;
                }
                ++poll;
            }
            if (poll != &table.polls.back() || Features::bindings) {
                for (const auto& seat : seats()) tick_from(seat, poll, false);
            } else {
                update_all(table.update_loop != nullptr ? table.update_loop
                                                        : Batch::template update<Batch::do_nothing>,
                           table.code.update.stored.get());
            }
            // One that its update has moved is found in the next pass.
            Seat* stayed = verdicts_.stayed;
            for (const auto& seat : seats()) *stayed++ = number_of(seat);
            verdicts_.stayed = stayed;
        }

    private:
        using BatchSeat = typename Batch::Seat;

        [[nodiscard]] std::span<const BatchSeat> seats() const { return {seats_.data(), batch_.end}; }
        [[nodiscard]] static Member& member_in(const BatchSeat& seat) {
            return static_cast<Member&>(*seat.self);
        }
        [[nodiscard]] Seat number_of(const BatchSeat& seat) const {
            return static_cast<Seat>(&member_in(seat) - members_);
        }

        FSM_NO_INLINE static void update_singly(Member& member, Actor& actor) { member.update(actor); }

        /// The rest of a tick, from a poll whose test holds or has yet to be made.
        void tick_from(const BatchSeat& seat, const Poll* poll, bool holds) const {
            Member& member = member_in(seat);
            Actor& actor = *seat.actor;
            if (member.status_ != batch_.idle || !crowd_.shares_the_chart(member)) [[unlikely]]
                return update_singly(member, actor);
            member.run_tick(actor, [&]() FSM_INLINE { return member.tick_from(actor, leaf_, poll, holds); });
        }

        void sift(const Poll* poll, auto&& loop) {
            batch_.next = batch_.kept = seats_.data();
            for (loop(); batch_.next != batch_.end; loop()) {
                const BatchSeat seat = *batch_.next++;
                tick_from(seat, poll, true);
                *verdicts_.moved++ = number_of(seat);
            }
            batch_.end = batch_.kept;
        }

        void sift_by_timer(const Poll& poll) {
            const int source = poll.source;
            const detail::Amount last_quiet = poll.fixed_ticks - 1;
            if (source == leaf_) {
                batch_.sift_by([=](BatchSeat seat) { return member_in(seat).leaf_ticks() < last_quiet; });
            } else {
                batch_.sift_by([=](BatchSeat seat) { return member_in(seat).ticks_of(source) < last_quiet; });
            }
        }

        void update_all(typename Batch::Loop loop, const void* stored) {
            batch_.next = seats_.data();
            for (loop(batch_, stored); batch_.next != batch_.end; loop(batch_, stored)) {
                const BatchSeat seat = *batch_.next++;
                Member& member = member_in(seat);
                if (member.status_.in_call()) {
                    member.run_tick(*seat.actor, [] { return detail::Tick::more_waits; });
                } else {
                    update_singly(member, *seat.actor);
                }
            }
        }

        const RuntimeCrowd& crowd_;
        int leaf_;
        Member* members_;
        Verdicts& verdicts_;
        Batch batch_{nullptr, nullptr, nullptr, {leaf_, detail::Phase::idle}};
        std::array<BatchSeat, detail::block_size> seats_;
    };
};

}  // namespace fsm
