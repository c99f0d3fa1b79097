#pragma once

#include <cstddef>
#include <cstdint>

namespace fsm::detail {

/// A crowd member's number within its block.
using Seat = std::uint16_t;

/// Members of a crowd that are in one leaf. A run-time chart's guard or update has a loop over them with its
/// own code inlined, so the indirect call is paid once for them all. A loop stops at a member that needs more
/// than it can do. The crowd sees to that one, and calls the loop again.
template <class Actor, class Self>
struct Batch {
    using Loop = void (*)(Batch&, const void* stored);

    Actor* const* actors;  ///< By seat.
    std::byte* selves;     ///< The first seat's. The others follow, `stride` bytes apart.
    std::size_t stride;
    typename Self::Status idle;  ///< The status of a member that is still in the leaf.
    const bool* is_disturbed;    ///< A callback may have changed another member.
    const Seat* next = nullptr;
    const Seat* end = nullptr;
    Seat* kept = nullptr;  ///< Where a sift writes.

    /// Keeps each seat for which `is_closed` holds.
    void sift_by(auto is_closed) {
        const Seat* from = next;
        Seat* to = kept;
        for (const Seat* const last = end; from != last; ++from) {
            const Seat seat = *from;
            if (!is_closed(seat)) [[unlikely]]
                break;
            *to++ = seat;
        }
        next = from;
        kept = to;
    }

    /// Keeps the members whose guard fails.
    template <auto Guard, bool Negated>
    static void sift(Batch& batch, const void* stored) {
        batch.sift_by([all = batch, stored](Seat seat) {
            return Guard(*all.actors[seat], all.self(seat), nullptr, stored) == Negated;
        });
    }

    /// Counts each member's tick and runs its update. It stops at one that a callback may have moved, and at
    /// one that is still busy since its update asked for something.
    template <auto Update>
    static void update(Batch& batch, const void* stored) {
        Batch rest = batch;
        for (; rest.next != rest.end; ++rest.next) {
            const Seat seat = *rest.next;
            Self& self = rest.self(seat);
            if (*rest.is_disturbed || self.status_ != rest.idle) [[unlikely]]
                break;
            if constexpr (requires { self.clock_.ticks; }) ++self.clock_.ticks;
            self.status_.leave_idle();
            Update(*rest.actors[seat], self, nullptr, stored);
            if (!self.status_.try_to_rest()) [[unlikely]]
                break;
        }
        batch.next = rest.next;
    }

    static void do_nothing(Actor& /*actor*/, Self& /*self*/, const void* /*event*/, const void* /*stored*/) {}

    [[nodiscard]] Self& self(Seat seat) const { return *reinterpret_cast<Self*>(selves + seat * stride); }
};

}  // namespace fsm::detail
