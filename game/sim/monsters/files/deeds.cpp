#include "game/sim/monsters/files/deeds.hpp"

#include <algorithm>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/grid.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace sim::files {
namespace {

Vec place_for_offspring(const FileMonster& parent, Vec way, float radius) {
    if (parent.is_on_the_grid())
        return tile_at(parent.position) + (is_blocked(parent, way) ? Vec{} : along_an_axis(way));
    const float wanted = parent.radius + (parent.alive() ? radius : 0);
    const float free =
        parent.scene().terrain().free_length(parent.position, way, wanted + radius, layer::ground);
    return parent.position + way * std::max(0.0F, free - radius);
}

/// One comes ahead of it, two to its sides, and more all round. Each faces outward.
void spawn_round(FileMonster& parent, const std::vector<std::string>& kinds) {
    if (parent.generation >= most_generations || parent.fall || parent.has_crumbled()) return;
    const auto count = static_cast<float>(kinds.size());
    const Side side = parent.status.is_thrall() || parent.species.is_fixture() ? Side::enemy : parent.side;
    for (float number = 0; const std::string& kind : kinds) {
        if (room_is_full(parent)) return;
        const Vec way =
            rotated(kinds.size() == 2 ? sideways(parent.aim) : parent.aim, 360 * number++ / count);
        const Vec place = place_for_offspring(parent, way, parent.monsters().tuning().of(kind).radius);
        Spawn spawn{kind, {place, input::nearest_direction(way), side}};
        spawn.health_percent = parent.health_percent;
        spawn.origin = {std::string{parent.group()}, "", parent.id, parent.generation + 1};
        parent.monsters().bring_soon(spawn, parent.summoner);
    }
}

}  // namespace

void carry_out(FileMonster& monster, const Deeds& deeds) {
    constexpr int most_counted = 1'000'000;
    for (const int counter : deeds.resets) monster.counters.at(counter) = 0;
    for (const int counter : deeds.adds)
        monster.counters.at(counter) = std::min(monster.counters.at(counter) + 1, most_counted);
    send_signals(monster, deeds);
    spawn_round(monster, deeds.spawns);
}

void send_signals(FileMonster& monster, const Deeds& deeds) {
    for (const std::string& name : deeds.sends)
        monster.monsters().send({name, monster.group(), monster.id, monster.position});
}

/// A kind may call its own kind, and would otherwise fill the memory.
bool room_is_full(const FileMonster& monster) {
    const Monsters& monsters = monster.monsters();
    return std::ssize(monsters.all()) >= most_ever_with_summons ||
           std::ranges::count_if(monsters.offspring(), &Monster::alive) + std::ssize(monsters.arrivals()) >=
               most_minions;
}

}  // namespace sim::files
