#include "game/view/insight/pointing.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"

namespace view::insight {
namespace {

const sim::Actor* actor_at(const Art& art, const Frame& frame, const sim::World& world, gfx::Point point) {
    const auto rank = [](const sim::Actor& actor) {
        return std::tuple{actor.alive(), actor.role != sim::Role::fixture, actor.position.y};
    };
    const sim::Actor* found = nullptr;
    for (const sim::Actor* actor : world.actors()) {
        const gfx::Point feet = frame.feet(*actor);
        const int half = actor->radius > 0 ? static_cast<int>(actor->radius * pixels_per_metre) + 3 : 16;
        if (actor == &world.encounter() || std::abs(point.x - feet.x) > half || point.y > feet.y + half)
            continue;
        if (point.y < head_of(art, frame, *actor).y) continue;
        if (found == nullptr || rank(*actor) > rank(*found)) found = actor;
    }
    return found;
}

std::optional<std::string> hazard_at(const content::Catalogue& catalogue, const sim::World& world,
                                     sim::Vec place) {
    const auto describe = [&](std::string_view thing, const sim::Blow& blow) {
        const sim::Actor* from = world.find(blow.from);
        return catalogue.text(
            from != nullptr ? "insight.hazard.owned" : "insight.hazard",
            {{"damage", blow.damage}, {"thing", thing}, {"owner", from != nullptr ? from->name : ""}});
    };
    for (const sim::Missile& missile : world.combat().missiles()) {
        constexpr float drawn_above_its_place = 0.4F;
        if (glm::distance(place, missile.position) <= missile.radius + drawn_above_its_place)
            return describe(catalogue.name("insight.missile", fsm::name_of(missile.kind)), missile.blow);
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.strike.area.covers(place))
            return describe(
                catalogue.text("insight.patch", {{"source", fsm::name_of(patch.strike.blow.source)}}),
                patch.strike.blow);
    }
    return std::nullopt;
}

std::string_view scenery_at(const sim::RoomPlan& plan, const content::Dressing& dressing, Pixels pixel) {
    const sim::Vec place = pixel / pixels_per_metre;
    for (const content::Prop& prop : dressing.props) {
        if (physics::Box{prop.top_left, prop.top_left + prop.size}.contains(pixel))
            return prop.solid_radius > 0 ? "solid_prop" : "prop";
    }
    const auto holds_it = [&](physics::Circle pillar) {
        return glm::distance(pillar.centre, place) <= pillar.radius;
    };
    if (std::ranges::any_of(plan.pillars, holds_it)) return "pillar";
    return plan.is_solid(place)     ? "wall"
           : plan.is_flooded(place) ? fsm::name_of(plan.deep_at(place))
                                    : "floor";
}

std::vector<const sim::Actor*> living_monsters_by_distance(const sim::World& world) {
    std::vector<const sim::Actor*> monsters;
    std::ranges::copy_if(world.monsters(), std::back_inserter(monsters), &sim::Actor::alive);
    std::ranges::stable_sort(monsters, {}, [&](const sim::Actor* actor) {
        return glm::distance(actor->position, world.hero().position);
    });
    return monsters;
}

}  // namespace

gfx::Point head_of(const Art& art, const Frame& frame, const sim::Actor& actor) {
    constexpr int low_height = 16;
    constexpr int fixture_height = 24;
    const int height = !actor.alive()                     ? low_height
                       : actor.role != sim::Role::fixture ? art.costume(actor).height() + 6
                       : actor.body                       ? fixture_height
                                                          : low_height;
    return frame.feet(actor) - gfx::Point{0, height};
}

Pointed pointed(const sim::Actor& actor) {
    return {fmt::format("{}: {}", actor.name, actor.state().path()), actor.id};
}

Pointed pointed_at(const Art& art, const Frame& frame, const sim::World& world,
                   const content::Dressing& dressing, gfx::Point point) {
    if (const sim::Actor* actor = actor_at(art, frame, world, point)) return pointed(*actor);
    const Pixels pixel{point + frame.corner};
    const sim::Vec place = pixel / pixels_per_metre;
    if (const std::optional<std::string> hazard = hazard_at(art.catalogue, world, place)) return {*hazard};
    return {art.catalogue.text(
        "insight.place",
        {{"thing", art.catalogue.name("insight.scenery", scenery_at(world.plan(), dressing, pixel))},
         {"x", fmt::format("{:.1f}", place.x)},
         {"y", fmt::format("{:.1f}", place.y)}})};
}

sim::ActorId next_actor(const sim::World& world, sim::ActorId from, int step) {
    constexpr std::size_t most_of_a_swarm = 8;
    std::vector<const sim::Actor*> round = living_monsters_by_distance(world);
    if (world.mode().has_swarm()) round.resize(std::min(round.size(), most_of_a_swarm));
    for (const sim::Actor* actor : world.actors()) {
        if (actor->role != sim::Role::monster || (actor->id == from && std::ranges::count(round, actor) == 0))
            round.push_back(actor);
    }
    std::ranges::sort(round, {}, [](const sim::Actor* one) { return std::pair{one->role, one->id.serial}; });
    const auto place = std::ranges::find(round, from, &sim::Actor::id) - round.begin();
    return round[(place + step + std::ssize(round)) % std::ssize(round)]->id;
}

sim::ActorId most_pressing(const sim::World& world) {
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->basics.boss && monster->alive()) return monster->id;
    }
    for (const sim::Actor* monster : living_monsters_by_distance(world)) {
        if (monster->side == sim::Side::enemy) return monster->id;
    }
    return world.hero().id;
}

}  // namespace view::insight
