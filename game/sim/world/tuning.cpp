#include "game/sim/world/tuning.hpp"

#include <algorithm>
#include <type_traits>

#include "game/sim/scene/boss_tuning.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

std::string_view name_of_key(const TuningKey* key) { return key->name; }

}  // namespace

struct CombatTables : TuningTable {
    SeverTuning sever{table("sever")};
    TradeTuning trade{table("trade")};
    EchoTuning echo{table("echo")};
    GraftTuning graft{table("graft")};
    EliteTuning elite{table("elite")};
    BossTuning boss{table("boss")};
};

Tuning::Tuning(const Roster& roster)
    : combat_tables{new CombatTables{top_}},
      combat{top_.table("combat"), combat_tables->sever, combat_tables->trade, combat_tables->echo,
             combat_tables->graft, combat_tables->elite, combat_tables->boss,  dungeon.run.omen_ticks},
      monsters{roster, top_} {
    by_name_.reserve(keys_.size());
    for (const TuningKey& key : keys_) by_name_.push_back(&key);
    std::ranges::stable_sort(by_name_, {}, name_of_key);
}

const TuningKey* Tuning::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(by_name_, name, {}, name_of_key);
    return found != by_name_.end() && (*found)->name == name ? *found : nullptr;
}

std::span<const TuningKey* const> Tuning::keys_of(std::string_view table) const {
    const std::string prefix = std::string{table} + '.';
    const auto start_of = [&](const TuningKey* key) { return name_of_key(key).substr(0, prefix.size()); };
    return std::ranges::equal_range(by_name_, std::string_view{prefix}, {}, start_of);
}

void Tuning::set(std::string_view name, double value) {
    std::visit(
        [value](auto* stored) { *stored = static_cast<std::remove_reference_t<decltype(*stored)>>(value); },
        find(name)->place);
}

}  // namespace sim
