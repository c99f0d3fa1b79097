#include "game/sim/dungeon/rules_met.hpp"

#include <algorithm>

#include "game/sim/dungeon/game_mode.hpp"

namespace sim {
namespace {

/// Of a move, such as "brute/slam", or of a tuning key, such as "brute.slam.damage".
std::string_view first_word_of(std::string_view name) { return name.substr(0, name.find_first_of("/.")); }

void meet(Kinds& kinds, const Roster& roster, std::string_view kind) {
    const Species* species = roster.find(kind);
    if (species == nullptr || !kinds.emplace(kind).second) return;
    for (const std::string& summoned : species->summons) meet(kinds, roster, summoned);
}

}  // namespace

Kinds kinds_met(const Rules& rules, Mode mode) {
    Kinds kinds;
    const auto add = [&](std::string_view name) { meet(kinds, rules.roster, first_word_of(name)); };
    const Roster written_in_cpp;
    std::ranges::for_each(written_in_cpp.names(), add);
    std::ranges::for_each(game_mode(mode).other_kinds(rules), add);
    for (const RoomPlan& room : rules.rooms) {
        for (const Spawn& spawn : room.spawns) {
            add(spawn.kind);
            add(spawn.graft);
        }
    }
    for (const Mix& mix : rules.waves.mixes) {
        for (const Member& member : mix.members) add(member.kind);
        for (const Member& member : mix.extras) add(member.kind);
    }
    return kinds;
}

std::uint64_t fingerprint_of_rules_met(const Rules& rules, const RoomStart& start) {
    Kinds kinds = kinds_met(rules, start.mode);
    std::vector<std::string_view> moves = start.blade.usable_moves();
    moves.insert(moves.end(), start.blade.ever_cut.begin(), start.blade.ever_cut.end());
    for (const std::string_view move : moves) meet(kinds, rules.roster, first_word_of(move));

    Rules met = rules;
    met.roster = {};
    Kinds left_out;
    for (const auto& species : rules.roster.all()) {
        if (!kinds.contains(species->name)) {
            left_out.insert(species->name);
        } else if (met.roster.find(species->name) == nullptr) {
            met.roster.add(*species);
        }
    }
    if (!game_mode(start.mode).has_swarm()) {
        met.waves.horde_kinds.clear();
        left_out.emplace("horde");
    }
    const auto is_left_out = [&](const auto& entry) { return left_out.contains(first_word_of(entry.first)); };
    std::erase_if(met.numbers, is_left_out);
    std::erase_if(met.waves.costs, is_left_out);
    return met.fingerprint();
}

}  // namespace sim
