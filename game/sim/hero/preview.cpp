#include "game/sim/hero/preview.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/attacks/aim.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

bool is_in(const TradePreview& preview, const Actor& actor, float margin) {
    return std::ranges::any_of(preview.areas, [&](const Area& area) {
        return area.covers(actor.position, margin) &&
               actor.scene().terrain().in_sight(area.origin, actor.position);
    });
}

/// A run ends at the first shore, with a fall if the water there is wide enough.
void end_at_shore(TradePreview& preview) {
    const Monster& maker = *preview.maker;
    const bool is_a_run =
        preview.attack.verb == AttackVerb::charge || preview.attack.verb == AttackVerb::trample;
    if (!is_a_run || maker.basics.flies) return;
    Area& lane = preview.areas.front();
    const Terrain& terrain = maker.scene().terrain();
    const float to_shore = terrain.free_length(lane.origin, lane.aim, lane.reach, layer::shore);
    if (to_shore - maker.radius > lane.reach - preview.attack.spread / 2) return;
    const Vec bank = lane.origin + lane.aim * (to_shore - maker.radius);
    const std::optional<Fall> fall = fall_ahead(terrain.plan(), {bank, maker.radius}, lane.aim);
    if (fall && !maker.basics.boss) preview.falls_in_at = fall->to;
    lane.reach = std::min(lane.reach, to_shore + preview.attack.spread / 2);
}

void find_victims(TradePreview& preview, const Hero& hero) {
    const Monster& maker = *preview.maker;
    const CombatTuning& tuning = hero.scene().tuning();
    // A missile is thinner than its warning, which is drawn for the hero's body.
    const bool is_thin = preview.attack.verb == AttackVerb::shot;
    const float margin =
        tuning.trade.graze + (is_thin ? tuning.missile_radius - preview.attack.spread / 2 : 0);
    for (const Monster* other : hero.monsters().all()) {
        if (other == &maker || other == preview.healed || !other->alive() || other->is_buried() ||
            other->species.is_fixture())
            continue;
        if (!is_warded(*other) && is_in(preview, *other, other->radius + margin))
            preview.victims.push_back({other, damage_of_given(*other, preview.attack.damage)});
    }
}

}  // namespace

std::optional<TradePreview> preview_trade(const Hero& hero) {
    const Monster* monster = hero.blade.stolen && hero.alive() ? next_to_trade(hero) : nullptr;
    return monster != nullptr ? std::optional{preview_trade(hero, *monster)} : std::nullopt;
}

TradePreview preview_trade(const Hero& hero, const Monster& monster) {
    TradePreview preview{.maker = &monster, .state = monster.attack_state()};
    preview.attack = monster.as_made_in(preview.state, {*hero.blade.stolen, true});
    Aim aim{monster, preview.attack, monster.target_in(preview.state)};
    preview.from = aim.from += aim.step_to_friend();
    if (!preview.attack.keeps_facing) aim.direction = aim.toward_target();
    preview.areas.push_back(aim.area());
    aim.visit_geysers([&](const Geyser& /*geyser*/, const Area& area) { preview.areas.push_back(area); });
    end_at_shore(preview);

    if (preview.attack.verb == AttackVerb::mend) preview.healed = hero.scene().find(aim.target.actor);
    preview.hurts_hero = preview.healed != &hero && is_in(preview, hero, 0);
    find_victims(preview, hero);
    return preview;
}

}  // namespace sim
