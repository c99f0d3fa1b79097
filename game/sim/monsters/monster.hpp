#pragma once

#include <vector>

#include "game/sim/basics/part.hpp"
#include "game/sim/monsters/fighter.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/monsters/poise.hpp"
#include "game/sim/monsters/status.hpp"
#include "game/sim/monsters/walking.hpp"

namespace sim {

class Boss;
struct ChartChanges;
struct HeldMove;
struct Elite;
class Mirror;

/// A fighter that a chart drives. Its states use senses.hpp and walking.hpp. Blows and cuts are in
/// damage.hpp and cuts.hpp.
class Monster : public Fighter {
public:
    explicit Monster(const Birth& birth);
    ~Monster() override;

    Walk walk;
    Poise poise;
    Status status;
    fsm::Set lost_moves;       ///< The states whose attacks the hero has cut, until they grow back.
    int health_percent = 100;  ///< Of its kind's. The deeper the room, the tougher it is.
    ActorId summoner;          ///< If there is one, it lives only as long as they do.
    bool looks_on = false;     ///< Its own chart stands still, so it is only a target.

    Part<ChartChanges> changes;
    Part<Boss> boss;
    Part<Elite> elite;
    Part<Mirror> mirror;

    [[nodiscard]] bool has_tag(Tag tag) const { return species.chart->has_tag(leaf_, static_cast<int>(tag)); }
    /// Whether the fight goes on for as long as it is there.
    [[nodiscard]] bool holds_the_room() const {
        return alive() && side == Side::enemy && !has_tag(Tag::asleep);
    }
    /// Whether its cone of sight takes in that direction.
    [[nodiscard]] bool is_in_its_cone(Vec direction) const {
        return basics.sight_degrees >= 360 || direction == Vec{} ||
               within_degrees(aim, direction, basics.sight_degrees / 2);
    }
    [[nodiscard]] bool has_lost_a_move() const { return !lost_moves.empty(); }
    /// It has no attack left, and so takes more damage.
    [[nodiscard]] bool is_hollow() const;

    /// Its current state, or the attack that this is a part of.
    [[nodiscard]] int attack_state() const { return main_state(*species.chart, leaf_); }
    // A state decides when and at whom its attack is made, whichever attack it holds.
    [[nodiscard]] Attack as_made_in(int state, HeldMove held) const;
    [[nodiscard]] virtual Target target_in(int state) const;
    void begin_held_attack();  ///< That of its current state.
    void restart_held_attack();
    /// Leaves its state by no row. The new one must not be barred.
    void jump_to(int state);
    virtual void set_barred(int state, bool barred) = 0;
    void interrupt(Interrupted cause = {});

    /// While it is exposed, neither the floor nor a ward protects it, whatever its chart does.
    void set_exposed(bool exposed);
    [[nodiscard]] bool is_exposed() const { return is_exposed_; }
    void move_to(Vec place);  ///< At once. Call it between ticks.
    void knock_back(Vec velocity, ActorId by);
    /// Whether it is being thrown hard enough for a wall or a trap to hurt it.
    [[nodiscard]] bool is_thrown() const;
    void take(const Blow& blow);              ///< It loses the blow's health, and may die.
    void feel_a_blow() { signal(Struck{}); }  ///< One that takes no health.
    void perish();                            ///< It dies where it stands, by no blow.
    void crumble();                           ///< The same, because it is sent away. It spawns nothing.
    [[nodiscard]] bool has_crumbled() const { return has_crumbled_; }

    // What a kind may do in its own way.

    /// The target that it wants now, or null. It is `roused` if it has just lost one.
    [[nodiscard]] virtual const Actor* look(const Actor* current, bool roused) const;
    [[nodiscard]] virtual bool blocks(const Blow& /*blow*/) const { return false; }
    virtual void note_block() {}
    virtual void provoked(const Blow& blow);  ///< It has been hurt, and lives.
    virtual void note_a_hit() {}              ///< A blow of its own has hurt somebody.
    virtual void listen(const Signals& /*signals*/) {}
    [[nodiscard]] virtual std::string_view group() const { return {}; }
    /// If it is on the grid: the tile that it stands in, or is stepping to.
    [[nodiscard]] virtual std::optional<Vec> next_tile() const { return std::nullopt; }

    [[nodiscard]] bool is_buried() const final { return Fighter::is_buried() && !is_exposed_; }
    [[nodiscard]] bool is_untouchable() const final {
        return is_buried() || (species.build == Build::flat && !bars_the_way());
    }
    [[nodiscard]] bool is_in_hit_stop() const final;
    [[nodiscard]] bool skips_updates() const final { return status.is_chilled() || is_in_hit_stop(); }
    [[nodiscard]] bool stands_still() const final { return !alive() || !poise.is_normal() || looks_on; }
    [[nodiscard]] bool gone() const final { return !alive() && basics.swarms && ticks_dead >= death_ticks(); }
    [[nodiscard]] std::optional<fsm::View> companion() const final { return poise.machine.view(); }
    [[nodiscard]] std::vector<fsm::RowReport> explain_companion() const final;
    [[nodiscard]] std::string_view shown_state() const final;
    void think() override;
    void move() final;
    void settle() override;
    Outcome suffer(const Blow& blow) final;
    void land_blow(Actor& victim, Blow blow) final;
    void lose_move(int stagger_ticks) final;
    void reach_trigger(Trigger trigger) final;
    void note_transition(const fsm::Transition& transition) override;
    void hash_into(Hasher& hasher) const override;
    void refresh_filter() final;

protected:
    virtual void start_in(int state) = 0;
    [[nodiscard]] virtual physics::Filter collision_filter(Vec velocity) const;

private:
    [[nodiscard]] bool gets_update();
    void hit_what_is_ahead();
    void fall_in(ActorId blamed);
    void enter(int leaf);
    void die();

    ActorId pushed_by_;
    int leaf_ = 0;
    bool is_exposed_ = false;
    bool has_crumbled_ = false;
    bool updated_ = false;     ///< In this tick.
    bool held_still_ = false;  ///< By a hit-stop, in this tick.
};

}  // namespace sim
