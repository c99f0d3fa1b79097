#include "game/view/sound/event_sounds.hpp"

#include <algorithm>
#include <array>

#include <fsm/names.hpp>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/world/world.hpp"

namespace view {
namespace {

using platform::Priority;
namespace event = sim::event;

/// The name for each type of event. The last function is for all the types that have none of their own.
struct Namer {
    const sim::World& world;
    std::string_view type;
    sim::ActorId actor;
    std::string_view kind;
    std::string_view state;

    [[nodiscard]] bool is_hero() const { return actor == world.hero().id; }

    [[nodiscard]] EventSound of_row(const fsm::Transition& row, std::string_view chart,
                                    Priority priority) const {
        return {{"state", chart, row.chart->state(row.to).name}, priority, actor == world.encounter().id};
    }

    EventSound operator()(const event::Transition& row) const {
        return of_row(row.transition, kind, Priority::normal);
    }
    EventSound operator()(const event::Fixture& row) const {
        return of_row(row.transition, kind, Priority::ambient);
    }
    EventSound operator()(const event::Poise& row) const {
        return of_row(row.transition, row.transition.chart->name, Priority::ambient);
    }

    EventSound operator()(const event::Tell& tell) const {
        const bool threatens = tell.target == world.hero().id || tell.is_given;
        EventSound sound{{type, kind, state}, threatens ? Priority::urgent : Priority::ambient};
        if (tell.is_given) sound.layer = {"given"};
        return sound;
    }

    /// Heard only if the hero can cut it. It is urgent, or the sound of its tell would cover it.
    EventSound operator()(const event::Opening& opening) const {
        return {{opening.covers_hero ? type : ""}, Priority::urgent};
    }

    /// A trade is heard in place of its cut.
    EventSound operator()(const event::Sever& /*sever*/) const {
        const bool trades = std::ranges::any_of(world.events(), &sim::Event::is<event::Trade>);
        return {{trades ? "" : type}, Priority::urgent};
    }
    EventSound operator()(const event::Trade& /*trade*/) const { return {{type}, Priority::urgent}; }
    EventSound operator()(const event::Swap& /*swap*/) const { return {{type, kind}, Priority::urgent}; }

    EventSound operator()(const event::Swing& swing) const {
        constexpr std::array<std::string_view, 3> steps{"first", "second", "third"};
        return {{type, steps.at(static_cast<std::size_t>(swing.step - 1))}};
    }

    EventSound operator()(const event::Lance& lance) const {
        return {{type, lance.bounces > 0 ? "ricochet" : ""}};
    }
    EventSound operator()(const event::Impact& impact) const { return {{type, impact.target ? "body" : ""}}; }

    EventSound operator()(const event::Strike& strike) const {
        if (strike.source != sim::Source::monster) return {{type, fsm::name_of(strike.source)}};
        return {{type, kind, state}};
    }

    EventSound operator()(const event::Hit& hit) const {
        if (is_hero()) return {{"hurt"}, Priority::urgent};
        if (hit.is_given && hit.force != sim::Force::none) return {{type, "given"}, Priority::urgent};
        return {{type, fsm::name_of(hit.source), hit.force >= sim::Force::heavy ? "heavy" : ""}};
    }

    EventSound operator()(const event::Death& /*death*/) const {
        return {{type, kind}, is_hero() ? Priority::urgent : Priority::normal};
    }
    /// A run may end far from him, and must still be heard.
    EventSound operator()(const event::Plunge& plunge) const {
        return {{type, fsm::name_of(plunge.into)}, Priority::urgent};
    }
    EventSound operator()(const event::Smash& smash) const {
        return {{type, kind, smash.broken ? "broken" : ""}};
    }
    EventSound operator()(const event::Hex& hex) const { return {{type, hex.enchantment}}; }
    EventSound operator()(const event::Enchant& /*enchant*/) const {
        return {.name = {type}, .everywhere = true};
    }
    EventSound operator()(const event::Entrance& /*entrance*/) const {
        return {{type, kind}, Priority::normal, true};
    }
    EventSound operator()(const event::Omen& /*omen*/) const { return {{type}}; }

    /// What the room itself raises has no place in it.
    EventSound operator()(const auto& /*other*/) const {
        return {.name = {type, kind, state}, .everywhere = actor == world.encounter().id};
    }
};

bool is_part_of_an_attack(const sim::Event& event) {
    return event.is<event::Tell>() || event.is<event::Strike>() || event.is<event::Shoot>() ||
           event.is<event::Dash>();
}

/// The lender's state that is nearest to the borrower's: one of the same name, or for an attack its first.
std::string_view lenders_state(const fsm::Listing& lender, const sim::Fighter& borrower,
                               std::string_view state) {
    if (lender.find(state) != fsm::none || !borrower.is_attacking()) return state;
    for (const fsm::StateInfo& other : lender.states) {
        if (other.tags.has(static_cast<int>(sim::Tag::tell))) return other.name;
    }
    return state;
}

}  // namespace

EventSound sound_of(const sim::Event& event, const sim::World& world) {
    const sim::Actor* actor = world.find(event.actor);
    Namer namer{world, event.type(), event.actor};
    if (actor != nullptr) {
        const fsm::View machine = actor->state();
        namer.kind = actor->kind();
        namer.state = machine.chart->state(sim::main_state(*machine.chart, machine.current)).name;
    }
    const auto* fighter = dynamic_cast<const sim::Fighter*>(actor);
    if (fighter == nullptr) return std::visit(namer, event.detail);

    const sim::Species* voice = &fighter->species;
    if (const std::optional<sim::Move> move = fighter->current_move(); move && is_part_of_an_attack(event)) {
        voice = move->species;
        namer.kind = voice->name;
        namer.state = move->state_name();
    }
    EventSound sound = std::visit(namer, event.detail);
    const sim::Species* lender = world.rules().roster.find_look(voice->look.sounds);
    if (lender == nullptr || lender == voice) return sound;
    namer.kind = lender->name;
    namer.state = lenders_state(*lender->chart, *fighter, namer.state);
    sound.borrowed = std::visit(namer, event.detail).name;
    return sound;
}

}  // namespace view
