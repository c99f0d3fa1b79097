#include "game/view/insight/history.hpp"

#include <algorithm>

#include "game/sim/scene/event.hpp"

namespace view::insight {

void History::follow(const sim::World& world) {
    if (world.now() == 1) by_slot_.clear();
    if (by_slot_.size() < world.actors().size()) by_slot_.resize(world.actors().size());
    for (const sim::Event& event : world.events()) {
        if (event.transition() == nullptr) continue;
        if (event.actor.slot >= by_slot_.size()) by_slot_.resize(event.actor.slot + 1);
        Past& past = by_slot_[event.actor.slot];
        if (past.actor != event.actor) past = {event.actor};
        std::shift_right(past.entries.begin(), past.entries.end(), 1);
        past.entries.front() = {world.now(), *event.transition()};
        past.count = std::min(past.count + 1, past.entries.size());
    }
}

std::span<const History::Entry> History::of(sim::ActorId actor) const {
    if (actor.slot >= by_slot_.size() || by_slot_[actor.slot].actor != actor) return {};
    return std::span{by_slot_[actor.slot].entries}.first(by_slot_[actor.slot].count);
}

}  // namespace view::insight
