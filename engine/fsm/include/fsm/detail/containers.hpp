#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

// Containers that allocate nothing while a machine runs, and members that take no bytes when unused.

namespace fsm::detail {

/// Takes the place of an unused member. Each has its own number, so that all can share one address.
template <int Number>
struct Absent {};

template <bool Wanted, class Member, int Number>
using MemberIf = std::conditional_t<Wanted, Member, Absent<Number>>;

/// As many items as a chart needs. A run-time chart gives `std::dynamic_extent`, and the count later.
template <class Item, std::size_t Count, int Number>
using Slots = std::conditional_t<Count == std::dynamic_extent, std::vector<Item>,
                                 MemberIf<(Count > 0), std::array<Item, Count>, Number>>;

/// States and rows are numbered with `int`.
constexpr auto& at(auto&& items, int number) { return items[static_cast<std::size_t>(number)]; }

/// As much of `std::vector` as a chart needs, for constants.
template <class Item, std::size_t Capacity>
struct FixedList {
    std::array<Item, Capacity> items{};
    std::size_t count = 0;

    constexpr FixedList() = default;
    constexpr explicit FixedList(std::size_t size) : count{size} {}

    constexpr void push_back(const Item& item) { items[count++] = item; }

    [[nodiscard]] constexpr Item& operator[](std::size_t place) { return items[place]; }
    [[nodiscard]] constexpr const Item& operator[](std::size_t place) const { return items[place]; }
    [[nodiscard]] constexpr std::size_t size() const { return count; }
    [[nodiscard]] constexpr bool empty() const { return count == 0; }
    [[nodiscard]] constexpr const Item* begin() const { return items.data(); }
    [[nodiscard]] constexpr const Item* end() const { return items.data() + count; }
};

/// First in, first out.
template <class Item, std::size_t Capacity>
class Ring {
public:
    void push(Item item) { (*this)[size_++] = std::move(item); }

    void insert(std::size_t place, Item item) {
        for (std::size_t later = size_++; later > place; --later)
            (*this)[later] = std::move((*this)[later - 1]);
        (*this)[place] = std::move(item);
    }

    /// Takes out the oldest, or a later one.
    Item take(std::size_t place = 0) {
        Item item = std::move((*this)[place]);
        for (; place > 0; --place) (*this)[place] = std::move((*this)[place - 1]);
        first_ = static_cast<std::uint8_t>((first_ + 1U) % Capacity);
        --size_;
        return item;
    }

    void clear() { size_ = 0; }

    [[nodiscard]] Item& operator[](std::size_t place) { return items_[(first_ + place) % Capacity]; }
    [[nodiscard]] const Item& operator[](std::size_t place) const {
        return items_[(first_ + place) % Capacity];
    }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

private:
    std::uint8_t first_ = 0;
    std::uint8_t size_ = 0;
    std::array<Item, Capacity> items_{};
};

}  // namespace fsm::detail
