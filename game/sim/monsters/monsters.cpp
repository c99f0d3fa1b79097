#include "game/sim/monsters/monsters.hpp"

#include <algorithm>
#include <array>

#include "game/sim/basics/prefetch.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/grafted.hpp"
#include "game/sim/monsters/senses.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

int first_state(const fsm::Listing& chart, std::string_view wanted) {
    for (int state = 0; state < chart.state_count() && !wanted.empty(); ++state) {
        if (chart.state(state).name == wanted && !chart.state(state).final) return state;
    }
    return chart.initial;
}

}  // namespace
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
    minions_.reserve(plenty);
    offspring_.reserve(plenty);
    friends_.reserve(plenty);
    echoes_.reserve(plenty);
    attackers_.reserve(plenty);
    echo_orders_.reserve(plenty);
}

int Monsters::enemies_left() const {
    const auto is_enemy = [this](const Monster* monster) {
        if (monster->boss && monster->boss->is_falling()) return true;
        return monster->holds_the_room() && !has_fallen(monster->summoner);
    };
    const auto will_come = [this](const Arrival& arrival) {
        if (!arrival.spawn.origin.maker) return true;
        return arrival.spawn.placement.side == Side::enemy && !has_fallen(arrival.summoner);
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

bool Monsters::has_friends(const Monster& monster) const {
    for (const Friends& known : friends_) {
        if (known.of == &monster.species && known.side == monster.side) return known.are_there;
    }
    const auto is_friend = [&](const Monster* other) {
        return other->alive() && other->side == monster.side && &other->species != &monster.species;
    };
    friends_.push_back({&monster.species, monster.side, std::ranges::any_of(all_, is_friend)});
    return friends_.back().are_there;
}

std::span<const Monster* const> Monsters::of_kind(std::string_view kind) const {
    auto known = censuses_.find(kind);
    if (known == censuses_.end()) known = censuses_.emplace(kind, Census{}).first;
    Census& census = known->second;
    if (std::exchange(census.tick, scene_.now()) == scene_.now()) return census.living;
    census.living.clear();
    for (const Monster* monster : all_) {
        if (monster->alive() && monster->species.name == kind) census.living.push_back(monster);
    }
    return census.living;
}

Monster& Monsters::spawn(const Spawn& spawn) {
    const Species& species = *tuning_.roster().find(spawn.kind);
    Monster& monster = species.make({*this, species, tuning_.of(spawn.kind), spawn.placement, spawn.origin});
    monster.health_percent = spawn.health_percent;
    monster.health = monster.max_health = monster.max_health * spawn.health_percent / 100;
    if (const std::optional<Move> move =
            spawn.graft.empty() ? std::nullopt : find_move(tuning_.roster(), spawn.graft)) {
        const auto& elite = scene_.tuning().elite;
        monster.elite = std::make_unique<Elite>(Elite{*move, scene_.now() + elite.rest_ticks / 2});
        monster.health = monster.max_health =
            std::max(elite.least_health, monster.max_health * elite.health_percent / 100);
    }
    if (spawn.health > 0) monster.health = monster.max_health = spawn.health;
    if (spawn.wounds_percent > 0)
        monster.health = std::max(1, monster.max_health * (100 - spawn.wounds_percent) / 100);
    monster.looks_on = spawn.looks_on;
    all_.push_back(&monster);
    if (!species.hears.empty()) listeners_.push_back(&monster);
    monster.jump_to(first_state(*species.chart, spawn.starts_in));
    return monster;
}

int Monsters::echoes_aimed_at(ActorId target) const {
    const auto attacks_it = [&](const Echo* echo) {
        return echo->side == Side::enemy && echo->is_attacking() && echo->target.actor == target;
    };
    return static_cast<int>(std::ranges::count_if(echoes_, attacks_it) +
                            std::ranges::count(echo_orders_, target, &EchoOrder::target));
}

bool Monsters::has_a_turn_free() const {
    if (!crowd_rules_.attackers_take_turns) return true;
    if (scene_.hero().is_held()) return false;  // One that slept through the fight may have woken since.
    // Turns are counted, not handed out, so a monster that dies cannot keep one.
    const ActorId hero = scene_.hero().id;
    const auto attacks_him = [&](const Fighter* fighter) { return fighter->target.actor == hero; };
    return std::ranges::count_if(attackers_, attacks_him) +
               std::ranges::count(echo_orders_, hero, &EchoOrder::target) <
           scene_.tuning().most_attackers;
}

void Monsters::note_attacker(Fighter& fighter) {
    const auto rank = [](const Fighter* one) { return std::pair{one->role, one->id.serial}; };
    const auto place = std::ranges::lower_bound(attackers_, rank(&fighter), {}, rank);
    fighter.is_attacking() ? attackers_.insert(place, &fighter) : attackers_.erase(place);
}

int Monsters::heros_echoes() const {
    return static_cast<int>(std::ranges::count_if(echoes_, &Echo::is_heros_echo) +
                            std::ranges::count(echo_orders_, scene_.hero().id, &EchoOrder::owner));
}

/// The oldest goes at once. Too many of them would hide the fight.
void Monsters::make_room_for_heros_echo() {
    const auto is_seen = [](const Echo* echo) { return echo->is_heros_echo() && !echo->gone(); };
    if (std::ranges::count_if(echoes_, is_seen) < scene_.tuning().echo.most_at_once) return;
    Echo& oldest = **std::ranges::find_if(echoes_, is_seen);
    oldest.fade();
    oldest.ticks_dead = oldest.death_ticks();
}

void Monsters::end_tick() {
    for (const EchoOrder& order : echo_orders_) {
        Actor& owner = *scene_.find(order.owner);
        if (!owner.alive()) continue;
        if (owner.role == Role::hero) make_room_for_heros_echo();
        const Species& species = *order.move.species;
        Actor& source = order.fixture ? *scene_.find(order.fixture) : owner;
        const Placement placement{source.position, input::nearest_direction(order.direction), owner.side};
        Echo& echo = scene_.add<Echo>(Birth{*this, species, tuning_.of(species.name), placement, {}}, order);
        echoes_.push_back(&echo);
        source.emit(event::Echo{order.move.name(), order.direction});
        echo.start();
    }
    echo_orders_.clear();

    signals_.sort();
    for (Monster* listener : listeners_) listener->listen(signals_);
    signals_.clear();
}

void Monsters::announce(const Spawn& spawn, ActorId summoner) {
    arrivals_.push_back({spawn, summoner, scene_.tuning().omen_ticks});
    scene_.emit({announcer_, spawn.placement.position, event::Omen{}});
}

void Monsters::dismiss_summons_of(ActorId summoner) {
    std::erase_if(arrivals_, [&](const Arrival& arrival) { return arrival.summoner == summoner; });
    for (Monster* monster : minions_) {
        if (monster->alive() && monster->summoner == summoner) monster->crumble();
    }
}

void Monsters::begin_tick() {
    friends_.clear();
    for (std::vector<Monster*>* living : {&minions_, &offspring_, &listeners_})
        std::erase_if(*living, [](const Monster* monster) { return !monster->alive(); });
    crowd_.clear();
    const float personal_space = scene_.tuning().personal_space;
    bool are_any_gone = std::ranges::any_of(echoes_, &Echo::gone);
    visit_in_order(all_, [&](Monster& monster) {
        if (!monster.alive()) {
            are_any_gone = are_any_gone || monster.gone();
            return;
        }
        monster.walk.crowd_number =
            monster.is_untouchable() ? -1 : crowd_.add(monster.position, monster.radius + personal_space);
    });
    if (are_any_gone) {
        std::erase_if(all_, [](const Monster* monster) { return monster->gone(); });
        std::erase_if(echoes_, [](const Echo* echo) { return echo->gone(); });
        scene_.remove_gone();
    }
    if (crowd_rules_.avoids_fires) keep_off_fires(crowd_, scene_.combat().patches());
}

void Monsters::bring_in_arrivals() {
    // NOLINTNEXTLINE(modernize-loop-convert): one that arrives may add others at once.
    for (std::size_t index = 0, count = arrivals_.size(); index < count; ++index) {
        if (--arrivals_[index].ticks_left > 0) continue;
        const Arrival arrival = arrivals_[index];
        Monster& monster = spawn(arrival.spawn);
        monster.summoner = arrival.summoner;
        if (monster.summoner) minions_.push_back(&monster);
        if (arrival.spawn.origin.maker) offspring_.push_back(&monster);
        alert(monster, scene_.hero());  // Or it would stand in a far corner until he came looking.
        if (arrival.spawn.origin.generation == 0) {
            monster.emit(event::Arrival{});
        } else if (const Actor* parent = scene_.find(arrival.spawn.origin.maker)) {
            monster.share_touches_of(*parent);  // Or the swing that splits it would kill its halves too.
        }
    }
    std::erase_if(arrivals_, [](const Arrival& arrival) { return arrival.ticks_left <= 0; });
}

}  // namespace sim
