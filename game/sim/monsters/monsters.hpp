#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/nav/crowd_grid.hpp"
#include "game/sim/monsters/blade.hpp"
#include "game/sim/monsters/echo.hpp"
#include "game/sim/monsters/signals.hpp"
#include "game/sim/scene/scene.hpp"

namespace sim {

/// A monster that is to come into the room.
struct Spawn {
    std::string kind;
    Placement placement;
    int wave = 1;
    int health = 0;            ///< 0 leaves it to the tuning.
    std::string graft;         ///< The move of an elite. Otherwise empty.
    int health_percent = 100;  ///< Of what the tuning gives it.
    bool looks_on = false;
    Origin origin;
    std::string starts_in;   ///< A state. If its chart has none of that name, it starts as usual.
    int wounds_percent = 0;  ///< The share of its health that it has lost already.

    void hash_into(Hasher& hasher) const {
        hasher.add(kind, placement.position, placement.facing, placement.side, wave, health, graft,
                   health_percent, looks_on, origin);
        if (!starts_in.empty() || wounds_percent > 0) hasher.add(starts_in, wounds_percent);
    }
};

/// A monster that has been announced on the floor and is about to appear.
struct Arrival {
    Spawn spawn;
    ActorId summoner;
    int ticks_left = 0;

    void hash_into(Hasher& hasher) const { hasher.add(spawn, summoner, ticks_left); }
};

/// How the monsters of a room behave as a group. The mode decides.
struct CrowdRules {
    bool attackers_take_turns = true;  ///< Only a few may attack the hero at once.
    bool swarm_takes_detours = true;   ///< No detour helps when thousands block each other.
    bool avoids_fires = false;
};

/// The monsters of one room, and those on their way to it.
class Monsters {
public:
    /// Both must outlive it.
    Monsters(Scene& scene, const RosterTuning& tuning, CrowdRules crowd_rules);

    [[nodiscard]] Scene& scene() { return scene_; }
    [[nodiscard]] const RosterTuning& tuning() const { return tuning_; }
    [[nodiscard]] CrowdRules crowd_rules() const { return crowd_rules_; }
    [[nodiscard]] const nav::CrowdGrid& crowd() const { return crowd_; }

    /// Living or dead, in the order they came.
    [[nodiscard]] std::span<Monster* const> all() { return all_; }
    [[nodiscard]] std::span<const Monster* const> all() const { return all_; }
    /// They are not among `all()`.
    [[nodiscard]] std::span<const Echo* const> echoes() const { return echoes_; }
    /// Those who are in an attack: the monsters and then the echoes, each in the order they came.
    [[nodiscard]] std::span<Fighter* const> attackers() { return attackers_; }
    [[nodiscard]] std::span<const Fighter* const> attackers() const { return attackers_; }
    /// Those that were summoned, and lived as the tick began.
    [[nodiscard]] std::span<const Monster* const> minions() const { return minions_; }
    /// The same, with those that were spawned.
    [[nodiscard]] std::span<const Monster* const> offspring() const { return offspring_; }
    /// Those of that kind that lived when it was first asked in this tick.
    [[nodiscard]] std::span<const Monster* const> of_kind(std::string_view kind) const;
    [[nodiscard]] std::span<const Arrival> arrivals() const { return arrivals_; }

    /// How many enemies live or are on their way. Those whose summoner has just fallen do not count.
    [[nodiscard]] int enemies_left() const;
    [[nodiscard]] bool enemies_remain() const { return enemies_left() > 0; }
    /// False for nobody, which is the summoner of most monsters.
    [[nodiscard]] bool has_fallen(ActorId summoner) const;

    /// Whether any that it has summoned are announced, and not yet here.
    [[nodiscard]] bool awaits_summons(ActorId summoner) const;

    /// Whether a monster of another kind is on its side, and alive.
    [[nodiscard]] bool has_friends(const Monster& monster) const;

    /// Its kind must be in the roster.
    Monster& spawn(const Spawn& spawn);

    /// It appears at the end of the tick, where its owner then stands. A blow can order one, and no actor may
    /// be added while blows are landing.
    void send_echo(const EchoOrder& order) { echo_orders_.push_back(order); }
    /// How many echoes attack that actor, or are about to.
    [[nodiscard]] int echoes_aimed_at(ActorId target) const;

    /// Whether one more may begin an attack on the hero.
    [[nodiscard]] bool has_a_turn_free() const;
    /// It has begun or ended an attack.
    void note_attacker(Fighter& fighter);

    /// The hero's, for those who copy from it or trade with it. Call it before the first tick; it must
    /// outlive this.
    void show_blade(Blade& blade) { heros_blade_ = &blade; }
    [[nodiscard]] const Blade& heros_blade() const { return *heros_blade_; }
    [[nodiscard]] Blade& heros_blade() { return *heros_blade_; }
    /// How many of the hero's echoes can be seen, or are about to be.
    [[nodiscard]] int heros_echoes() const;

    /// Whose events the omens are.
    void set_announcer(ActorId announcer) { announcer_ = announcer; }
    /// Marks the floor where a monster will appear a little later.
    void announce(const Spawn& spawn, ActorId summoner = {});
    /// It appears in the next tick, with no mark.
    void bring_soon(const Spawn& spawn, ActorId summoner) { arrivals_.push_back({spawn, summoner, 1}); }
    /// Those who are announced never come.
    void cancel_arrivals() { arrivals_.clear(); }
    /// Those whom it has summoned crumble, and those only announced never come.
    void dismiss_summons_of(ActorId summoner);

    /// Whoever listens for it hears it as this tick ends.
    void send(const Signals::Sent& signal) {
        if (!listeners_.empty()) signals_.send(signal);
    }
    void make_noise(ActorId maker, Vec place) { send({noise_signal, {}, maker, place}); }

    // Once a tick, each.

    /// Removes those that are gone, and notes where the others stand.
    void begin_tick();
    /// Makes the echoes that were sent in this tick, and passes on its signals.
    void end_tick();
    void bring_in_arrivals();

private:
    void make_room_for_heros_echo();

    Scene& scene_;
    const RosterTuning& tuning_;
    CrowdRules crowd_rules_;
    ActorId announcer_;
    Blade* heros_blade_ = nullptr;
    nav::CrowdGrid crowd_;
    std::vector<Monster*> all_;
    std::vector<Monster*> minions_;
    std::vector<Monster*> offspring_;
    std::vector<Monster*> listeners_;
    Signals signals_;
    std::vector<Echo*> echoes_;
    std::vector<Fighter*> attackers_;
    std::vector<EchoOrder> echo_orders_;  ///< Empty between ticks.
    std::vector<Arrival> arrivals_;

    struct Friends {
        const Species* of;
        Side side;
        bool are_there;
    };
    /// This tick's answers to `has_friends`, or thousands of one kind would each look through all the others.
    mutable std::vector<Friends> friends_;
    struct Census {
        int tick = -1;
        std::vector<const Monster*> living;
    };
    mutable std::map<std::string, Census, std::less<>> censuses_;  ///< The same for `of_kind`.
};

}  // namespace sim
