#pragma once

namespace fsm::detail {

/// Members of a crowd that are in one leaf. A run-time chart's guard or update has a loop over them with its
/// own code inlined, so the indirect call is paid once for them all. A loop stops at a member that needs more
/// than it can do. The crowd sees to that one, and calls the loop again.
template <class Actor, class Self>
struct Batch {
    struct Seat {
        Self* self;
        Actor* actor;
    };

    using Loop = void (*)(Batch&, const void* stored);

    Seat* next;
    Seat* end;
    Seat* kept;                  ///< Where the next member goes that is still in the leaf.
    typename Self::Status idle;  ///< The status of such a member, unless a callback has moved it.

    /// Keeps the members for which `is_closed(seat)` holds.
    void sift_by(auto is_closed) {
        Seat* from = next;
        Seat* to = kept;
        const auto wanted = idle;
        for (Seat* const last = end; from != last; ++from) {
            const Seat seat = *from;
            if (seat.self->status_ != wanted || !is_closed(seat)) [[unlikely]]
                break;
            *to++ = seat;
        }
        next = from;
        kept = to;
    }

    /// Keeps the members whose guard fails.
    template <auto Guard, bool Negated>
    static void sift(Batch& batch, const void* stored) {
        batch.sift_by(
            [stored](Seat seat) { return Guard(*seat.actor, *seat.self, nullptr, stored) == Negated; });
    }

    /// Counts each member's tick and runs its update. If that asks for something, it stops with the member
    /// busy.
    template <auto Update>
    static void update(Batch& batch, const void* stored) {
        Seat* from = batch.next;
        const auto wanted = batch.idle;
        auto busy = wanted;
        busy.leave_idle();
        for (Seat* const last = batch.end; from != last; ++from) {
            Self& self = *from->self;
            if (self.status_ != wanted) [[unlikely]]
                break;
            if constexpr (requires { self.clock_.ticks; }) ++self.clock_.ticks;
            self.status_ = busy;
            Update(*from->actor, self, nullptr, stored);
            if (self.status_ != busy) [[unlikely]]
                break;
            self.status_ = wanted;
        }
        batch.next = from;
    }

    static void do_nothing(Actor& /*actor*/, Self& /*self*/, const void* /*event*/, const void* /*stored*/) {}
};

}  // namespace fsm::detail
