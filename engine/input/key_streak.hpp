#pragma once

#include <algorithm>
#include <array>

namespace input {

/// How long a key must rest before its streak ends. Any unit of time will do.
struct StreakTiming {
    int least_rest;
    int rest_without_rhythm;  ///< Used until the streak has a gap to measure.
    int longest_gap;          ///< A longer gap between presses is not part of a rhythm.
    int percent_of_gap;       ///< The rest must be this much of the longest recent gap.
};

/// Tells a new press of a key from a streak: a key that is held, or pressed again and again ("mashed"). A
/// fixed delay cannot do that, since a player may mash for any time and at any rate.
class KeyStreak {
public:
    void pass(int time) {
        age_ = std::min(age_ + time, long_ago);
        rest_ = std::min(rest_ + time, long_ago);
    }

    void press(const StreakTiming& timing) {
        if (is_over(timing)) age_ = 0;
        std::ranges::rotate(gaps_, gaps_.end() - 1);
        gaps_.front() = rest_ <= timing.longest_gap ? rest_ : 0;
        hold();
    }

    /// The key is still in use, so its rest starts again.
    void hold() { rest_ = 0; }

    /// Whether the next press would begin a new streak.
    [[nodiscard]] bool is_over(const StreakTiming& timing) const {
        const int gap = std::ranges::max(gaps_);
        if (gap == 0) return rest_ >= timing.rest_without_rhythm;
        return rest_ >= std::max(timing.least_rest, gap * timing.percent_of_gap / 100);
    }

    /// The time since the first press of the latest streak.
    [[nodiscard]] int age() const { return age_; }

    void hash_into(auto& hasher) const { hasher.add(age_, rest_, gaps_); }

private:
    static constexpr int long_ago = 1'000'000;

    int age_ = long_ago;
    int rest_ = long_ago;
    std::array<int, 4> gaps_{};  ///< Before each of the last presses, the newest first. 0 is none.
};

}  // namespace input
