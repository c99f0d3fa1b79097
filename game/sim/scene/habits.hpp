#pragma once

#include <array>
#include <cstdint>

#include <fsm/names.hpp>

namespace sim {

/// What a boss can learn to answer. `sword` is the first swing of a combo, and `lance` is a throw too.
enum class Habit : std::uint8_t { dash, sword, lance, cut };

inline constexpr std::size_t habit_count = fsm::names<Habit>.size();

/// How the hero has fought in this room.
class Habits {
public:
    /// `now` is in `Scene::ticks_played`.
    void note(Habit habit, int now) {
        Use& use = uses_.at(static_cast<std::size_t>(habit));
        use = {use.count + 1, now};
    }

    [[nodiscard]] int count(Habit habit) const { return uses_.at(static_cast<std::size_t>(habit)).count; }
    [[nodiscard]] bool was_used_since(Habit habit, int tick) const {
        return count(habit) > 0 && uses_.at(static_cast<std::size_t>(habit)).last_at >= tick;
    }

    void hash_into(auto& hasher) const {
        for (const Use use : uses_) hasher.add(use.count, use.last_at);
    }

private:
    struct Use {
        int count = 0;
        int last_at = 0;
    };

    std::array<Use, habit_count> uses_{};
};

}  // namespace sim
