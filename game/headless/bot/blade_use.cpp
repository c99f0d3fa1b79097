#include "game/headless/bot/blade_use.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace headless::bot {
namespace {
int P(const char* n, int d) {
    const char* v = std::getenv(n);
    return v ? std::atoi(v) : d;
}

/// In points of a monster's health. One of the hero's own is worth a few of those.
bool is_good_trade(const Preview& preview) {
    static const int weight_of_his_health = P("W", 2);
    static const int least_gain = P("G", 20);
    return preview.damage_to_monsters + weight_of_his_health * (preview.threat_now - preview.threat_after) >=
           least_gain;
}

bool stands_in_a_tell(const Situation& now) {
    return std::ranges::any_of(now.sight.dangers, [&](const Danger& danger) {
        return danger.attacker && danger.area.covers(now.hero.position);
    });
}

}  // namespace

bool wants_to_cut(BladeUse use, const Sight& sight, const sim::Hero& hero, const Danger& tell) {
    // It has chosen that attack for that monster, and lets it happen.
    if (use == BladeUse::chooses && tell.is_given) return false;
    if (!hero.blade.stolen || use == BladeUse::keeps) return true;
    return use == BladeUse::chooses && sight.preview && sight.preview->maker == tell.attacker &&
           is_good_trade(*sight.preview);
}

bool wants_to_throw(BladeUse use, const Situation& now, int held_ticks) {
    if (!now.hero.blade.stolen || use == BladeUse::keeps) return false;
    constexpr float echo_gap = 4;
    const float range = now.hero.monsters().tuning().attack(*now.hero.blade.stolen).range;
    const bool would_hit = has_foe_within(now, std::max(echo_gap, range));
    if (use == BladeUse::throws) return would_hit || stands_in_a_tell(now);
    static const int patience_ticks = P("H", 360);
    static const int alone = P("A", 1);
    static const int bad = P("B", 0);
    if (bad && now.sight.preview && !is_good_trade(*now.sight.preview) && would_hit) return true;
    return would_hit &&
           (held_ticks > patience_ticks ||
            (alone && now.sight.foes.size() + now.sight.bearings.size() == 1 && held_ticks > P("L", 0)));
}

}  // namespace headless::bot
