#pragma once

#include <cstddef>

// All that differs between compilers. The branch for MSVC follows its documentation, and is untried.

#if defined(_MSC_VER) && !defined(__clang__)
#define FSM_SIGNATURE __FUNCSIG__
#define FSM_INLINE
#define FSM_NO_INLINE __declspec(noinline)
#define FSM_COLD
#else
#define FSM_SIGNATURE __PRETTY_FUNCTION__
#define FSM_INLINE __attribute__((always_inline))
#define FSM_NO_INLINE __attribute__((noinline))
#define FSM_COLD __attribute__((cold))  // Seldom run, so it is compiled quickly and small.
#endif

#if defined(_MSC_VER)
#define FSM_NO_BYTES_IF_EMPTY [[msvc::no_unique_address]]
#else
#define FSM_NO_BYTES_IF_EMPTY [[no_unique_address]]
#endif

namespace fsm::detail {

/// GCC 12 destroys twice what a lambda captures by value, if the lambda is written inside a `co_await`.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 13
inline constexpr bool destroys_awaited_captures_twice = true;
#else
inline constexpr bool destroys_awaited_captures_twice = false;
#endif

/// How many letters of a string in a template argument an error message shows.
#if defined(__clang__)
inline constexpr std::size_t longest_printed_text = 32;
#else
inline constexpr std::size_t longest_printed_text = 256;
#endif

/// So that equal values are saved as equal bytes, where the compiler can see to it.
template <class Value>
void clear_padding([[maybe_unused]] Value& value) {
#if defined(__GNUC__) && !defined(__clang__)
    __builtin_clear_padding(&value);
#endif
}

}  // namespace fsm::detail
