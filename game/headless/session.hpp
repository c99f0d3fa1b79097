#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

#include "game/headless/command.hpp"
#include "game/sim/world/simulation.hpp"

namespace headless {

/// A command that makes no sense in the room as it stands, such as a spawn inside a wall.
class BadCommand : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A simulation that is driven by commands. The window, scripts and the bot all play through one.
class Session {
public:
    /// `ticks_before` is for taking up a longer session at one of its doors.
    Session(std::shared_ptr<const sim::Rules> rules, const sim::RoomStart& start, int ticks_before = 0)
        : simulation_{std::move(rules), start}, ticks_{ticks_before} {}

    /// The next tick sees it. Throws `BadCommand`, having changed nothing.
    void apply(const Command& command);

    void tick();

    /// Ticks run so far, over all rooms.
    [[nodiscard]] int ticks() const { return ticks_; }

    [[nodiscard]] const sim::Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const sim::World& world() const { return simulation_.world(); }

private:
    void carry_out(input::Change change);
    void carry_out(const Set& set);
    void carry_out(physics::Box wall);
    void carry_out(const sim::Spawn& spawn);
    void carry_out(const Hurt& hurt);
    void carry_out(sim::Enchantment enchantment);
    void carry_out(const Steal& steal);
    void carry_out(const Give& give);
    void carry_out(const GraftMove& graft);

    sim::Simulation simulation_;
    input::Input input_;
    int ticks_;
};

/// Whatever the case of its letters. Null if there is none.
[[nodiscard]] const sim::Actor* find_actor(const sim::World& world, std::string_view name);

}  // namespace headless
