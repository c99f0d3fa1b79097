#include "game/sim/scene/scene.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>

#include "game/sim/basics/prefetch.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

bool is_no_enemy(const Actor* actor) { return actor->side != Side::enemy; }

}  // namespace

int CombatTuning::opening_ticks() const {
    return std::array{sever.gentle_opening_ticks, sever.opening_ticks, sever.fierce_opening_ticks}.at(
        difficulty);
}

Scene::Scene(const FloorPlan& plan, const CombatTuning& tuning, Random random, Tally tally)
    : tuning_{tuning}, random_{random}, tally_{tally}, terrain_{plan}, viewport_{plan.hero} {
    constexpr std::size_t plenty = 256;
    events_.reserve(plenty);
}

Scene::~Scene() = default;

std::span<const Event> Scene::events() const { return events_; }

void Scene::emit(const Event& event) { events_.push_back(event); }

void Scene::begin_tick() {
    ++now_;
    ++tally_.ticks;
    events_.clear();
}

void Scene::run_actors() {
    const std::vector<Actor*>& actors = actors_.edit();
    std::vector<Actor*>& others = others_.edit();
    if (std::exchange(sides_have_changed_, false)) {
        others.clear();
        std::ranges::copy_if(actors, std::back_inserter(others), is_no_enemy);
    }

    // Thinking can add actors. They begin in the next tick.
    constexpr std::size_t bytes_of_a_monster = 832;
    visit_in_order<bytes_of_a_monster>(actors, [](Actor& actor) {
        actor.think();
        actor.move();
    });
    terrain_.physics().step(tick_seconds);
    visit_in_order<sizeof(Actor) / 2>(actors_.edit(), [](Actor& actor) { actor.settle(); });
    others_.edit();
    viewport_.follow(hero().position, tuning_);
    combat_.resolve();
}

void Scene::stand_still() {
    ++ticks_stood_still_;
    for (Actor* actor : actors_.all()) actor->last_position = actor->position;
    combat_.stand_still();
    viewport_.follow(hero().position, tuning_);
}

void Scene::shut_down() {
    for (Actor* actor : actors_.all()) actor->shutdown();
}

void Scene::remove_gone() {
    std::erase_if(others_.edit(), [](const Actor* actor) { return actor->gone(); });
    std::erase_if(actors_.edit(), [this](Actor* actor) {
        if (actor->alive() || !actor->gone()) return false;
        actor->shutdown();
        free_slots_.push_back(actor->id.slot);
        slots_[free_slots_.back()].reset();
        return true;
    });
}

void Scene::note_chart_error(std::string error) {
    if (std::ranges::count(chart_errors_, error) == 0) chart_errors_.push_back(std::move(error));
}

void Scene::hash_into(Hasher& hasher) const {
    hasher.add(now_, stopped_until_, ticks_stood_still_, tally_.severs, tally_.trades, habits_,
               random_.state(), tally_.ticks, tally_.kills, tally_.damage_taken, combat_, viewport_);
    for (const Actor* actor : actors_.all()) hasher.add(*actor);
}

void Scene::adopt(std::shared_ptr<Actor> actor) {
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
        free_slots_.reserve(slots_.capacity());
    }
    actor->id = {free_slots_.back(), ++last_serial_};
    free_slots_.pop_back();
    // No script or map can give a name with an at sign in it, so these clash with none.
    if (actor->name.empty())
        actor->name.append(actor->kind()).append("@").append(std::to_string(last_serial_));
    if (is_no_enemy(actor.get())) note_change_of_side();
    actors_.edit().push_back(actor.get());
    slots_[actor->id.slot] = std::move(actor);
}

}  // namespace sim
