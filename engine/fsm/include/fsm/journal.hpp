#pragma once

#include <array>
#include <cstdint>

#include <fsm/listing.hpp>

namespace fsm {

/// A machine's last transitions. They are numbered from 0, and those from `first` to before `count` are kept.
class Journal {
public:
    static constexpr std::uint64_t capacity = 16;

    /// As in a `Transition`.
    struct Entry {
        std::uint8_t from = 0;
        std::uint8_t to = 0;
        std::int16_t row = none;
    };

    constexpr void add(int from, int to, int row) {
        entries_[count_++ % capacity] = {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to),
                                         static_cast<std::int16_t>(row)};
    }

    [[nodiscard]] constexpr std::uint64_t first() const { return count_ < capacity ? 0 : count_ - capacity; }
    [[nodiscard]] constexpr std::uint64_t count() const { return count_; }
    [[nodiscard]] constexpr Entry operator[](std::uint64_t number) const {
        return entries_[number % capacity];
    }

private:
    std::array<Entry, capacity> entries_{};
    std::uint64_t count_ = 0;
};

}  // namespace fsm
