#pragma once

#include <optional>

#include "game/sim/basics/area.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/condition.hpp"
#include "game/sim/monsters/detour.hpp"
#include "game/sim/monsters/echo.hpp"
#include "game/sim/monsters/species.hpp"
#include "game/sim/monsters/standoff.hpp"
#include "game/sim/monsters/status.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

/// The senses and verbs that every monster's chart is written in, and what can happen to any of them.
class Monster : public Actor {
public:
    explicit Monster(const Birth& birth);

    const Species& species;
    const MonsterTuning& basics;
    Vec aim;  ///< Where it faces, exactly; `facing` is the nearest of the eight.
    int crowd_number = -1;
    ActorId summoner;  ///< If there is one, it lives only as long as they do.
    int staggered_until = 0;
    int afraid_until = 0;
    StatusNumbers status_numbers;
    std::optional<EliteGraft> graft;
    BossState boss;
    Standoff standoff;

    [[nodiscard]] Monsters& monsters() { return monsters_; }
    [[nodiscard]] const Monsters& monsters() const { return monsters_; }

    // Senses, in monster_senses.cpp. Those about the target are false when it has none.

    [[nodiscard]] bool has_target() const { return static_cast<bool>(target_); }
    [[nodiscard]] ActorId target() const { return target_; }
    [[nodiscard]] Vec target_position() const { return target_position_; }
    [[nodiscard]] float target_distance() const { return glm::distance(position, target_position_); }
    [[nodiscard]] Vec toward_target() const { return unit_or(target_position_ - position, aim); }
    [[nodiscard]] bool target_within(float range) const { return has_target() && target_distance() <= range; }
    [[nodiscard]] bool sees_target() const;
    /// Whether it sees its target, and its body could go straight there.
    [[nodiscard]] bool has_clear_run() const;

    /// Whether a warning begun now would be fair: the hero, if he is the target, has it on screen.
    [[nodiscard]] bool is_in_view() const;

    /// Whether it is rested, has the target in range and in sight, and it is its turn to attack.
    [[nodiscard]] bool may_attack(float range) const;
    /// The same, for an attack that needs no line of sight.
    [[nodiscard]] bool may_attack_over_walls(float range) const;

    /// The direction nearest to `wanted` that does not lead straight into a wall.
    [[nodiscard]] Vec open_direction(Vec wanted) const;

    // Moving, for `physics_update`. `pace` multiplies its speed.

    /// Goes round obstacles and keeps clear of the others.
    void walk_to(Vec goal, float pace = 1);

    /// Walks toward the target or, if that gets it nowhere, to a place that has the target within `range` and
    /// in sight.
    void approach(float range, float pace = 1);
    /// Closes on the target until it is within `range` and in sight, and then holds its ground, facing it.
    void close_in(float range, float pace = 1);

    void walk_along(Vec direction, float pace = 1);
    void go_straight(Vec velocity) { stride_ = velocity; }
    /// Keeps that velocity, and passes through bodies, until it is given another or its state ends.
    void glide(Vec velocity);
    void turn_toward(Vec direction);
    void face(Vec direction);

    /// Under the floor nothing hits it and it blocks nobody, but walls and shores still stop it.
    void set_buried(bool buried);
    [[nodiscard]] bool is_buried() const { return is_buried_ && !is_exposed_; }
    [[nodiscard]] bool is_untouchable() const override { return is_buried(); }

    /// Whether its walk toward its target has lately got it nowhere.
    [[nodiscard]] bool is_held_up() const { return detour_.is_held_up(scene().now()); }

    // Attacking.

    /// Begins a tell, which shows the area until `strike` or `end_warning`. The area moves with the monster.
    void warn(const Area& area, int ticks);

    /// The same for an area that stays where it is, whatever lies between it and the monster.
    void warn_from_afar(const Area& area, int ticks);

    /// Moves the warning, as when tracking a target.
    void redirect_warning(const Area& area);

    /// Goes on to the attack's second step, for that many ticks or, with 0, until further notice.
    void end_warning(int ticks);

    /// Ends the warning with a blow on its area.
    void strike(const AttackTuning& attack);

    /// It begins no other attack until that long after this one is over.
    void rest_afterwards(int ticks);

    [[nodiscard]] Blow blow_of(int damage) const;
    [[nodiscard]] const std::optional<Area>& warning() const { return warning_; }
    [[nodiscard]] bool is_attacking() const { return attacking_; }

    // What can be done to it. Those that answer say whether it worked, since a boss is immune.

    void stagger(int ticks);
    bool frighten(int ticks);
    bool enthrall(int ticks);
    void chill(int pace_percent, int ticks);
    /// All that it did for its old side ends, and so does all that its new side had done to it.
    void change_side(Side new_side);
    void interrupt(Interrupted cause = {});

    /// Gives it a target that it has not seen, if it has none and that is a foe.
    void alert_to(const Actor& other);

    /// It gets back every move that was cut, and starts its chart again.
    void restore_moves();

    /// While it is exposed, neither the floor nor a ward shelters it, whatever its chart does.
    void set_exposed(bool exposed);

    /// It stands there at once. Call it between ticks.
    void move_to(Vec place);

    /// It dies where it stands, by no blow.
    void crumble();

    // Cutting its moves, in monster_cuts.cpp.

    /// The attack that it is in.
    [[nodiscard]] std::optional<Move> current_move() const;
    /// Updates until its warning ends.
    [[nodiscard]] int warning_left() const { return warning_ ? warning_left_ : 0; }
    /// Whether its attack can be cut now, by a hero who stands in it.
    [[nodiscard]] bool is_open() const;
    /// Whether its attack would hurt someone who stood there.
    [[nodiscard]] bool threatens(Vec place) const;
    /// Its attack ends, and it never makes it again. It is staggered for that long.
    void lose_move(int stagger_ticks);
    [[nodiscard]] fsm::Set lost_moves() const { return lost_moves_; }
    [[nodiscard]] bool has_lost_a_move() const { return !lost_moves_.empty(); }
    /// It has no move left. Any hit kills it, and it holds no wave open.
    [[nodiscard]] bool is_hollow() const {
        return has_lost_a_move() && lost_moves_ == species.moves && !basics.boss && !graft;
    }

    /// Gets back every move that it has lost.
    void regrow();

    // Being a boss, in monster_boss.cpp.

    /// Whether its chart or its guards have put it in a ward, which only a cut gets through.
    [[nodiscard]] bool has_ward() const;

    /// No blow takes it below this, because a phase of its fight is still to come. Otherwise 0.
    [[nodiscard]] virtual int least_health() const { return 0; }

    /// Whether blows glance off it, for either reason.
    [[nodiscard]] bool is_warded() const { return alive() && (has_ward() || health <= least_health()); }
    [[nodiscard]] bool wards_off(const Blow& blow) const {
        return blow.source != Source::plain && is_warded();
    }

    /// Whether it may make none of the moves that share a parent with its last one.
    [[nodiscard]] bool is_spent() const;
    void begin_next_phase();

    // Being an echo, and sending them, in monster_echo.cpp.

    /// Sends its copy of the hero's graft on that trigger, if it has one and can do so fairly.
    void mirror_graft(Trigger trigger);
    /// The move of that copy, unless the hero has cut it.
    [[nodiscard]] std::optional<Move> mirrored_graft(Trigger trigger) const;
    void land_blow(Actor& target, Blow blow) override;

    /// In place of `start`.
    void start_as_echo(const EchoOrder& order);
    /// Null unless it is one.
    [[nodiscard]] const EchoState* echo() const { return echo_ ? &*echo_ : nullptr; }
    [[nodiscard]] bool is_ghost() const final { return is_echo_; }
    /// How long a warning of that length lasts for this monster.
    [[nodiscard]] int warning_length(int ticks) const;

    [[nodiscard]] Condition condition() const { return condition_.current(); }
    [[nodiscard]] bool is_thrall() const { return status_.is_in(Status::thrall); }
    [[nodiscard]] bool is_chilled() const { return status_.is_in(Status::chilled); }

    /// Whether it is being thrown hard enough for a wall or a trap to hurt it.
    [[nodiscard]] bool is_thrown() const;

    [[nodiscard]] std::optional<fsm::View> companion() const override { return condition_.view(); }
    [[nodiscard]] std::vector<fsm::RowReport> explain_companion() const override;
    [[nodiscard]] bool stands_still() const override;
    [[nodiscard]] std::string_view kind() const override { return species.name; }
    [[nodiscard]] bool is_in_hit_stop() const override;
    [[nodiscard]] std::string_view shown_state() const override;
    [[nodiscard]] bool gone() const final {
        return !alive() && (basics.swarms || is_echo_) && ticks_dead_ >= death_ticks();
    }
    /// How long it takes to fall, or as an echo to fade.
    [[nodiscard]] int death_ticks() const;
    [[nodiscard]] int ticks_dead() const { return ticks_dead_; }
    void think() override;
    void move() override;
    void settle() override;
    Outcome suffer(const Blow& dealt) override;
    void note_transition(const fsm::Transition& transition) override;
    void hash_into(Hasher& hasher) const override;

protected:
    /// One that has just lost its target is roused: it turns to any foe near enough to chase, seen or not.
    enum class Alertness : std::uint8_t { ordinary, roused };

    /// Whom it wants as its target now, or null. In the middle of an attack it is asked only if roused.
    [[nodiscard]] virtual const Actor* look(Alertness alertness) const;

    [[nodiscard]] virtual bool blocks(const Blow& /*blow*/) const { return false; }

    // Of its own chart.
    virtual void start_in(int state) = 0;
    virtual void set_barred(int state, bool barred) = 0;

    [[nodiscard]] bool is_barred(int state) const;

    /// Leaves its state by no row. The new one must not be barred.
    void jump_to(int state);

    /// For when every row out of its state leads to a barred move. It goes where that move would have led it,
    /// or else starts again.
    void leave_dead_end();

    /// It has been hurt, and lives.
    virtual void provoked(const Blow& blow);

    [[nodiscard]] bool is_foe(const Actor& other) const {
        return other.alive() && other.side != side && other.side != Side::neutral && !other.is_ghost() &&
               !(other.role == Role::monster && other.is_untouchable());
    }

private:
    void update();
    // In monster_damage.cpp.
    [[nodiscard]] int damage_from(const Blow& blow);
    Outcome take_damage(Blow blow);
    void take_bite();
    void reel_from(const Blow& blow);

    /// In the first state that it has left. It crumbles if there is none.
    void start_again();

    void count_down_warning();
    void think_as_boss();
    void note_boss_transition(const fsm::Transition& transition);
    void end_source_of_echo();
    void use_graft();
    void think_as_echo();
    void hurry_to_the_blow();
    void fade();
    void perceive();
    void take_target(const Actor* chosen);
    [[nodiscard]] bool could_hit_hero_unseen(float range) const;
    void carry_warning();
    void smash_props_in_the_way();
    /// Whether this tick brings it an update. A hit-stop withholds them all, and a chill some.
    [[nodiscard]] bool gets_update();
    void die();
    [[nodiscard]] bool is_due(int period) const;
    [[nodiscard]] physics::Filter collision_filter(Vec velocity) const;

    Monsters& monsters_;
    fsm::Machine<condition::chart> condition_;
    fsm::Machine<status::chart> status_;
    ActorId target_;
    Vec target_position_{};
    Vec heading_{};  ///< The way that it last worked out.
    Vec stride_{};   ///< The velocity that its state wants.
    Vec glide_{};
    Detour detour_;
    std::optional<Area> warning_;
    int warning_left_ = 0;
    fsm::Set lost_moves_;
    MirroredGrafts mirrored_;
    std::optional<EchoState> echo_;
    bool is_echo_;
    ActorId pushed_by_;
    int rest_ticks_ = 0;
    int steady_until_ = 0;
    int ticks_dead_ = 0;
    int pace_clock_ = 0;  ///< Gains its pace's percentage each tick; each hundred buys an update.
    bool attacking_ = false;
    bool warning_is_afar_ = false;
    bool is_buried_ = false;
    bool is_exposed_ = false;
    bool updated_ = false;     ///< In this tick.
    bool held_still_ = false;  ///< By a hit-stop, in this tick.
};

}  // namespace sim
