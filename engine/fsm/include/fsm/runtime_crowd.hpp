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
        this->update_lists(actors, [&](int list, Member* members, auto actor_of, std::span<const Seat> seats,
                                       Verdicts& verdicts) {
            if constexpr (sizeof...(step) == 0 && !Features::regions && !Features::durations) {
                if (list != this->others() && !this->program_.table(list).counts_waits) {
                    if (this->program_.is_plain(list))
                        return LeafPass<true>{*this, list, members, verdicts}.run(actor_of, seats);
                    return LeafPass<false>{*this, list, members, verdicts}.run(actor_of, seats);
                }
            }
            this->update_singly(list, members, actor_of, seats, verdicts, step...);
        });
    }

    /// Reloads each member, and gives that chart to those that join later.
    void reload(auto&& actors, std::shared_ptr<const Chart> next) {
        this->change_chart(Program{std::move(next)}, actors, [&](Member& member, std::size_t index) {
            if (member.running()) {
                member.reload(Base::actors_from(actors, index)(0), definition());
            } else {
                member = this->blank();
            }
        });
    }

private:
    using Actor = typename Chart::Actor;
    using Batch = detail::Batch<Actor, typename Chart::Self>;
    using Loop = typename Batch::Loop;
    using Poll = detail::Poll<Actor, typename Chart::Self>;

    /// Updates the members of one block that are in one leaf. Nothing is written to a member until it
    /// takes a row or runs its update, so one that a callback moves before then still gets its whole tick.
    template <bool Plain>
    class LeafPass {
    public:
        LeafPass(RuntimeCrowd& crowd, int leaf, Member* members, Verdicts& verdicts)
            : crowd_{crowd}, leaf_{leaf}, members_{members}, verdicts_{verdicts} {}

        void run(auto actor_of, std::span<const Seat> listed) {
            const auto& table = crowd_.program_.table(leaf_);
            const Poll* poll = table.polls.data();
            crowd_.was_called_on_ = false;
            find_actors(actor_of, listed);
            for (const auto loop : table.guard_loops) {
                if (crowd_.was_called_on_ || (loop == nullptr && !counts_fixed_ticks(*poll))) break;
                sift(poll++, loop);
            }
            if (Plain && poll == &table.polls.back() && !Features::bindings) {
                update_all(poll, table.update_loop, table.code.update.stored.get());
            } else {
                for (const Seat* seat = verdicts_.stayed; seat != batch_.end; ++seat)
                    tick_from(*seat, poll, false);
            }
            verdicts_.stayed = batch_.kept;  // One that has moved since the sifts is found in the next pass.
        }

    private:
        [[nodiscard]] bool counts_fixed_ticks(const Poll& poll) const {
            return poll.asks == detail::Asked::timer &&
                   detail::has_fixed_ticks(crowd_.program_.chart().row(poll.row));
        }

        /// Keeps the members that are where they were listed.
        void find_actors(auto actor_of, std::span<const Seat> listed) {
            const auto is_there = [actor_of, members = members_, actors = actors_.data(), idle = batch_.idle,
                                   chart = crowd_.definition().get()](Seat seat) {
                if (members[seat].status_ != idle || members[seat].definition().get() != chart) return false;
                actors[seat] = &actor_of(seat);
                return true;
            };
            batch_.next = listed.data();
            batch_.end = listed.data() + listed.size();
            batch_.kept = verdicts_.stayed;
            for (batch_.sift_by(is_there); batch_.next != batch_.end; batch_.sift_by(is_there)) {
                const Seat seat = *batch_.next++;
                if (members_[seat].running()) Base::update_stray(members_[seat], actor_of(seat));
                *verdicts_.moved++ = seat;
            }
            batch_.end = batch_.kept;
        }

        /// The rest of a tick, from a poll whose test holds or has yet to be made.
        FSM_INLINE void tick_from(Seat seat, const Poll* poll, bool holds) const {
            Member& member = members_[seat];
            Actor& actor = *actors_[seat];
            if (member.status_ != batch_.idle || !crowd_.shares_the_chart(member)) [[unlikely]]
                return Base::update_stray(member, actor);
            member.run_tick(actor, [&]() FSM_INLINE {
                return member.template tick_from<Plain>(actor, leaf_, poll, holds);
            });
        }

        /// Each member whose row is open takes it before the next is asked, so all see what the others have
        /// taken. After a callback that may have moved another member, the rest go one by one.
        void sift(const Poll* poll, Loop loop) {
            batch_.next = batch_.kept = verdicts_.stayed;
            while (batch_.next != batch_.end) {
                const bool in_a_loop = !crowd_.was_called_on_;
                if (in_a_loop) loop != nullptr ? loop(batch_, poll->stored) : sift_by_timer(*poll);
                if (batch_.next == batch_.end) break;
                const Seat seat = *batch_.next++;
                tick_from(seat, poll, in_a_loop);
                *verdicts_.moved++ = seat;
            }
            batch_.end = batch_.kept;
        }

        void sift_by_timer(const Poll& poll) {
            const Member* const members = members_;
            const int source = poll.source;
            const detail::Amount last_quiet = detail::Amount{poll.fixed_ticks} - 1;
            if (source == leaf_) {
                batch_.sift_by([=](Seat seat) { return members[seat].leaf_ticks() < last_quiet; });
            } else {
                batch_.sift_by([=](Seat seat) { return members[seat].ticks_of(source) < last_quiet; });
            }
        }

        void update_all(const Poll* last, Loop loop, const void* stored) {
            if (loop == nullptr) loop = Batch::template update<Batch::do_nothing>;
            batch_.next = verdicts_.stayed;
            for (loop(batch_, stored); batch_.next != batch_.end; loop(batch_, stored)) {
                const Seat seat = *batch_.next++;
                Member& member = members_[seat];
                if (member.status_.in_call()) {
                    member.run_tick(*actors_[seat], [] { return detail::Tick::more_waits; });
                } else {
                    tick_from(seat, last, false);
                }
            }
        }

        RuntimeCrowd& crowd_;
        int leaf_;
        Member* members_;
        Verdicts& verdicts_;
        std::array<Actor*, detail::block_size> actors_;  ///< By seat.
        Batch batch_{actors_.data(),
                     reinterpret_cast<std::byte*>(static_cast<typename Chart::Self*>(members_)),
                     sizeof(Member),
                     {leaf_, detail::Phase::idle},
                     &crowd_.was_called_on_};
    };
};

}  // namespace fsm
