#pragma once

#include <cstdint>
#include <string_view>

#include <fsm/names.hpp>

namespace fsm {

/// Stands for all the events that a run-time chart names in its description. List it among the chart's
/// `Events`, or else one type that derives from it and adds data. The same value suits every chart.
class NamedEvent {
public:
    constexpr NamedEvent(std::string_view name) : hash_{detail::hash_of(name)} {}
    constexpr NamedEvent(const char* name) : NamedEvent{std::string_view{name}} {}

    friend constexpr bool operator==(NamedEvent, NamedEvent) = default;

private:
    std::uint64_t hash_;
};

/// An event of any type, while it is being delivered.
struct AnyEvent {
    int number = none;  ///< In the chart's listing.
    std::string_view name;
    const void* type = nullptr;
    const void* data = nullptr;

    /// Null if it is of another type.
    template <class Event>
    [[nodiscard]] const Event* as() const {
        return type == &detail::type_key<Event> ? static_cast<const Event*>(data) : nullptr;
    }
};

namespace detail {

inline constexpr AnyEvent no_event{};

}  // namespace detail
}  // namespace fsm
