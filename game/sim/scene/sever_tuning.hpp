#pragma once

#include "game/sim/basics/tuning_table.hpp"

namespace sim {

/// The numbers of the cut, the trade, the echo, grafts and elites.
struct SeverTuning : TuningTable {
    int gentle_opening_ticks = key(gentle_opening_ticks, "gentle_opening_ticks", some_ticks);
    int opening_ticks = key(opening_ticks, "opening_ticks", some_ticks);
    int fierce_opening_ticks = key(fierce_opening_ticks, "fierce_opening_ticks", some_ticks);
    int buffer_ticks = key(buffer_ticks, "buffer_ticks", any_ticks);
    int cut_ticks = key(cut_ticks, "cut_ticks", some_ticks);
    int miss_ticks = key(miss_ticks, "miss_ticks", some_ticks);
    int retry_ticks = key(retry_ticks, "retry_ticks", any_ticks);
    int stop_ticks = key(stop_ticks, "stop_ticks", {0, 120});
    int first_stop_ticks = key(first_stop_ticks, "first_stop_ticks", {0, 120});
    int stagger_ticks = key(stagger_ticks, "stagger_ticks", any_ticks);
    int safe_ticks = key(safe_ticks, "safe_ticks", any_ticks);
    int mana = key(mana, "mana", {0, 100'000});
    int uses = key(uses, "uses", {1, 9});
    int regrow_ticks = key(regrow_ticks, "regrow_ticks", some_ticks);
    int hollow_percent = key(hollow_percent, "hollow_percent", {100, 1000});
    int lesson_ticks = key(lesson_ticks, "lesson_ticks", any_ticks);
};

struct TradeTuning : TuningTable {
    int damage_percent = key(damage_percent, "damage_percent", {1, 2000});
    int stop_ticks = key(stop_ticks, "stop_ticks", {0, 120});
    int first_stop_ticks = key(first_stop_ticks, "first_stop_ticks", {0, 120});
    float graze = key(graze, "graze", {0, 5});
    float startle_radius = key(startle_radius, "startle_radius", any_metres);
};

struct EchoTuning : TuningTable {
    int most_at_once = key(most_at_once, "most_at_once", {1, 100});
    int tell_ticks = key(tell_ticks, "tell_ticks", some_ticks);
    int fade_ticks = key(fade_ticks, "fade_ticks", {1, 120});
    int most_ticks = key(most_ticks, "most_ticks", {1, 1200});
    int base_damage = key(base_damage, "base_damage", any_damage);
    int damage_percent = key(damage_percent, "damage_percent", {0, 500});
    int repeat_percent = key(repeat_percent, "repeat_percent", {0, 100});
    int stagger_ticks = key(stagger_ticks, "stagger_ticks", any_ticks);
    int freeze_ticks = key(freeze_ticks, "freeze_ticks", any_ticks);
    float least_step = key(least_step, "least_step", {0, 10});
    float most_step = key(most_step, "most_step", {0, 10});
    float knockback = key(knockback, "knockback", any_speed);
};

struct GraftTuning : TuningTable {
    int damage_percent = key(damage_percent, "damage_percent", {0, 500});
    int rest_ticks = key(rest_ticks, "rest_ticks", some_ticks);
    int dash_rest_percent = key(dash_rest_percent, "dash_rest_percent", {1, 1000});
    int deepest_chain = key(deepest_chain, "deepest_chain", {1, 9});
    int cards = key(cards, "cards", {0, 3});
    int rooms_each = key(rooms_each, "rooms_each", {1, 100});
    int stagger_ticks = key(stagger_ticks, "stagger_ticks", any_ticks);
    int most = key(most, "most", {1, 6});
};

struct EliteTuning : TuningTable {
    int health_percent = key(health_percent, "health_percent", {1, 1000});
    int least_health = key(least_health, "least_health", any_health);
    int rest_ticks = key(rest_ticks, "rest_ticks", some_ticks);
    int first_depth = key(first_depth, "first_depth", {0, 1000});
    float range = key(range, "range", any_metres);
};

}  // namespace sim
