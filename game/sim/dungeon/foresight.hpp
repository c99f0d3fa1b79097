#pragma once

#include <array>
#include <optional>

#include "game/sim/dungeon/game_mode.hpp"

namespace sim {

/// An attack aimed at where the hero stands never hits one who keeps running. So a boss at home watches for a
/// hero who goes round and round the same way, and opens a geyser where he is going to be.
class Foresight final : public RoomRule {
public:
    void update(Room& room) override;

    void hash_into(Hasher& hasher) const override {
        if (seen_ > 0) hasher.add(places_, seen_, ready_at_);
    }

private:
    static constexpr int longest_lap = 300;  ///< In ticks.
    static constexpr int compared_ticks = 72;

    [[nodiscard]] Vec place(int ticks_ago) const;
    /// How many ticks ago he last ran the way that he has just run, if he did. It is at least `least`.
    [[nodiscard]] std::optional<int> lap(int least) const;

    std::array<Vec, longest_lap + compared_ticks + 1> places_{};
    int seen_ = 0;
    int ready_at_ = 0;
};

}  // namespace sim
