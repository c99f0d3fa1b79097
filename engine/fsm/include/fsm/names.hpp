#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

// Names of enumerators, functions and types, cut from the signatures that GCC and Clang give templates.

namespace fsm {

inline constexpr int max_states = 64;

namespace detail {

/// From "... [with T = game::Thing<int>]" takes "Thing". From a nameless value, "(State)7", takes nothing.
constexpr std::string_view last_identifier(std::string_view signature) {
    signature.remove_suffix(1);
    for (int open = 0; open > 0 || signature.ends_with('>'); signature.remove_suffix(1)) {
        if (signature.ends_with('>')) ++open;
        if (signature.ends_with('<')) --open;
    }
    const std::string_view name = signature.substr(signature.find_last_of(" :&)") + 1);
    return name.empty() || (name.front() >= '0' && name.front() <= '9') ? std::string_view{} : name;
}

template <auto Value>
constexpr auto value_name() {
    return last_identifier(__PRETTY_FUNCTION__);
}

template <class Type>
constexpr auto type_name() {
    return last_identifier(__PRETTY_FUNCTION__);
}

/// Looks one value past the limit, so that an enum which is too long is noticed.
template <class Enum>
inline constexpr auto probed_names = []<int... Value>(std::integer_sequence<int, Value...>) {
    return std::array{value_name<static_cast<Enum>(Value)>()...};
}
(std::make_integer_sequence<int, max_states + 1>{});

template <class Enum>
constexpr std::size_t count_names(bool stop_at_gap) {
    std::size_t count = 0;
    for (const std::string_view name : probed_names<Enum>) {
        if (name.empty() && stop_at_gap) break;
        if (!name.empty()) ++count;
    }
    return count;
}

}  // namespace detail

/// The names of an `enum class`, in order.
template <class Enum>
inline constexpr auto names = [] {
    static_assert(std::is_enum_v<Enum> && !std::is_convertible_v<Enum, int>,
                  "fsm: this must be an enum class");
    constexpr std::size_t count = detail::count_names<Enum>(true);
    static_assert(count > 0 && count == detail::count_names<Enum>(false),
                  "fsm: the enumerators must run from 0 without a gap");
    static_assert(count <= max_states, "fsm: an enum may have at most 64 enumerators");
    std::array<std::string_view, count> result;
    for (std::size_t value = 0; value < count; ++value) result[value] = detail::probed_names<Enum>[value];
    return result;
}();

/// Empty for a value that is no enumerator.
template <class Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return index < names<Enum>.size() ? names<Enum>[index] : std::string_view{};
}

}  // namespace fsm
