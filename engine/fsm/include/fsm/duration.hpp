#pragma once

#include <chrono>
#include <cstdint>
#include <ratio>
#include <string>

namespace fsm {

/// How machines count time. A nanosecond is a whole number of these, and so is a frame at 30, 60, 90, 120,
/// 144 or 240 Hz, so adding up steps loses nothing.
using Duration = std::chrono::duration<std::int64_t, std::ratio<1, 9'000'000'000>>;

/// Ten years. Clocks stop there, so that no sum overflows.
inline constexpr Duration max_duration = std::chrono::hours{24 * 3650};

/// The nearest `Duration` from 0 to `max_duration`. What is not a number counts as 0.
template <class Count, class Unit>
[[nodiscard]] constexpr Duration to_duration(std::chrono::duration<Count, Unit> given) {
    const double count = std::chrono::duration<double, Duration::period>{given}.count();
    if (count >= static_cast<double>(max_duration.count())) return max_duration;
    if (count > 0)
        return std::chrono::round<Duration>(std::chrono::duration<double, Duration::period>{count});
    return {};
}

/// For arithmetic, as in `speed * fsm::seconds(self.step())`.
[[nodiscard]] constexpr float seconds(Duration duration) {
    return static_cast<float>(std::chrono::duration<double>{duration}.count());
}

/// Such as "250 ms" or "1.5 s".
[[nodiscard]] inline std::string to_string(Duration duration) {
    const bool is_short = duration < std::chrono::seconds{1};
    const auto microseconds = (duration.count() + 4500) / 9000;
    const auto thousandths = is_short ? microseconds : (microseconds + 500) / 1000;
    std::string text = std::to_string(thousandths / 1000);
    text.append(".").append(std::to_string(1000 + thousandths % 1000), 1);
    while (text.back() == '0') text.pop_back();
    if (text.back() == '.') text.pop_back();
    return text.append(is_short ? " ms" : " s");
}

namespace detail {

template <class Type>
inline constexpr bool is_duration = false;
template <class Count, class Unit>
inline constexpr bool is_duration<std::chrono::duration<Count, Unit>> = true;

}  // namespace detail
}  // namespace fsm
