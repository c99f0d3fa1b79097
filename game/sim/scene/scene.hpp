#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/sim/basics/random.hpp"
#include "game/sim/scene/actor.hpp"
#include "game/sim/scene/actor_list.hpp"
#include "game/sim/scene/combat.hpp"
#include "game/sim/scene/habits.hpp"
#include "game/sim/scene/terrain.hpp"
#include "game/sim/scene/viewport.hpp"

namespace sim {

struct Event;

/// The figures of the summary.
struct Tally {
    int ticks = 0;
    int kills = 0;
    int damage_taken = 0;
    int severs = 0;
    int trades = 0;  ///< Among the severs.

    friend constexpr bool operator==(Tally, Tally) = default;
};

/// A room's actors, its terrain, its clock and its blows. It knows no kind of actor from another.
class Scene {
public:
    /// The tuning must outlive it.
    Scene(const FloorPlan& plan, const CombatTuning& tuning, Random random, Tally tally);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    /// Starts the next tick's clock and its list of events.
    void begin_tick();
    /// Everyone thinks and moves, and then the blows land.
    void run_actors();
    /// After this tick, nobody thinks or moves for that many. The clock goes on.
    void stop_for(int ticks) { stopped_until_ = std::max(stopped_until_, now_ + ticks); }
    /// How many more ticks it stands still for.
    [[nodiscard]] int stop_left() const { return std::max(0, stopped_until_ - now_); }
    /// Whether it stands still in this tick.
    [[nodiscard]] bool is_stopped() const { return now_ <= stopped_until_; }
    /// In place of `run_actors`.
    void stand_still();
    /// Shuts every actor's machine down. Call it while all that the actors refer to is still there.
    void shut_down();

    /// Ticks run in this room.
    [[nodiscard]] int now() const { return now_; }
    /// The same without those in which it stood still. Whatever keeps a beat counts these, so it misses none.
    [[nodiscard]] int ticks_played() const { return now_ - ticks_stood_still_; }
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const;
    [[nodiscard]] const CombatTuning& tuning() const { return tuning_; }
    [[nodiscard]] bool is_on_screen(Vec place) const { return viewport_.shows(place, tuning_); }

    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const Combat& combat() const { return combat_; }
    [[nodiscard]] const Habits& habits() const { return habits_; }
    void note_habit(Habit habit) { habits_.note(habit, ticks_played()); }
    [[nodiscard]] Tally& tally() { return tally_; }
    [[nodiscard]] Terrain& terrain() { return terrain_; }
    [[nodiscard]] Combat& combat() { return combat_; }

    [[nodiscard]] const Random& random() const { return random_; }
    [[nodiscard]] Random& random() { return random_; }
    /// Where actors and their coroutine frames live, so that a steady tick allocates nothing.
    [[nodiscard]] std::pmr::memory_resource& memory() { return memory_; }

    /// Everyone, living or dead, in the order they came.
    [[nodiscard]] std::span<const Actor* const> actors() const { return actors_.all(); }
    /// He is the first to be added.
    [[nodiscard]] const Actor& hero() const { return *actors_.all().front(); }
    [[nodiscard]] Actor& hero() { return *actors_.all().front(); }

    /// Visits, in the order they came, all within `reach` whom that side could hurt in this tick. It may
    /// visit others too. For enemies that is few, however large the horde.
    void visit_near(Side attacker, Vec place, float reach, const auto& visit) {
        (attacker == Side::enemy ? others_ : actors_).visit_near(place, reach, visit);
    }
    void visit_near(Side attacker, Vec place, float reach, const auto& visit) const {
        (attacker == Side::enemy ? others_ : actors_).visit_near(place, reach, [&](const Actor& actor) {
            visit(actor);
        });
    }

    /// Null if it has left the room.
    [[nodiscard]] Actor* find(ActorId id) { return in_slot(id); }
    [[nodiscard]] const Actor* find(ActorId id) const { return in_slot(id); }

    /// Constructs an actor in the room. Start it when it is ready.
    template <class Kind, class... Argument>
    Kind& add(Argument&&... argument) {
        auto actor = std::allocate_shared<Kind>(std::pmr::polymorphic_allocator<>{&memory_},
                                                std::forward<Argument>(argument)...);
        Kind& added = *actor;
        adopt(std::move(actor));
        return added;
    }

    /// Call when an actor has changed sides. Enemies can hurt a new ally from the next tick on.
    void note_change_of_side() { sides_have_changed_ = true; }
    /// Destroys the actors that say they are `gone`.
    void remove_gone();
    void emit(const Event& event);

    /// What has gone wrong in this room in charts that were built from files, once each.
    [[nodiscard]] std::span<const std::string> chart_errors() const { return chart_errors_; }
    void note_chart_error(std::string error);

    void hash_into(Hasher& hasher) const;

private:
    void adopt(std::shared_ptr<Actor> actor);

    [[nodiscard]] Actor* in_slot(ActorId id) const {
        Actor* actor = id.slot < slots_.size() ? slots_[id.slot].get() : nullptr;
        return actor != nullptr && actor->id == id ? actor : nullptr;
    }

    const CombatTuning& tuning_;
    Random random_;
    Tally tally_;
    Habits habits_;
    int now_ = 0;
    int stopped_until_ = -1;
    int ticks_stood_still_ = 0;
    std::vector<Event> events_;
    std::vector<std::string> chart_errors_;

    Terrain terrain_;
    Combat combat_{*this};
    Viewport viewport_;
    std::pmr::monotonic_buffer_resource reserve_{1 << 20};  ///< Bytes enough for any room but a horde's.
    std::pmr::unsynchronized_pool_resource memory_{&reserve_};

    // After the terrain and the memory, so that bodies and frames go before what they came from.
    std::vector<std::shared_ptr<Actor>> slots_;  ///< The only owner: `shared_ptr` just remembers the pool.
    std::vector<std::uint32_t> free_slots_;
    std::uint32_t last_serial_ = 0;

    ActorList actors_;
    ActorList others_;  ///< Those who were not enemies as the tick began.
    bool sides_have_changed_ = false;
};

}  // namespace sim
