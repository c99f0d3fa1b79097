#include "game/view/sound/event_sounds.hpp"

#include <array>

#include <fsm/names.hpp>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/world.hpp"

namespace view {

EventSound sound_of(const sim::Event& event, const sim::World& world) {
    using enum sim::EventType;
    using platform::Priority;
    const std::string_view type = fsm::name_of(event.type);
    const sim::Actor* actor = world.find(event.actor);
    const std::string_view kind = actor != nullptr ? actor->kind() : "";
    const std::string_view state = actor != nullptr ? actor->state().state_name() : "";
    const bool is_hero = event.actor == world.hero().id;

    switch (event.type) {
        case transition:
        case condition:
        case fixture: {
            const fsm::Listing& chart = *event.transition.chart;
            return {{"state", chart.name, chart.state(event.transition.to).name},
                    event.type == transition ? Priority::normal : Priority::ambient,
                    event.actor == world.encounter().id};
        }
        case tell:
            return {{type, kind, state},
                    event.other == world.hero().id ? Priority::urgent : Priority::ambient};
        case swing: {
            constexpr std::array<std::string_view, 3> steps{"first", "second", "third"};
            return {{type, steps.at(static_cast<std::size_t>(event.amount - 1))}};
        }
        case lance: return {{type, event.amount > 0 ? "ricochet" : ""}};
        case impact: return {{type, event.other ? "body" : ""}};
        case strike:
            if (event.source != sim::Source::monster) return {{type, fsm::name_of(event.source)}};
            return {{type, kind, state}};
        case hit:
            if (is_hero) return {{"hurt"}, Priority::urgent};
            return {{type, fsm::name_of(event.source), event.force >= sim::Force::heavy ? "heavy" : ""}};
        case death: return {{type, kind}, is_hero ? Priority::urgent : Priority::normal};
        case smash: return {{type, kind, event.amount > 0 ? "" : "broken"}};
        case hex: return {{type, fsm::name_of(static_cast<sim::Enchantment>(event.amount))}};
        case wave:
        case cleared:
        case offer:
        case browse:
        case enchant: return {.name = {type}, .everywhere = true};
        default: return {{type, kind, state}};
    }
}

}  // namespace view
