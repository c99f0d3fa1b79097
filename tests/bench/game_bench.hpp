#pragma once

#include <algorithm>
#include <ctime>
#include <memory>
#include <numeric>
#include <vector>

#include "game/content/assets.hpp"
#include "game/headless/session.hpp"

// Each benchmark takes its subject and its yardstick in turns, so that both meet the same machine.

namespace bench {

void horde(const content::Assets& assets);
void drawing(const content::Assets& assets);
void memory(const content::Assets& assets);
void rewinding(const content::Assets& assets);
void puzzles(const content::Assets& assets);
void workshop(const content::Assets& assets);

/// What a stretch of work cost each time, in milliseconds of this thread's processor time.
class Samples {
public:
    void measure(const auto& work) {
        const double before = thread_milliseconds();
        work();
        costs_.push_back(thread_milliseconds() - before);
    }

    [[nodiscard]] double mean() const {
        return std::reduce(costs_.begin(), costs_.end()) / static_cast<double>(costs_.size());
    }

    [[nodiscard]] std::size_t count() const { return costs_.size(); }
    [[nodiscard]] double most() const { return std::ranges::max(costs_); }

    [[nodiscard]] double percentile(std::size_t percent) const {
        std::vector<double> sorted = costs_;
        std::ranges::sort(sorted);
        return sorted.at(sorted.size() * percent / 100);
    }

private:
    static double thread_milliseconds() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    std::vector<double> costs_;
};

/// A session whose hero cannot be killed in any likely time.
[[nodiscard]] std::unique_ptr<headless::Session> hardy_session(const content::Assets& assets,
                                                               sim::RoomStart start);

/// Presses the keys that take the hero round an octagon of about 4 m in radius. Call before each tick.
void steer_round(headless::Session& session);

}  // namespace bench
