#pragma once

#include <memory>
#include <optional>

#include "game/sim/basics/area.hpp"
#include "game/sim/monsters/graft.hpp"
#include "game/sim/monsters/species.hpp"
#include "game/sim/scene/actor.hpp"

namespace sim {

struct Attack;
class Performance;

/// What a fighter faces and attacks: an actor, or only a place.
struct Target {
    ActorId actor;
    Vec place{};  ///< It is kept when the actor is lost.
    bool is_a_place = false;
    bool is_a_friend = false;

    [[nodiscard]] bool is_set() const { return actor || is_a_place; }
    [[nodiscard]] ActorId ally() const { return is_a_friend ? actor : ActorId{}; }
    void hash_into(Hasher& hasher) const { hasher.add(actor, place); }
};

/// What an attack shows besides its warning.
struct AttackSigns {
    int pot_flight_ticks = 0;          ///< For this last part of the warning, a pot is in the air.
    std::optional<ActorId> thread_to;  ///< It has thrown a thread, to that actor or else to its warning.
};

/// A body that can make any attack: a monster or an echo.
class Fighter : public Actor {
public:
    Fighter(const Birth& birth, Role its_role);

    const Species& species;
    const MonsterTuning& basics;
    Vec aim;  ///< Where it faces, exactly; `facing` is the nearest of the eight.
    Target target;
    int rest_ticks = 0;  ///< Until it may attack again.
    int ticks_dead = 0;
    bool has_crashed = false;  ///< Its last attack ended at a wall.

    [[nodiscard]] Monsters& monsters() { return monsters_; }
    [[nodiscard]] const Monsters& monsters() const { return monsters_; }
    [[nodiscard]] std::string_view kind() const override { return species.name; }
    /// How long it takes to fall, or to fade.
    [[nodiscard]] virtual int death_ticks() const { return basics.death_ticks; }
    /// Whether a tick may pass with no update for it.
    [[nodiscard]] virtual bool skips_updates() const { return false; }

    [[nodiscard]] bool has_target() const { return target.is_set(); }
    [[nodiscard]] float target_distance() const { return glm::distance(position, target.place); }
    [[nodiscard]] Vec toward_target() const { return unit_or(target.place - position, aim); }
    [[nodiscard]] bool target_within(float range) const { return has_target() && target_distance() <= range; }
    [[nodiscard]] bool sees_target() const;
    /// Whether a warning begun now would be fair: if the hero is the target, he has it on screen.
    [[nodiscard]] bool is_in_view() const;

    void face(Vec direction);
    void turn_toward(Vec direction) { face(turned_toward(aim, direction, basics.turn_degrees)); }
    /// It keeps that velocity until it is given another, or its state ends.
    void run_at(Vec velocity) { run_ = velocity; }
    /// The same, and it passes through bodies.
    void glide(Vec velocity);
    void glide_by(Vec offset, int ticks) { glide(offset / (static_cast<float>(ticks) * tick_seconds)); }
    /// How far it can go that way before a wall or a shore, up to `most`.
    [[nodiscard]] float room_along(Vec direction, float most) const;
    /// Under the floor nothing hits it and it blocks nobody, but walls and shores still stop it.
    void set_buried(bool buried);
    [[nodiscard]] virtual bool is_buried() const { return is_buried_; }

    /// With no `aimed_at`, it is aimed at `target`. Call `continue_attack` in each later update, until that
    /// gives false.
    void begin_attack(const Attack& attack, const Target& aimed_at = {});
    /// The attack that it is making ends, and that one begins in its next update. Its state goes on.
    void replace_attack(const Attack& attack, const Target& aimed_at);
    bool continue_attack();
    /// The number of those updates, for a timer that leaves the state. It is exact once the end is near.
    [[nodiscard]] int attack_ticks() const;

    /// Whether it is in an attack's state.
    [[nodiscard]] bool is_attacking() const { return is_attacking_; }
    /// Null unless it is making one.
    [[nodiscard]] const Attack* current_attack() const;
    [[nodiscard]] std::optional<Move> current_move() const;
    [[nodiscard]] bool makes_a_given_attack() const;
    /// The `Blow::attack` of the given attack that it is making.
    [[nodiscard]] StrikeId id_of_its_blows() const;
    /// Null unless it is warning of a blow.
    [[nodiscard]] const Area* warning() const;
    [[nodiscard]] int warning_left() const;
    /// Whether a blow of its current attack has landed.
    [[nodiscard]] bool has_struck() const;
    [[nodiscard]] AttackSigns signs() const;
    /// Whether its attack can be cut now, by a hero who stands in it.
    [[nodiscard]] bool is_open() const;
    /// Whether its attack would hurt someone who stood there.
    [[nodiscard]] bool threatens(Vec place) const;
    /// The hero has cut its attack. A monster is staggered for that long.
    virtual void lose_move(int stagger_ticks) = 0;

    // What an attack asks of its maker.

    [[nodiscard]] bool is_heros_echo() const { return role == Role::echo && side == Side::ally; }
    /// Whose its blows are.
    [[nodiscard]] virtual ActorId owner() const { return id; }
    [[nodiscard]] virtual Blow blow_of(int damage) const;
    [[nodiscard]] virtual int warning_length(int ticks) const { return ticks; }
    [[nodiscard]] virtual int at_its_strength(int amount) const { return amount; }
    /// It has done what would set off that graft of the hero's.
    virtual void reach_trigger(Trigger /*trigger*/) {}

    void settle() override {
        Actor::settle();
        if (performance_) carry_warning();
    }
    void hash_into(Hasher& hasher) const override;

protected:
    /// Ends what its last state was doing. `attacking` says whether the next is an attack.
    void change_state(bool attacking);
    /// Call when what it collides with may have changed.
    virtual void refresh_filter() {}

    Vec run_{};
    Vec glide_{};

private:
    void carry_warning();

    Performance& prepare_attack(const Attack& attack, const Target& aimed_at);
    void end_attack();

    Monsters& monsters_;
    std::shared_ptr<Performance> performance_;  ///< The only owner: `shared_ptr` just remembers the pool.
    bool is_attacking_ = false;
    bool is_buried_ = false;
};

}  // namespace sim
