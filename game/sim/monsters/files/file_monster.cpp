#include "game/sim/monsters/files/file_monster.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {

FileTuning::FileTuning(const TuningTable& its_table, std::shared_ptr<const Blueprint> blueprint)
    : MonsterTuning{its_table}, blueprint_{std::move(blueprint)} {
    key(bite_percent, "bite_percent", {0, 100});
    key(mirrors_grafts, "mirrors_grafts");
    key(sight_degrees, "sight_degrees", {0, 360});
    values_.reserve(blueprint_->numbers.size());  // The keys point into it.
    for (const Number& own : blueprint_->numbers) {
        own.limits.whole ? values_.emplace_back(static_cast<int>(own.constant))
                         : values_.emplace_back(static_cast<float>(own.constant));
        if (own.key.empty()) continue;
        std::visit(
            [&](auto& value) {
                key(value, own.key, {own.limits.least, own.limits.most});
            },
            values_.back());
    }
}

Attack FileTuning::attack_in(int state) const {
    const Action& action = blueprint_->actions.at(state);
    Attack attack{.verb = *action.verb->attack, .hurts_all = action.hurts_all, .missile = action.missile};
    for (const Usual& usual : action.verb->parameters) {
        const auto fill = [&]<class Value>(Value Attack::*field) {
            attack.*field = static_cast<Value>(number(action[usual.parameter]));
        };
        std::visit(fill, info_of(usual.parameter).in_attack);
    }
    if (action.other_state) {
        const Attack eruption = attack_in(*action.other_state);
        attack.far_geyser = {eruption.damage, eruption.spread, eruption.tell_ticks};
    }
    return attack;
}

FileMonster::FileMonster(const Birth& birth)
    : MonsterWith{birth},
      maker{birth.origin.maker},
      home{position},
      generation{birth.origin.generation},
      path_name{birth.origin.path},
      tile{tile_at(position)},
      group_{birth.origin.group},
      beat_{is_on_the_grid() ? scene().ticks_played() / blueprint().grid_ticks : 0},
      may_step_{scene().ticks_played() == 0},
      bars_the_way_{species.chart->has_tag(species.chart->first_leaf(species.chart->initial),
                                           static_cast<int>(Tag::bars))} {
    if (species.is_fixture() || is_on_the_grid() || bars_the_way_) move_to(spot(*this, position));
}

Target FileMonster::aim_of(const Action& action) const {
    return action.target.who == Who::foe ? target : nearest(*this, action.target);
}

/// With nobody to aim at, an attack goes ahead.
Target FileMonster::target_in(int state) const {
    const Action& action = blueprint().actions.at(state);
    if (action.target.who == Who::foe) return Monster::target_in(state);
    const Target aimed = action.target.who == Who::ahead ? Target{} : aim_of(action);
    if (aimed.is_set()) return aimed;
    return {.place = position + aim * std::max(1.0F, real(action, Parameter::reach)), .is_a_place = true};
}

void FileMonster::provoked(const Blow& blow) {
    was_hit = true;
    attacker = blow.from;
    Monster::provoked(blow);
}

void FileMonster::listen(const Signals& signals) {
    for (std::size_t number = 0; number < blueprint().listenings.size(); ++number) {
        const Listening& listening = blueprint().listenings[number];
        const float range = tuning.number(listening.range);
        float nearest = range;
        int senders = 0;
        signals.visit(listening.signal, group_, [&](const Signals::Sent& sent) {
            const float distance = distance_between(*this, sent.place);
            if (sent.sender == id || distance > range) return;
            ++senders;
            if (distance > nearest) return;
            nearest = distance;
            heard_at = sent.place;
        });
        senders_heard.at(number) = std::max(senders_heard.at(number), senders);
    }
}

void FileMonster::think() {
    Monster::think();
    if (!alive() || !blueprint().sends_from_states) return;
    for (const int active : state().active) send_signals(*this, blueprint().actions[active].deeds);
}

void FileMonster::before_rows() {
    if (blueprint().remembers_foes) {
        const Target seen = nearest(*this, {}, {.range = basics.notice_range, .must_see = true});
        if (seen.is_set()) last_seen = seen.place;
    }
    if (!is_on_the_grid()) return;
    const int beat = scene().ticks_played() / blueprint().grid_ticks;
    is_between_beats = std::exchange(beat_, beat) == beat;
    may_step_ = may_step_ || !is_between_beats;
}

void FileMonster::after_rows() {
    if (std::exchange(is_between_beats, false)) return;
    senders_heard = {};
    was_hit = false;
}

void FileMonster::move_on_the_grid() {
    if (std::exchange(may_step_, false)) {
        tile = tile_at(position);
        const Action& action = blueprint().actions[state().current];
        if (action.verb != nullptr && action.verb->step != nullptr) {
            const AimedBy aimed{*this, action};
            begin_step(*this, action.verb->step(*this, action));
        }
    }
    // An attack may take it elsewhere, and it then stays in the tile that it comes to.
    if (run_ != Vec{} || glide_ != Vec{}) {
        tile = tile_at(position);
    } else {
        walk_to_its_tile(*this);
    }
}

/// These wait until all have moved, so that all saw the same room in this tick.
void FileMonster::settle() {
    Monster::settle();
    if (!alive()) return;
    if (has_tag(Tag::dies)) return perish();
    const bool bars = has_tag(Tag::bars) && !is_exposed() && (bars_the_way_ || has_room_to_bar());
    if (std::exchange(bars_the_way_, bars) != bars) refresh_filter();
}

/// It shuts on nobody.
bool FileMonster::has_room_to_bar() const {
    bool is_free = true;
    constexpr float a_step = 1.5F;
    scene().visit_near(Side::neutral, position, radius + a_step, [&](const Actor& other) {
        if (&other == this || !other.body || other.role == Role::echo) return;
        const auto* monster = other.role == Role::monster ? static_cast<const Monster*>(&other) : nullptr;
        if (monster != nullptr && monster->species.is_fixture()) return;
        constexpr float only_touching = 0.1F;
        if (glm::distance(other.position, position) < radius + other.radius - only_touching ||
            (monster != nullptr && monster->next_tile() == tile_at(position)))
            is_free = false;
    });
    return is_free;
}

physics::Filter FileMonster::collision_filter(Vec velocity) const {
    if (bars_the_way_) return {layer::wall, physics::every_layer};
    // Box2D moves no fixture that has a shape, and on the grid nobody needs to bump into one.
    if (species.build == Build::flat || (species.is_fixture() && is_on_the_grid())) return {layer::ghost, 0};
    if (is_on_the_grid() && !is_buried()) return {layer::slight, basics.flies ? layer::wall : layer::ground};
    return Monster::collision_filter(velocity);
}

void FileMonster::note_transition(const fsm::Transition& transition) {
    verb_is_done = false;
    if (species.moves.has(transition.to)) has_hit = false;
    // Or it would be due to summon again as soon as its guards fell.
    if (boss && boss->is_guarded()) attacks_since_summons = std::min(attacks_since_summons, 1);
    Monster::note_transition(transition);
}

void FileMonster::hash_into(Hasher& hasher) const {
    Monster::hash_into(hasher);
    hasher.add(patience, attacks_since_summons, cut_short, verb_is_done);
    hasher.add(std::span{counters}.first(blueprint().counters.size()),
               std::span{senders_heard}.first(blueprint().listenings.size()), was_hit, attacker, last_seen,
               heard_at, next_corner, bars_the_way_, has_hit);
}

}  // namespace sim::files
