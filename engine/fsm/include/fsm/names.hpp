#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fsm/detail/compiler.hpp>
#include <fsm/set.hpp>

// Names of enumerators, functions and types, cut from the signatures that compilers give templates.

namespace fsm {
namespace detail {

/// Takes a pair of brackets off the end, with all that is between them.
constexpr std::string_view without_last_brackets(std::string_view text, char open, char close) {
    for (int depth = 0; !text.empty() && (depth > 0 || text.back() == close); text.remove_suffix(1)) {
        if (text.back() == close) ++depth;
        if (text.back() == open) --depth;
    }
    return text;
}

/// MSVC ends a signature with "<ARGUMENT>(void)", and writes a function as "bool __cdecl f(int) const".
constexpr std::string_view up_to_msvc_name(std::string_view signature) {
    signature.remove_suffix(std::string_view{">(void)"}.size());
    while (signature.ends_with(' ')) signature.remove_suffix(1);
    const std::size_t last_bracket = signature.find_last_of(")<>:");
    const bool is_function =
        signature[last_bracket] == ')' && !signature.substr(last_bracket).starts_with(")0x");
    return is_function ? without_last_brackets(signature.substr(0, last_bracket + 1), '(', ')') : signature;
}

/// From "... [with T = game::Thing<int>]" takes "Thing". From a nameless value, "(State)7", takes nothing.
constexpr std::string_view last_identifier(std::string_view signature) {
    signature =
        signature.back() == ']' ? signature.substr(0, signature.size() - 1) : up_to_msvc_name(signature);
    signature = without_last_brackets(signature, '<', '>');
    const std::string_view name = signature.substr(signature.find_last_of(" :&)<") + 1);
    return name.empty() || (name.front() >= '0' && name.front() <= '9') ? std::string_view{} : name;
}

template <auto Value>
constexpr auto value_name() {
    return last_identifier(FSM_SIGNATURE);
}

template <class Type>
constexpr auto type_name() {
    return last_identifier(FSM_SIGNATURE);
}

/// Looks one value past the limit, so that an enum which is too long is noticed.
template <class Enum>
inline constexpr auto probed_names = []<int... Value>(std::integer_sequence<int, Value...>) {
    // Clang knows the enumerators of an enum in a class template only once a name has been looked up in it.
    [[maybe_unused]] constexpr bool looked_up = requires { Enum::any_name; };
    return std::array{value_name<static_cast<Enum>(Value)>()...};
}
(std::make_integer_sequence<int, max_enum_states + 1>{});

template <class Enum>
constexpr std::size_t count_names(bool stop_at_gap) {
    std::size_t count = 0;
    for (const std::string_view name : probed_names<Enum>) {
        if (name.empty() && stop_at_gap) break;
        if (!name.empty()) ++count;
    }
    return count;
}

/// FNV-1a, of letters or of bytes.
constexpr std::uint64_t hash_of(const auto& bytes) {
    std::uint64_t hash = 14'695'981'039'346'656'037U;
    for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 1'099'511'628'211U;
    return hash;
}

/// Its address tells one type from another, without RTTI.
template <class Type>
inline constexpr std::string_view type_key = type_name<Type>();

}  // namespace detail

/// The names of an `enum class`, in order.
template <class Enum>
inline constexpr auto names = [] {
    static_assert(std::is_enum_v<Enum> && !std::is_convertible_v<Enum, int>,
                  "fsm: this must be an enum class");
    constexpr std::size_t count = detail::count_names<Enum>(true);
    static_assert(count > 0 && count == detail::count_names<Enum>(false),
                  "fsm: the enumerators must run from 0 without a gap");
    static_assert(count <= max_enum_states, "fsm: an enum may have at most 64 enumerators");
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
