#include "game/sim/dungeon/foresight.hpp"

#include <algorithm>

#include "game/sim/dungeon/lair.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"

namespace sim {

Vec Foresight::place(int ticks_ago) const {
    return places_.at(static_cast<std::size_t>(seen_ - 1 - ticks_ago) % places_.size());
}

std::optional<int> Foresight::lap(int least) const {
    constexpr int stride = 4;  // Ticks between two places that are compared.
    constexpr float least_run = 4.5F;
    constexpr float most_stray = 0.5F;  // On average.
    if (seen_ <= least + compared_ticks) return std::nullopt;
    float run = 0;
    for (int ago = 0; ago < compared_ticks; ago += stride)
        run += glm::distance(place(ago), place(ago + stride));
    if (run < least_run) return std::nullopt;

    std::optional<int> best;
    float least_error = most_stray * compared_ticks / stride;
    for (int length = least; length <= std::min(longest_lap, seen_ - 1 - compared_ticks); ++length) {
        float error = 0;
        for (int ago = 0; ago < compared_ticks && error < least_error; ago += stride)
            error += glm::distance(place(ago), place(ago + length));
        if (error >= least_error) continue;
        best = length;
        least_error = error;
    }
    return best;
}

void Foresight::update(Room& room) {
    const Monster* master = lair::master_of(room);
    if (master == nullptr || !master->alive() || !room.hero().alive()) return;
    places_.at(static_cast<std::size_t>(seen_++) % places_.size()) = room.hero().position;
    if (seen_ < ready_at_ || master->has_tag(Tag::entrance)) return;

    Scene& scene = room.scene();
    const LairTuning& tuning = room.tuning().lair;
    const std::optional<int> length = lap(tuning.foresight_tell_ticks + 3);
    if (!length || tuning.foresight_damage == 0) return;
    // Not in the middle of a dash, when nothing would hurt him.
    const int ago = *length - tuning.foresight_tell_ticks - 1;
    constexpr float faster_than_walking = 0.6F;  // Metres in four ticks.
    if (glm::distance(place(ago + 2), place(ago - 2)) > faster_than_walking ||
        !scene.is_on_screen(place(ago)))
        return;

    Blow blow = master->blow_of(tuning.foresight_damage);
    blow.source = Source::fire;
    scene.combat().lay(
        {{Area::circle(place(ago), tuning.foresight_radius), blow, scene.combat().new_strike_id()},
         tuning.foresight_tell_ticks,
         0});
    scene.emit({master->id, place(ago), event::Foresight{}});
    ready_at_ = seen_ + tuning.foresight_rest_ticks;
}

}  // namespace sim
