#include "game/sim/dungeon/stalemate.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/dungeon/formation.hpp"
#include "game/sim/dungeon/route.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {
namespace {

/// Ways are searched only this often.
constexpr int search_ticks = ticks_per_second;

constexpr int places_round = 24;

Vec place_round(Vec centre, float distance, int number) {
    return centre + rotated({distance, 0}, 360.0F * static_cast<float>(number) / places_round);
}

void expose_if_hiding(Monster& monster, Standoff& count, const StalemateTuning& tuning) {
    constexpr int time_for_a_swing = 45;
    if (count.exposed_ticks > 0) {
        if (--count.exposed_ticks == 0) monster.set_exposed(false);
        return;
    }

    const bool is_hidden = monster.is_buried() || monster.has_tag(Tag::warded) ||
                           monster.has_tag(Tag::blocks) || monster.has_tag(Tag::bars);
    const bool is_warded = is_hidden || has_ward(monster);
    count.open_ticks = is_warded ? 0 : std::min(count.open_ticks + 1, time_for_a_swing);
    if (count.open_ticks == time_for_a_swing) count.hidden_ticks = count.warded_ticks = 0;
    count.hidden_ticks += is_hidden ? 1 : 0;
    count.warded_ticks += is_warded ? 1 : 0;
    if (count.hidden_ticks < tuning.patience_ticks && count.warded_ticks < tuning.guarded_ticks) return;

    count.hidden_ticks = count.warded_ticks = 0;
    count.exposed_ticks = tuning.exposed_ticks;
    monster.set_exposed(true);
    monster.emit(event::GuardBreak{-monster.aim});
}

void tire_if_running(Monster& monster, int& peaceful_ticks, const Room& room, int quiet_ticks) {
    const StalemateTuning& tuning = room.tuning().stalemate;
    peaceful_ticks = monster.is_attacking() ? 0 : peaceful_ticks + 1;
    if (std::min(peaceful_ticks, quiet_ticks) < tuning.patience_ticks || !monster.has_target()) return;

    const Vec step = monster.position - monster.last_position;
    const bool is_fast = glm::length(step) > room.hero().tuning.speed * tick_seconds / 2;
    if (!is_fast || glm::dot(step, monster.toward_target()) > 0) return;
    peaceful_ticks = 0;
    stagger(monster, tuning.tired_ticks);
}

bool is_stranded(const Monster& monster, const Hero& hero) {
    return !can_walk_up_to(hero.scene().terrain(), {hero.position, hero.radius}, monster.position,
                           hero.blade_area().reach + monster.radius);
}

/// On the floor that the hero can walk to, if it fits anywhere there.
std::optional<Vec> place_near_hero(const Monster& monster, const Room& room) {
    Random random = stream_for(room.start(), Draw::places);
    const std::vector<Spawn> spawns = place_wave(room, {{{monster.species.name}}}, random);
    return spawns.empty() ? std::nullopt : std::optional{spawns.front().placement.position};
}

/// Whether its body can get next to him.
bool can_come(const Monster& monster, const Hero& hero) {
    constexpr float gap = 0.2F;
    const float near = monster.radius + hero.radius + gap;
    const Terrain& terrain = hero.scene().terrain();
    if (monster.target_within(near) && monster.sees_target()) return true;
    if (monster.walk.detour.is_held_up(hero.scene().now())) return false;

    const nav::Pathfinder& ways = terrain.ways(monster.basics.flies);
    std::optional<Vec> roomiest;
    float most_room = monster.radius;
    for (int number = 0; number < places_round; ++number) {
        const Vec place = place_round(hero.position, near, number);
        const float clearance = ways.grid().clearance_at(place);
        if (clearance < most_room || !terrain.in_sight(hero.position, place)) continue;
        roomiest = place;
        most_room = clearance;
    }
    return roomiest && ways.waypoint(monster.position, *roomiest, monster.radius);
}

/// The nearest of those that are after him, if he has gone where none of them can follow.
const Monster* foe_shut_out(const Room& room) {
    const Monster* nearest = nullptr;
    for (const Monster* monster : room.monsters().all()) {
        if (!monster->holds_the_room() || monster->target.actor != room.hero().id ||
            monster->lost_moves == monster->species.moves)
            continue;
        if (can_come(*monster, room.hero())) return nullptr;
        if (nearest == nullptr || monster->target_distance() < nearest->target_distance()) nearest = monster;
    }
    // The hero is not to blame if a monster is walled in. That one will be fetched.
    const bool is_walled_in =
        nearest != nullptr && is_stranded(*nearest, room.hero()) && place_near_hero(*nearest, room);
    return is_walled_in ? nullptr : nearest;
}

}  // namespace

void Stalemate::update(Room& room) {
    if (!room.hero().alive()) return;
    note_progress(room);
    for (Monster* monster : room.monsters().all()) {
        if (!monster->holds_the_room()) continue;
        Standoff& standoff = standoff_of(*monster);
        expose_if_hiding(*monster, standoff, room.tuning().stalemate);
        tire_if_running(*monster, standoff.peaceful_ticks, room, quiet_ticks_);
        if (quiet_ticks_ == 0) standoff.stranded_ticks = 0;
    }

    if (room.scene().ticks_played() % search_ticks != 0) return;
    if (quiet_ticks_ >= search_ticks) fetch_stranded(room);
    flush_out_hero(room);
}

Standoff& Stalemate::standoff_of(const Monster& monster) {
    if (monster.id.slot >= standoffs_.size()) standoffs_.resize(monster.id.slot + 1);
    Standoff& standoff = standoffs_[monster.id.slot];
    if (standoff.monster != monster.id) standoff = {monster.id};
    return standoff;
}

void Stalemate::fetch_stranded(Room& room) {
    bool has_searched = false;  // For a place, which is costly. So they come one at a time.
    for (Monster* monster : room.monsters().all()) {
        if (!monster->holds_the_room()) continue;
        int& ticks = standoff_of(*monster).stranded_ticks;
        ticks = is_stranded(*monster, room.hero()) ? ticks + search_ticks : 0;
        if (ticks < room.tuning().stalemate.patience_ticks || std::exchange(has_searched, true)) continue;

        ticks = 0;
        const std::optional<Vec> place = place_near_hero(*monster, room);
        if (!place) continue;
        monster->move_to(*place);
        alert(*monster, room.hero());
        // It comes with no omen, so he gets that time now.
        stagger(*monster, room.scene().tuning().omen_ticks);
        monster->emit(event::Arrival{});
    }
}

void Stalemate::note_progress(const Room& room) {
    std::int64_t health = 0;
    for (const Monster* monster : room.monsters().all()) {
        if (monster->side == Side::enemy && !monster->summoner) health += monster->health;
    }
    quiet_ticks_ = health < std::exchange(enemy_health_, health) ? 0 : quiet_ticks_ + 1;
}

void Stalemate::flush_out_hero(Room& room) {
    const StalemateTuning& tuning = room.tuning().stalemate;
    Scene& scene = room.scene();
    // Once the geysers have begun, the harm that they do is no sign that his foes can reach him.
    const bool was_hurt =
        std::exchange(damage_taken_, scene.tally().damage_taken) != scene.tally().damage_taken;
    if (was_hurt && hiding_ticks_ < tuning.hiding_ticks) hiding_ticks_ = 0;

    const Monster* foe = tuning.geyser_damage > 0 ? foe_shut_out(room) : nullptr;
    hiding_ticks_ =
        std::clamp(hiding_ticks_ + (foe != nullptr ? search_ticks : -search_ticks), 0, tuning.hiding_ticks);
    if (foe == nullptr || hiding_ticks_ < tuning.hiding_ticks) return;

    const Blow blow{foe->id, Side::enemy, Source::fire, tuning.geyser_damage};
    scene.combat().lay(
        {{Area::circle(room.hero().position, tuning.geyser_radius), blow, scene.combat().new_strike_id()},
         tuning.geyser_tell_ticks,
         0});
}

bool can_walk_up_to(const Terrain& terrain, physics::Circle from, Vec place, float reach, Sight sight) {
    const auto will_do = [&](Vec stand) {
        return sight == Sight::needless || terrain.in_sight(stand, place);
    };
    if (glm::distance(from.centre, place) <= reach && will_do(from.centre)) return true;
    for (const float share : {0.3F, 0.6F, 0.95F}) {
        for (int number = 0; number < places_round; ++number) {
            const Vec stand = place_round(place, reach * share, number);
            if (terrain.ways(false).can_stand_at(from.centre, stand, from.radius) && will_do(stand))
                return true;
        }
    }
    return false;
}

}  // namespace sim
