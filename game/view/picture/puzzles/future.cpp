#include "game/view/picture/puzzles/future.hpp"

#include <algorithm>

#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace view::puzzles {
namespace {

/// A shot's lane ends where its missile did.
void end_shot(std::vector<Future::Blow>& blows, sim::Vec at, sim::Vec direction) {
    const auto shot = std::find_if(blows.rbegin(), blows.rend(), [&](const Future::Blow& blow) {
        return blow.area.shape == sim::Area::Shape::lane &&
               glm::dot(sim::unit_or(at - blow.area.origin, direction), direction) > 0.99F &&
               glm::dot(blow.area.aim, direction) > 0.99F;
    });
    if (shot != blows.rend()) shot->area.reach = glm::distance(shot->area.origin, at);
}

}  // namespace

void Future::follow(const sim::World& world, int beat_ticks) {
    last_tick = world.now();
    const sim::Monster* goal = sim::goal_of(world.encounter().room());
    ending = world.hero().alive() ? goal->shown_state() : "hurt";

    for (const sim::Event& event : world.events()) {
        if (const auto* shattered = event.as<sim::event::Shatter>())
            end_shot(blows, event.at, shattered->direction);
        if (const auto* hit = event.as<sim::event::Hit>()) {
            const sim::Actor* victim = world.find(hit->to);
            wounds.push_back({last_tick, event.at, victim == nullptr || !victim->alive()});
        }
        const auto* fighter = dynamic_cast<const sim::Fighter*>(world.find(event.actor));
        if (fighter == nullptr || fighter == goal) continue;
        if (const auto* taken = event.as<sim::event::Transition>())
            changes.push_back({last_tick, event.at, &fighter->species, taken->transition.to,
                               taken->transition.row, taken->transition.from});
        if (event.is<sim::event::Strike>()) blows.push_back({last_tick, *event.area()});
        if (const auto* shot = event.as<sim::event::Shoot>()) {
            const float length =
                world.terrain().free_length(event.at, shot->direction, fighter->current_attack()->reach);
            blows.push_back({last_tick, {sim::Area::Shape::lane, event.at, shot->direction, length, 0.2F}});
        }
    }

    if (!blows.empty()) last_stir = std::max(last_stir, blows.back().tick);

    const bool beat_ends =
        (last_tick + 1) % beat_ticks == 0 || goal->state().current != goal->species.chart->initial;
    for (const sim::Monster* monster : world.monsters()) {
        if (!monster->alive() || monster->species.look.is_unseen) continue;
        if (glm::distance(monster->position, monster->last_position) > 0.001F) last_stir = last_tick;
        auto track = std::ranges::find(tracks, monster->id, &Track::actor);
        const bool is_new = track == tracks.end();
        if (is_new) track = tracks.insert(track, {monster->id, &monster->species});
        if (is_new || beat_ends)
            track->steps.push_back({last_tick, monster->position, monster->facing, monster->state().current});
    }
}

}  // namespace view::puzzles
