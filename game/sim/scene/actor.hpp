#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <fsm/listing.hpp>
#include <fsm/report.hpp>

#include "engine/physics/world.hpp"
#include "game/sim/basics/actor_id.hpp"
#include "game/sim/basics/hasher.hpp"
#include "game/sim/scene/blow.hpp"
#include "game/sim/scene/fall.hpp"

namespace sim {

class Scene;
struct EventDetail;

enum class Role : std::uint8_t { hero, monster, echo, fixture };

/// What the charts' states are tagged with.
enum class Tag : std::uint8_t {
    tell,        ///< An attack, in two steps: the warning and the blow.
    combo,       ///< The hero's swings, in three steps.
    holds_hero,  ///< The keys do not move the hero, and nothing hurts him meanwhile.
    warded,      ///< Only a cut hurts the monster. The next four are warded too.
    entrance,    ///< A boss's name is shown, and nothing hurts the hero.
    rewire,      ///< A boss begins its next phase.
    stoking,     ///< A boss's room attacks for it.
    guards,      ///< A boss calls up guards, who ward it until they fall.
    blocks,      ///< A light swing of the sword does not hurt the monster.
    asleep,      ///< The fight does not wait for the monster.
    bars,        ///< It stands like a wall.
    dies,        ///< It dies as the tick ends.
};

// The events that every actor's chart may have rows for.
struct Slain {};
struct Struck {};
struct Interrupted {
    /// Its target is gone and it has another. Otherwise it is staggered or afraid.
    bool by_new_target = false;
};
using Signal = std::variant<Slain, Struck, Interrupted>;

/// How far the current state has got, for whoever watches: the view stretches the state's clip over it. No
/// rule reads it.
struct Pose {
    int step = 0;    ///< From 1, in a state that has steps.
    int length = 0;  ///< In ticks; 0 for a clip that loops.
    int elapsed = 0;
};

/// The leaf itself, unless it is one part of an attack: then the attack.
[[nodiscard]] int main_state(const fsm::Listing& chart, int leaf);

/// Where and as what an actor comes into the room.
struct Placement {
    Vec position{};
    Direction facing = Direction::s;
    Side side = Side::enemy;
    std::string name;  ///< If empty, it is named for its kind and serial.
};

/// Anything in a room that runs a machine. It keeps its address, because coroutine frames refer to it.
/// Its fields are open to its own states; everyone else gets it as const, or through `suffer`.
class Actor {
public:
    Actor(Scene& its_scene, Role its_role, const Placement& placement);
    Actor(const Actor&) = delete;
    Actor& operator=(const Actor&) = delete;
    virtual ~Actor() = default;

    ActorId id;
    Role role;
    Side side;
    Direction facing;
    Vec position;
    Vec last_position;  ///< Before this tick, so that drawing can go between the two.
    float radius = 0;
    int health = 1;
    int max_health = 1;
    Pose pose;
    physics::Body body;        ///< None once dead, and none for a door or a trap.
    std::optional<Fall> fall;  ///< Once it has gone over a shore.
    std::string name;

    [[nodiscard]] Scene& scene() { return scene_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }

    [[nodiscard]] bool alive() const { return health > 0; }
    [[nodiscard]] virtual std::string_view kind() const { return state().chart->name; }
    [[nodiscard]] virtual bool is_in_hit_stop() const { return false; }
    /// Whether blows miss it, and missiles fly through it.
    [[nodiscard]] virtual bool is_untouchable() const { return false; }

    /// Whether it has no control just now, as the hero has none while he chooses a card.
    [[nodiscard]] virtual bool is_held() const { return false; }
    /// Whether its body is on the layer of the walls.
    [[nodiscard]] bool bars_the_way() const;
    /// Whether no wall is between them, but for its own body.
    [[nodiscard]] bool is_seen_from(Vec place) const;

    /// Its own machine.
    [[nodiscard]] virtual fsm::View state() const = 0;

    /// The machine that runs beside it: the hero's double tap, or a monster's condition.
    [[nodiscard]] virtual std::optional<fsm::View> companion() const { return std::nullopt; }

    /// Why each row out of those machines' states does or does not fire. These ask every part of every guard,
    /// so no guard or timer may count on an earlier one.
    [[nodiscard]] virtual std::vector<fsm::RowReport> explain() const = 0;
    [[nodiscard]] virtual std::vector<fsm::RowReport> explain_companion() const { return {}; }

    /// Whether something else must happen before its own machine is updated again.
    [[nodiscard]] virtual bool stands_still() const { return false; }

    /// Updates since it entered its `main_state`.
    [[nodiscard]] virtual int ticks_in_state() const { return state().ticks; }

    /// The name of the state whose clip shows it.
    [[nodiscard]] virtual std::string_view shown_state() const;

    // The parts of a tick, in order.
    virtual void think();
    virtual void move() {}
    virtual void settle() {
        last_position = position;
        if (body) position = body.position();
        if (fall) go_on_falling();
    }

    virtual void start() = 0;
    virtual void shutdown() {}
    /// One of its own blows has reached a target.
    virtual void land_blow(Actor& target, Blow blow) { target.suffer(blow); }
    /// Its blow has been scaled in every way, and is about to take that much health.
    virtual void finish_blow(Actor& /*target*/, Blow& /*blow*/) {}

    /// Only the hero is asked: what his cards make of a given attack's damage to a monster.
    [[nodiscard]] virtual int given_percent() const { return 100; }
    /// Only the hero is asked: whether that is the attack that his last trade began.
    [[nodiscard]] virtual bool has_previewed(StrikeId /*attack*/) const { return false; }
    /// Only the hero is told: an enemy has died of that blow, whoever dealt it.
    virtual void claim_kill(Actor& /*victim*/, const Blow& /*blow*/) {}

    virtual Outcome suffer(const Blow& /*blow*/) { return Outcome::missed; }

    /// Another's mending gives it up to that much health.
    void be_mended(int amount);
    [[nodiscard]] int times_mended() const { return times_mended_; }

    /// True only the first time that it is asked with that id.
    [[nodiscard]] bool first_touch(StrikeId strike);
    /// Whatever has touched the other has now touched it too.
    void share_touches_of(const Actor& other) { touched_by_ = other.touched_by_; }

    /// Whether the room may forget it.
    [[nodiscard]] virtual bool gone() const { return false; }

    virtual void hash_into(Hasher& hasher) const;

    /// Raises an event as this actor, at its feet.
    void emit(const EventDetail& detail);

    /// Every actor's chart has this as its observer.
    virtual void note_transition(const fsm::Transition& transition);

protected:
    virtual void update_chart() = 0;
    virtual void physics_update_chart() {}
    virtual void signal(Signal /*event*/) {}

    /// Takes the blow's damage, and then tells the chart that it was `Slain` or `Struck`.
    void lose_health(const Blow& blow);

    [[nodiscard]] bool is_pushed() const { return std::bit_cast<std::uint64_t>(push_) != 0; }
    /// Gives what is left of a knockback, which fades each time.
    [[nodiscard]] Vec spend_push();

    /// Begins a `fall` if that velocity has just carried it head on to a shore, and says whether it has.
    [[nodiscard]] bool goes_over_a_shore(Vec velocity);

    Vec push_{};

private:
    void go_on_falling();

    Scene& scene_;
    int times_mended_ = 0;
    std::array<StrikeId, 12> touched_by_{};  ///< Enough for all the fire that he can dash, and a swing.
};

}  // namespace sim
