#include "game/sim/world/world.hpp"

#include <utility>

#include "game/sim/dungeon/fixtures.hpp"
#include "game/sim/dungeon/lair.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {

World::World(const Rules& rules, const Tuning& tuning, RoomStart start)
    : tuning_{tuning},
      start_{std::move(start)},
      plan_{mode().plan(start_, rules, tuning.dungeon)},
      scene_{plan_, tuning.combat, Random{start_.random.value_or(start_.seed)}, start_.tally},
      monsters_{scene_, tuning.monsters, mode().crowd_rules()},
      room_{rules, tuning.dungeon, start_, plan_,
            add_hero(
                monsters_, tuning.hero,
                {start_.held, start_.health, start_.mana, tuning.enchantments.as_powers(start_.enchantments),
                 blade_from(start_.blade, rules.roster)})},
      encounter_{add_encounter(room_)},
      room_rules_{mode().room_rules()} {
    add_fixtures(encounter_);
    monsters_.show_blade(hero().blade);
    encounter_.populate();
    lair::find_master(room_);
    add_lair_fixtures(encounter_);
}

void World::tick(const input::Input& input) {
    scene_.begin_tick();
    monsters_.begin_tick();
    if (!stands_still_) hero().controls.age_presses();
    hero().controls.read(input, tuning_.hero, tuning_.combat.sever.buffer_ticks, encounter_.holds_hero());
    // Ignore a second press of Sever during the stop after a cut. It would count as a miss afterwards.
    if (scene_.is_stopped() && opening_at(hero()) == nullptr) hero().controls.sever.clear();
    encounter_.lesson.update();
    for (const auto& rule : room_rules_) rule->prepare(room_);
    stands_still_ = scene_.is_stopped() || waits_for_a_cut();
    if (!stands_still_) {
        for (const auto& rule : room_rules_) rule->update(room_);
    }
    stands_still_ ? scene_.stand_still() : scene_.run_actors();
    monsters_.end_tick();
}

std::uint64_t World::hash() const {
    Hasher hasher;
    hasher.add(plan_.walls, start_.reward, start_.visited.size());
    for (const auto& rule : room_rules_) hasher.add(*rule);
    hasher.add(scene_);
    return hasher.result();
}

void World::add_wall(physics::Box box) {
    plan_.walls.push_back(physics::solid_box(box));
    scene_.terrain().add_wall(plan_.walls.back());
}

}  // namespace sim
