#include "game/sim/dungeon/run_layout.hpp"

#include <algorithm>

namespace sim {

std::vector<Stage> run_layout(const Rules& rules, const DungeonTuning& tuning) {
    using enum Stage::Kind;
    std::vector<Stage> layout{{teaching}};
    for (int floor = 1; floor <= rules.floor_count(); ++floor) {
        for (int room = 1; room <= tuning.run.rooms_per_floor; ++room)
            layout.push_back({room == tuning.run.shrine_room ? battle_or_shrine : battle, floor});
        if (!rules.floors[floor - 1].guardian.empty()) layout.push_back({guardian, floor});
    }
    layout.push_back({boss, rules.floor_count()});
    return layout;
}

int depth_of(const RoomStart& start, const Rules& rules, const DungeonTuning& tuning) {
    const std::vector<Stage> layout = run_layout(rules, tuning);
    const int last = static_cast<int>(layout.size()) - 1;
    const int behind = std::min(static_cast<int>(start.visited.size()), last);
    const RoomPlan* plan = rules.find_room(start.room);
    if (plan == nullptr || plan->role == RoomRole::teaching) return behind;
    if (plan->role == RoomRole::boss) return last;

    const int floor = std::min(plan->floor, rules.floor_count());
    const auto first_of_floor = static_cast<int>(
        std::ranges::find(layout.begin() + 1, layout.end(), floor, &Stage::floor) - layout.begin());
    if (plan->id == rules.floor_of(*plan).guardian) return first_of_floor + tuning.run.rooms_per_floor;

    const auto is_on_this_floor = [&](const std::string& id) {
        const RoomPlan* visited = rules.find_room(id);
        return visited != nullptr && visited->floor == floor && visited->role != RoomRole::teaching;
    };
    const auto on_this_floor = static_cast<int>(std::ranges::count_if(start.visited, is_on_this_floor));
    return std::max(behind, first_of_floor + std::min(on_this_floor, tuning.run.rooms_per_floor - 1));
}

}  // namespace sim
