#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace platform {

/// Turns real time into whole ticks, at the same rate however often frames are drawn.
class FixedStep {
public:
    /// After a stall the game loses the time. Catching it all up would make the next frame longer still.
    static constexpr int most_ticks_at_once = 6;

    /// How many ticks to run for that much more time.
    [[nodiscard]] int advance(std::chrono::duration<double> elapsed, double ticks_per_second) {
        owed_ += elapsed.count() * ticks_per_second;
        const double ticks = std::floor(owed_);
        owed_ -= ticks;
        return static_cast<int>(std::min<double>(ticks, most_ticks_at_once));
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    [[nodiscard]] float blend() const { return static_cast<float>(owed_); }

private:
    double owed_ = 0;
};

}  // namespace platform
