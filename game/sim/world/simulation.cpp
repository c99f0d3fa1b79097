#include "game/sim/world/simulation.hpp"

#include <utility>

namespace sim {

Simulation::Simulation(std::shared_ptr<const Rules> rules, const RoomStart& start)
    : rules_{std::move(rules)}, tuning_{rules_->roster}, settings_{start.settings} {
    tuning_.set(rules_->numbers);
    tuning_.set(settings_);
    world_.emplace(*rules_, tuning_, start);
}

void Simulation::tick(const input::Input& input) {
    if (const Exit* exit = world_->encounter().exit_passed()) {
        RoomStart next = start_beyond(*exit, world_->encounter().room());
        next.settings = settings_;
        world_.emplace(*rules_, tuning_, std::move(next));
    }
    world_->tick(input);
}

void Simulation::set(std::string_view key, double value) {
    settings_.insert_or_assign(std::string{key}, value);
    tuning_.set(key, value);
    world_->hero().refresh_limits();
}

Result Simulation::result() const {
    if (!world_->hero().alive()) return Result::died;
    return world_->encounter().is_won() ? Result::won : Result::undecided;
}

}  // namespace sim
