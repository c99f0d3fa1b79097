#include "game/view/insight/history.hpp"

#include <algorithm>

#include "game/sim/scene/event.hpp"

namespace view::insight {

void History::follow(const sim::World& world) {
    if (world.now() == 1) by_slot_.clear();
    if (by_slot_.size() < world.actors().size()) by_slot_.resize(world.actors().size());
    const auto note = [&](sim::ActorId actor, Edit edit) { add(actor, {world.now(), edit}); };
    const auto is_traded_with = [&](sim::ActorId monster) {
        return std::ranges::any_of(world.events(), [&](const sim::Event& event) {
            const auto* trade = event.as<sim::event::Trade>();
            return trade != nullptr && trade->target == monster;
        });
    };
    for (const sim::Event& event : world.events()) {
        if (event.transition() != nullptr) {
            add(event.actor, {world.now(), *event.transition()});
        } else if (const auto* cut = event.as<sim::event::Sever>()) {
            if (!is_traded_with(cut->target)) note(cut->target, {Edit::Kind::cut, cut->move});
        } else if (const auto* trade = event.as<sim::event::Trade>()) {
            note(trade->target, {Edit::Kind::trade, trade->took, trade->gave});
            note(event.actor, {Edit::Kind::trade, trade->gave, trade->took});
        } else if (const auto* swap = event.as<sim::event::Swap>()) {
            note(swap->one.holder, {Edit::Kind::swap, swap->one.held, swap->other.held});
            note(swap->other.holder, {Edit::Kind::swap, swap->other.held, swap->one.held});
        } else if (const auto* shed = event.as<sim::event::Shed>()) {
            note(event.actor, {Edit::Kind::shed, shed->move});
        }
    }
}

void History::add(sim::ActorId actor, const Entry& entry) {
    if (actor.slot >= by_slot_.size()) by_slot_.resize(actor.slot + 1);
    Past& past = by_slot_[actor.slot];
    if (past.actor != actor) past = {actor};
    std::shift_right(past.entries.begin(), past.entries.end(), 1);
    past.entries.front() = entry;
    past.count = std::min(past.count + 1, past.entries.size());
}

std::span<const History::Entry> History::of(sim::ActorId actor) const {
    if (actor.slot >= by_slot_.size() || by_slot_[actor.slot].actor != actor) return {};
    return std::span{by_slot_[actor.slot].entries}.first(by_slot_[actor.slot].count);
}

}  // namespace view::insight
