#pragma once

#include <chrono>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fsm/runtime.hpp>

#include "enemies.hpp"
#include "gnats.hpp"
#include "hero.hpp"
#include "queen.hpp"
#include "world.hpp"

namespace shooter {

template <const auto& Chart>
struct Foe {
    Body body;
    fsm::Machine<Chart> mind;
};

/// The world and all who are in it. The waves act on this.
struct Arena {
    World world;
    fsm::Machine<hero::chart> hero;
    std::vector<Foe<turret::chart>> turrets;
    std::vector<Foe<drone::chart>> drones;
    std::vector<Queen> queens;
    Swarm swarm;
    fsm::Duration since_tick{};  ///< The queens and the swarm move in whole ticks, whatever the frame rate.
};

using Waves = fsm::RuntimeChart<fsm::StateId, Arena, fsm::Durations, fsm::Observers>;

/// Builds a chart from a text like waves.txt. A mistake's message starts with its line, if it has one.
[[nodiscard]] Waves::Built read_waves(const std::string& text);

/// It knows no window and no clock, and is a plain value: a copy plays on by itself.
struct Game {
    Arena arena;
    fsm::RuntimeMachine<Waves> waves;

    explicit Game(std::shared_ptr<const Waves> chart);

    void update(Controls controls, std::chrono::duration<double> step);

    /// What a fair player might press now.
    [[nodiscard]] Controls autopilot() const;

    void save(std::ostream& file) const;
    /// Gives what the waves have lost by a change to their text since the save. Empty, and nothing changes,
    /// if the file is damaged or is of another version of the game.
    [[nodiscard]] std::optional<fsm::Losses> load(std::istream& file);
};

/// What to tell the player of the result of `load`.
[[nodiscard]] std::string notice_of(const std::optional<fsm::Losses>& loaded);

}  // namespace shooter
