#include <algorithm>

#include "game/headless/bot/situation.hpp"

namespace headless::bot {
namespace {

/// Any card is as likely as another, so that balance rests on no one build.
Intent pick_card(const Sight& sight, std::uint64_t whim) {
    const int wanted = static_cast<int>(whim % sight.cards.size());
    if (wanted == sight.chosen_card) return {.tap = input::Action::interact};
    return {.tap = wanted < sight.chosen_card ? input::Action::left : input::Action::right};
}

const Doorway& pick_door(const Sight& sight, std::uint64_t whim) {
    constexpr float hurt_share = 0.6F;
    const bool hurt = sight.health_share < hurt_share;
    return *std::ranges::max_element(sight.doors, {}, [&](const Doorway& door) {
        const bool suits = (door.reward == sim::Reward::heal) == hurt;
        return std::pair{suits, sim::scramble(whim + (&door - sight.doors.data()))};
    });
}

/// Walks up to something from the south, and asks it to work.
Intent use(const Situation& now, Vec thing, float reach) {
    const bool near = glm::distance(now.hero.position, thing) < reach;
    return {now.head_for(thing + Vec{0, reach * 0.6F}),
            near ? std::optional{input::Action::interact} : std::nullopt};
}

/// An arrow gives no distance, so he makes for the first floor beyond the screen that lies its way.
Intent follow_arrow(const Situation& now, Vec bearing) {
    const sim::RoomPlan& plan = now.world.plan();
    for (Vec place = now.sight.hero + bearing * half_view.y; plan.bounds.contains(place); place += bearing) {
        const Vec offset = glm::abs(place - now.sight.hero);
        if (offset.x < half_view.x - 1 && offset.y < half_view.y - 1) continue;
        if (plan.is_solid(place) || plan.is_flooded(place)) continue;
        if (const auto heading = now.way_to(place)) return {heading};
    }
    return {input::nearest_direction(bearing)};
}

}  // namespace

Intent run_errands(const Situation& now, std::uint64_t whim) {
    using enum sim::EncounterState;
    const Sight& sight = now.sight;
    const sim::DungeonTuning& tuning = now.world.tuning().dungeon;
    if (!sight.cards.empty())
        return now.world.encounter().would_take_card(input::Action::interact) ? pick_card(sight, whim)
                                                                              : Intent{};
    if (!sight.bearings.empty()) return follow_arrow(now, sight.bearings.front());
    if (sight.room != open && sight.room != waiting) return {};
    if (sight.full_shrine) return use(now, *sight.full_shrine, tuning.shrine.reach);
    if (sight.doors.empty()) return {now.head_for(now.world.plan().bounds.centre())};
    return use(now, pick_door(sight, whim).position, tuning.door.reach);
}

}  // namespace headless::bot
