#include "game/sim/dungeon/horde.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "game/sim/basics/prefetch.hpp"
#include "game/sim/dungeon/formation.hpp"
#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

constexpr std::string_view swarm_kind = "mite";

/// The other kinds that may join the swarm: two at first, and one more in each round.
std::span<const std::string> kinds_in_round(const Room& room) {
    const std::span kinds{room.rules().waves.horde_kinds};
    return kinds.first(std::min(room.start().visited.size() + 2, kinds.size()));
}

/// A random free place outside a box of that half size around the hero.
std::optional<Vec> free_place(Room& room, Vec keep_clear) {
    const physics::Box bounds = room.plan().bounds;
    const float radius = room.monsters().tuning().of(swarm_kind).radius;
    constexpr int tries = 200;  // Enough, unless almost no floor is outside the box.
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec place{room.scene().random().between(bounds.low.x, bounds.high.x),
                        room.scene().random().between(bounds.low.y, bounds.high.y)};
        const Vec offset = place - room.hero().position;
        if (std::abs(offset.x) < keep_clear.x && std::abs(offset.y) < keep_clear.y) continue;
        if (room.scene().terrain().ways(false).grid().clearance_at(place) < radius * 2) continue;
        if (!room.scene().terrain().plan().is_solid(place) && !room.plan().is_flooded(place)) return place;
    }
    return std::nullopt;
}

void scatter(Room& room, int count, Vec keep_clear) {
    std::vector<Vec> places;
    for (int drawn = 0; drawn < count; ++drawn) {
        if (const std::optional<Vec> place = free_place(room, keep_clear)) places.push_back(*place);
    }
    // They think in the order they came. If neighbours come together, what they read is still in the cache.
    constexpr float strip_metres = 4;
    if (places.size() > most_in_the_cache)
        std::ranges::stable_sort(places, {}, [](Vec place) {
            return std::pair{std::floor(place.y / strip_metres), place.x};
        });
    for (const Vec place : places)
        room.monsters().spawn(
            {std::string{swarm_kind}, {place, input::nearest_direction(room.hero().position - place)}});
}

void place_off_screen(Room& room, int count) {
    const CombatTuning& combat = room.scene().tuning();
    scatter(room, count, Vec{combat.screen_across, combat.screen_up} + 2.0F);
}

void add_batch(Room& room, int ticks_into_round) {
    const auto& tuning = room.tuning().horde;
    const std::int64_t survived =
        std::int64_t{round_of(room.start()) - 1} * tuning.round_ticks + ticks_into_round;
    const auto batch = static_cast<int>(
        std::min<std::int64_t>(tuning.most_in_a_batch, tuning.first_batch + survived / tuning.growth_ticks));
    const int room_left =
        std::max(tuning.hall_holds, room.start().horde_size) - static_cast<int>(room.monsters().all().size());
    place_off_screen(room, std::min(room_left, batch));
}

/// Each round allows more of these at a time.
void add_other_kind(Room& room) {
    const auto& tuning = room.tuning().horde;
    const std::span kinds = kinds_in_round(room);
    const int round = round_of(room.start());
    const auto is_other = [](const Monster* monster) {
        return monster->has_target() && !monster->basics.swarms;
    };
    const auto present =
        std::ranges::count_if(room.monsters().all(), is_other) + std::ssize(room.monsters().arrivals());
    if (kinds.empty() || present >= tuning.first_others + (round - 1) * tuning.others_a_round) return;

    Random& random = room.scene().random();
    const std::string& kind = kinds[random.below(static_cast<int>(kinds.size()))];
    for (const Spawn& spawn : place_wave(room, {{{kind, Post::back}}}, random))
        room.monsters().announce(spawn);
}

/// The swarm is too slow to catch a hero who keeps moving. These fires make him watch where he goes.
void spread_fire(Room& room, ActorId owner, int ticks_into_round) {
    const auto& fire = room.tuning().horde_fire;
    if (ticks_into_round % fire.every_ticks != 0 || fire.damage == 0) return;
    Scene& scene = room.scene();
    const Vec view{scene.tuning().screen_across, scene.tuning().screen_up};
    constexpr int tries = 20;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec place = room.hero().position + Vec{scene.random().between(-view.x, view.x),
                                                     scene.random().between(-view.y, view.y)};
        const auto burns_there = [&](const Patch& patch) {
            return patch.strike.area.covers(place, fire.radius / 2);
        };
        if (!scene.is_on_screen(place) || room.plan().is_solid(place) || room.plan().is_flooded(place) ||
            std::ranges::any_of(scene.combat().patches(), burns_there))
            continue;
        const Blow blow{owner, Side::enemy, Source::fire, fire.damage};
        scene.combat().lay(
            {.strike = {Area::circle(place, fire.radius), blow, scene.combat().new_strike_id()},
             .warning_ticks = fire.tell_ticks,
             .burn_ticks = room.tuning().horde.round_ticks,
             .pulse_ticks = fire.pulse_ticks});
        return;
    }
}

/// `Mode::horde`: the whole swarm is there from the start.
struct HordeMode : GameMode {
    bool has_swarm() const override { return true; }
    std::string_view music(const Room& /*room*/) const override { return "boss"; }

    /// There is no boss, and a swarm cannot reach a stalemate.
    RoomRules room_rules() const override { return {}; }

    CrowdRules crowd_rules() const override {
        return {.attackers_take_turns = false, .swarm_takes_detours = false, .avoids_fires = true};
    }

    RoomPlan plan(const RoomStart& start, const Rules& /*rules*/,
                  const DungeonTuning& tuning) const override {
        const float area = static_cast<float>(start.horde_size) * tuning.horde.area_each;
        return square_room(std::max(tuning.horde.least_side, std::sqrt(area)));
    }

    void populate(Room& room) const override {
        const float clearing = std::min(room.tuning().horde.clearing, room.plan().bounds.size().x / 4);
        scatter(room, room.start().horde_size, Vec{clearing});
    }
};

/// `Mode::survival`: rounds that get harder.
struct SurvivalMode final : HordeMode {
    bool has_rounds() const override { return true; }
    MapsNeeded maps() const override { return {.own = horde_hall}; }

    std::vector<std::string_view> other_kinds(const Rules& rules) const override {
        return {rules.waves.horde_kinds.begin(), rules.waves.horde_kinds.end()};
    }

    /// A swarm that is too large for the hall gets a square with a grid of pillars.
    RoomPlan plan(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning) const override {
        if (start.horde_size <= tuning.horde.hall_holds) return *rules.find_room(horde_hall);
        RoomPlan square = HordeMode::plan(start, rules, tuning);
        const float spacing = tuning.horde.pillar_spacing;
        square.sight = 12;  // From the hero to beyond a corner of the screen. Pillars make no dead ends.
        const int half_row = static_cast<int>(square.bounds.high.x / spacing);
        for (int row = -half_row; row < half_row; ++row) {
            for (int column = -half_row; column < half_row; ++column)
                square.pillars.push_back({(Vec{column, row} + 0.5F) * spacing, tuning.horde.pillar_radius});
        }
        return square;
    }

    void populate(Room& room) const override {
        if (round_of(room.start()) == 1) HordeMode::populate(room);
    }

    std::vector<std::string_view> kinds_to_come(const Room& room) const override {
        std::vector<std::string_view> kinds{swarm_kind};
        for (const std::string& kind : kinds_in_round(room)) kinds.emplace_back(kind);
        return kinds;
    }

    int damage_percent(const Room& room, const Blow& /*blow*/) const override {
        return 100 + (round_of(room.start()) - 1) * room.tuning().horde.damage_a_round;
    }
};

}  // namespace

const GameMode& horde_mode = HordeMode{};
const GameMode& survival_mode = SurvivalMode{};

void bring_the_swarm(Encounter& fight) {
    Room& room = fight.room();
    place_off_screen(room, std::max(room.start().horde_size, room.tuning().horde.first_swarm));
}

void feed_the_horde(Encounter& fight) {
    Room& room = fight.room();
    const int ticks = fight.state().ticks;
    if (ticks % room.tuning().horde.batch_ticks == 0) add_batch(room, ticks);
    if (ticks % room.tuning().horde.join_ticks == 0) add_other_kind(room);
    spread_fire(room, fight.id, ticks);
}

void end_the_round(Encounter& fight) {
    Room& room = fight.room();
    const int kills = room.scene().tally().kills;
    room.monsters().cancel_arrivals();
    for (Monster* monster : room.monsters().all()) {
        if (monster->alive()) monster->crumble();
    }
    room.scene().tally().kills = kills;
}

void go_to_next_round(Encounter& fight) { fight.exit_taken = Exit{std::string{horde_hall}}; }

}  // namespace sim
