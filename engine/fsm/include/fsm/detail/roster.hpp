#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include <fsm/detail/batch.hpp>
#include <fsm/detail/containers.hpp>

namespace fsm::detail {

/// A crowd is run in blocks of neighbours, so that a block's members and actors stay in the cache while it is
/// gone through once for each state.
inline constexpr std::size_t block_size = 1024;

/// The members of one block, sorted into lists that lie end to end. A pass through the lists says of each
/// member whether it stays; those that do not are added to their new lists afterwards.
class Roster {
public:
    /// Where a pass writes. Those that stay can go over those that it has read.
    struct Verdicts {
        Seat* stayed;
        Seat* moved;
    };

    explicit Roster(int lists) : counts_(static_cast<std::size_t>(lists)), arrivals_(counts_.size()) {}

    /// Adds the next seat to the last list.
    void grow() {
        order_[size_] = static_cast<Seat>(size_);
        ++size_;
        ++counts_.back();
    }

    /// Calls `visit(list, seats)` for each list that has any.
    void each_list(auto&& visit) const {
        const Seat* first = order_.data();
        for (int list = 0; list < std::ssize(counts_); ++list) {
            const std::size_t count = at(counts_, list);
            if (count > 0) visit(list, std::span<const Seat>{first, count});
            first += count;
        }
    }

    /// `run(list, seats, verdicts)` is the pass, and `list_of(seat)` says where a member has moved to.
    void pass(auto&& run, auto&& list_of) {
        std::array<Seat, block_size> moved;
        Verdicts verdicts{order_.data(), moved.data()};
        each_list([&](int list, std::span<const Seat> seats) {
            const Seat* const first = verdicts.stayed;
            run(list, seats, verdicts);
            at(counts_, list) = static_cast<Seat>(verdicts.stayed - first);
        });
        add({moved.data(), verdicts.moved}, list_of);
    }

    /// Sorts all the seats afresh. Those of one list keep the order in which they are given.
    void refill(std::span<const Seat> seats, auto&& list_of) {
        std::ranges::fill(counts_, Seat{0});
        add(seats, list_of);
    }

private:
    /// Puts each at the end of its list.
    void add(std::span<const Seat> seats, auto&& list_of) {
        if (seats.empty()) return;
        std::array<Seat, block_size> lists;
        std::ranges::fill(arrivals_, Seat{0});
        for (std::size_t place = 0; place < seats.size(); ++place) {
            lists[place] = static_cast<Seat>(list_of(seats[place]));
            ++arrivals_[lists[place]];
        }
        // From the last list on, each moves up to make room. Then `arrivals_` says where its room begins.
        Seat* old_end = order_.data() + size_ - seats.size();
        Seat* new_end = order_.data() + size_;
        for (std::size_t list = counts_.size(); list-- > 0;) {
            Seat* const room = new_end - arrivals_[list];
            if (room != old_end) std::copy_backward(old_end - counts_[list], old_end, room);
            old_end -= counts_[list];
            new_end = room - counts_[list];
            counts_[list] = static_cast<Seat>(counts_[list] + arrivals_[list]);
            arrivals_[list] = static_cast<Seat>(room - order_.data());
        }
        for (std::size_t place = 0; place < seats.size(); ++place)
            order_[arrivals_[lists[place]]++] = seats[place];
    }

    std::array<Seat, block_size> order_{};
    std::size_t size_ = 0;
    std::vector<Seat> counts_;
    std::vector<Seat> arrivals_;
};

}  // namespace fsm::detail
