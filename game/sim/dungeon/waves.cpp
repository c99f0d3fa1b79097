#include "game/sim/dungeon/waves.hpp"

#include <algorithm>

#include "game/sim/dungeon/route.hpp"
#include "game/sim/dungeon/rules_met.hpp"
#include "game/sim/scene/sever_tuning.hpp"

namespace sim {
namespace {

int cost_of(const WaveTable& table, const Member& member) { return table.costs.find(member.kind)->second; }

int cost_of(const WaveTable& table, const Mix& mix) {
    int total = 0;
    for (const Member& member : mix.members) total += cost_of(table, member);
    return total;
}

bool suits(const Mix& mix, const RoomPlan& plan) {
    return plan.floor >= mix.first_floor && (mix.last_floor == 0 || plan.floor <= mix.last_floor) &&
           (mix.roles.empty() || std::ranges::count(mix.roles, plan.role) > 0);
}

/// One that suits the room, that the budget pays for and that has not come yet, as far as there is one.
const Mix& draw_mix(const Room& room, int budget, const std::vector<const Mix*>& used, Random& random) {
    const WaveTable& table = room.rules().waves;
    std::vector<const Mix*> left;
    left.reserve(table.mixes.size());
    for (const Mix& mix : table.mixes) left.push_back(&mix);
    const auto prefer = [&](auto is_wanted) {
        if (std::ranges::any_of(left, is_wanted))
            std::erase_if(left, [&](const Mix* mix) { return !is_wanted(mix); });
    };
    prefer([&](const Mix* mix) { return suits(*mix, room.plan()); });
    prefer([&](const Mix* mix) { return cost_of(table, *mix) <= budget; });
    prefer([&](const Mix* mix) { return std::ranges::count(used, mix) == 0; });
    // The first wave is one that was made for this role of room, if there is one.
    if (used.empty()) prefer([](const Mix* mix) { return !mix->roles.empty(); });
    return *random.take_from(left);
}

Wave recruit(const Room& room, const Mix& mix, int budget, Random& random) {
    const WaveTable& table = room.rules().waves;
    Wave wave;
    for (const Member& member : mix.members) wave.push_back({member});
    budget -= cost_of(table, mix);
    std::vector<Member> extras = mix.extras;
    while (std::ssize(wave) < room.tuning().waves.most_monsters) {
        std::erase_if(extras, [&](const Member& extra) { return cost_of(table, extra) > budget; });
        if (extras.empty()) break;
        wave.push_back({extras[random.below(static_cast<int>(extras.size()))]});
        budget -= cost_of(table, wave.back().member);
    }
    return wave;
}

/// Gives one of the wave a move of another kind. Only an elite's door leads to the moves of bosses.
void make_an_elite(const Room& room, Wave& wave, Random& random) {
    Recruit& chosen = wave[random.below(static_cast<int>(wave.size()))];
    std::vector<Move> moves = all_moves(room.rules().roster);
    // A mod's kind that never comes must not change the draw.
    const Kinds kinds = kinds_met(room.rules(), room.start().mode);
    std::erase_if(moves, [&](Move move) {
        return move.species->name == chosen.member.kind || !kinds.contains(move.species->name) ||
               (room.monsters().tuning().of(move.species->name).boss && room.start().reward != Reward::elite);
    });
    if (!moves.empty()) chosen.graft = random.take_from(moves).name();
}

}  // namespace

std::vector<Wave> draw_waves(const Room& room) {
    if (!draws_its_waves(room.plan())) return {};

    const auto& tuning = room.tuning().waves;
    const bool is_elite_fight = room.start().reward == Reward::elite;
    const int depth = depth_of(room.start(), room.rules(), room.tuning());
    const int battles_behind = std::max(0, depth - 1);
    const int count = std::min(tuning.most, room.tuning().run.first_waves + battles_behind);

    Random random = stream_for(room.start(), Draw::waves);
    std::vector<Wave> waves;
    std::vector<const Mix*> used;
    for (int number = 0; number < count; ++number) {
        int budget =
            tuning.first_budget + battles_behind * tuning.budget_a_room + number * tuning.budget_a_wave;
        if (is_elite_fight) budget = budget * tuning.elite_budget_percent / 100;
        used.push_back(&draw_mix(room, budget, used, random));
        waves.push_back(recruit(room, *used.back(), budget, random));
        for (Recruit& one : waves.back())
            one.health_percent = tuning.first_health_percent + battles_behind * tuning.health_a_room;
        const bool is_last = number + 1 == count;
        if (is_elite_fight || (is_last && depth >= room.scene().tuning().elite.first_depth))
            make_an_elite(room, waves.back(), random);
    }
    return waves;
}

}  // namespace sim
