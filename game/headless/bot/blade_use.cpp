#include "game/headless/bot/blade_use.hpp"

#include <algorithm>

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace headless::bot {
namespace {

bool is_good_trade(const Preview& preview) {
    // In points of health. A boss makes its new attack many times, so less is worth it there.
    constexpr int least_gain = 30;
    constexpr int least_relief_from_a_boss = 10;
    const int relief = preview.threat_now - preview.threat_after;
    return preview.damage_to_monsters + relief >= least_gain ||
           (preview.is_boss && relief >= least_relief_from_a_boss);
}

bool stands_in_a_tell(const Situation& now) {
    return std::ranges::any_of(now.sight.dangers, [&](const Danger& danger) {
        return danger.attacker && danger.area.covers(now.hero.position);
    });
}

}  // namespace

bool wants_to_cut(BladeUse use, const Sight& sight, const sim::Hero& hero, const Danger& tell) {
    if (use == BladeUse::keeps) return true;
    if (use == BladeUse::throws) return !hero.blade.stolen;
    // It chose that attack for that monster, and lets it happen.
    if (tell.is_given) return false;
    return !hero.blade.stolen ||
           (sight.preview && sight.preview->maker == tell.attacker && is_good_trade(*sight.preview));
}

bool wants_to_throw(BladeUse use, const Situation& now, int held_ticks) {
    if (!now.hero.blade.stolen || use == BladeUse::keeps) return false;
    constexpr float echo_gap = 4;
    const float range = now.hero.monsters().tuning().attack(*now.hero.blade.stolen).range;
    const bool would_hit = has_foe_within(now, std::max(echo_gap, range));
    if (use == BladeUse::throws) return would_hit || stands_in_a_tell(now);
    // It gives up on an attack that finds no host. A boss who fights alone has no friend to hit.
    constexpr int patience_ticks = 6 * sim::ticks_per_second;
    const bool is_a_duel = now.sight.foes.size() == 1 && now.sight.foes.front().is_boss;
    return would_hit && (held_ticks > patience_ticks || is_a_duel);
}

}  // namespace headless::bot
