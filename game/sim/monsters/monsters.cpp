#include "game/sim/monsters/monsters.hpp"

#include <algorithm>
#include <array>

#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

/// A swarm would hide a fire that it stood in. So each fire of their own side is filled with members of the
/// crowd that never move, and the rest flow round it.
void keep_off_fires(nav::CrowdGrid& crowd, std::span<const Patch> patches) {
    // No wider than a mite's, since the widest member decides how far everyone looks for neighbours.
    constexpr float space = 0.4F;
    constexpr auto spokes =
        std::to_array<std::array<float, 2>>({{1, 0}, {0.7F, 0.7F}, {0, 1}, {-0.7F, 0.7F}});
    for (const Patch& patch : patches) {
        if (patch.strike.blow.side != Side::enemy) continue;
        const Area& area = patch.strike.area;
        crowd.add(area.origin, space);
        for (const auto [x, y] : spokes) {
            for (const float side : {-1.0F, 1.0F})
                crowd.add(area.origin + Vec{x, y} * side * (area.reach - space), space);
        }
    }
}

}  // namespace

Monsters::Monsters(Scene& scene, const RosterTuning& tuning, CrowdRules crowd_rules)
    : scene_{scene},
      tuning_{tuning},
      crowd_rules_{crowd_rules},
      crowd_{scene.terrain().plan().bounds.low, scene.terrain().plan().bounds.high} {
    constexpr std::size_t plenty = 256;
    crowd_.reserve(plenty);
    echoes_.reserve(plenty);
    echo_orders_.reserve(plenty);
}

int Monsters::enemies_left() const {
    const auto is_enemy = [this](const Monster* monster) {
        if (monster->boss.holds_the_room) return true;
        return monster->alive() && monster->side == Side::enemy && !monster->is_hollow() &&
               !has_fallen(monster->summoner);
    };
    const auto will_come = [this](const Arrival& arrival) {
        return !arrival.summoner ||
               (arrival.spawn.placement.side == Side::enemy && !has_fallen(arrival.summoner));
    };
    return static_cast<int>(std::ranges::count_if(arrivals_, will_come) +
                            std::ranges::count_if(all_, is_enemy));
}

bool Monsters::has_fallen(ActorId summoner) const {
    if (!summoner) return false;
    const Actor* actor = scene_.find(summoner);
    return actor == nullptr || !actor->alive();
}

bool Monsters::awaits_summons(ActorId summoner) const {
    return std::ranges::count(arrivals_, summoner, &Arrival::summoner) > 0;
}

Monster& Monsters::spawn(const Spawn& spawn) {
    const Species& species = *tuning_.roster().find(spawn.kind);
    Monster& monster = species.make({*this, species, tuning_.of(spawn.kind), spawn.placement});
    monster.health = monster.max_health = monster.max_health * spawn.health_percent / 100;
    if (const std::optional<Move> move =
            spawn.graft.empty() ? std::nullopt : find_move(tuning_.roster(), spawn.graft)) {
        const auto& elite = scene_.tuning().sever.elite;
        monster.graft = {*move, scene_.now() + elite.rest_ticks / 2};
        monster.health = monster.max_health =
            std::max(elite.least_health, monster.max_health * elite.health_percent / 100);
    }
    if (spawn.health > 0) monster.health = monster.max_health = spawn.health;
    all_.push_back(&monster);
    monster.start();
    return monster;
}

int Monsters::echoes_aimed_at(ActorId target) const {
    const auto attacks_it = [&](const Monster* echo) {
        return echo->side == Side::enemy && echo->is_attacking() && echo->target() == target;
    };
    return static_cast<int>(std::ranges::count_if(echoes_, attacks_it) +
                            std::ranges::count(echo_orders_, target, &EchoOrder::target));
}

void Monsters::end_tick() {
    for (const EchoOrder& order : echo_orders_) {
        Actor& owner = *scene_.find(order.owner);
        if (!owner.alive()) continue;
        const Species& species = *order.move.species;
        Actor& source = order.fixture ? *scene_.find(order.fixture) : owner;
        const Placement placement{source.position, input::nearest_direction(order.direction), owner.side};
        Monster& echo = species.make({*this, species, tuning_.of(species.name), placement, true});
        echoes_.push_back(&echo);
        source.emit(event::Echo{order.move.name(), order.direction});
        echo.start_as_echo(order);
    }
    echo_orders_.clear();
}

void Monsters::announce(const Spawn& spawn, ActorId summoner) {
    arrivals_.push_back({spawn, summoner, scene_.tuning().omen_ticks});
    scene_.emit({announcer_, spawn.placement.position, event::Omen{}});
}

void Monsters::dismiss_summons_of(ActorId summoner) {
    std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.summoner == summoner; });
    for (Monster* monster : all_) {
        if (monster->alive() && monster->summoner == summoner) monster->crumble();
    }
}

void Monsters::begin_tick() {
    const auto is_gone = [](const Monster* monster) { return monster->gone(); };
    if (std::erase_if(all_, is_gone) + std::erase_if(echoes_, is_gone) > 0) scene_.remove_gone();

    crowd_.clear();
    const float personal_space = scene_.tuning().personal_space;
    for (Monster* monster : all_) {
        if (monster->is_buried()) {
            monster->crowd_number = -1;
        } else if (monster->body) {
            monster->crowd_number = crowd_.add(monster->position, monster->radius + personal_space);
        }
    }
    if (crowd_rules_.avoids_fires) keep_off_fires(crowd_, scene_.combat().patches());
}

void Monsters::bring_in_arrivals() {
    for (Arrival& arrival : arrivals_) {
        if (--arrival.ticks_left > 0) continue;
        Monster& monster = spawn(arrival.spawn);
        monster.summoner = arrival.summoner;
        monster.alert_to(scene_.hero());  // Or it would stand in a far corner until he came looking.
        monster.emit(event::Arrival{});
    }
    std::erase_if(arrivals_, [](const Arrival& arrival) { return arrival.ticks_left <= 0; });
}

}  // namespace sim
