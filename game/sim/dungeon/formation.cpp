#include "game/sim/dungeon/formation.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

#include "game/sim/monsters/monster.hpp"

namespace sim {
namespace {

/// How far from the hero a place is looked for, and how finely.
constexpr int search_steps = 24;
constexpr float search_step = 0.5F;

std::vector<Vec> places_to_walk_to(const Room& room) {
    const nav::Pathfinder& ways = room.scene().terrain().ways(false);
    const Vec hero = room.hero().position;
    std::vector<Vec> places;
    for (int y = -search_steps; y <= search_steps; ++y) {
        for (int x = -search_steps; x <= search_steps; ++x) {
            const Vec place = glm::floor(hero) + Vec{x, y} * search_step;
            if (room.plan().bounds.contains(place) &&

                ways.can_stand_at(hero, place, room.hero().radius))
                places.push_back(place);
        }
    }
    return places;
}

/// Lays a wave out along one line from the hero.
class Formation {
public:
    Formation(const Room& room, Random& random)
        : room_{room}, hero_{room.hero().position}, places_{places_to_walk_to(room)} {
        for (const Actor* actor : room.scene().actors()) {
            const auto* monster = dynamic_cast<const Monster*>(actor);
            const bool makes_way = monster != nullptr && monster->basics.swarms;
            if (actor->alive() && !makes_way) taken_.push_back(actor->position);
        }
        for (const Arrival& arrival : room.monsters().arrivals())
            taken_.push_back(arrival.spawn.placement.position);

        std::vector<Vec> far = places_;
        std::erase_if(far, [&](Vec place) { return glm::distance(place, hero_) < tuning().back_distance; });
        if (!far.empty()) line_ = unit_or(random.take_from(far) - hero_, line_);
    }

    /// `count` is how many of the wave have the same post.
    [[nodiscard]] std::optional<Vec> take_place(Post post, int count, float radius) {
        const Vec wanted = ideal_place(post, filled_.at(static_cast<std::size_t>(post))++, count);
        constexpr float elbow_room = 0.3F;
        const nav::ClearanceGrid& grid = room_.scene().terrain().ways(false).grid();
        std::optional<Vec> best;
        float least_cost = std::numeric_limits<float>::max();
        for (const Vec place : places_) {
            float cost = glm::distance(place, wanted);
            if (cost >= least_cost || grid.clearance_at(place) < radius + elbow_room) continue;
            cost += crowding_at(place, radius) + (post == Post::narrow ? width_at(place) : 0);
            if (cost >= least_cost) continue;
            best = place;
            least_cost = cost;
        }
        if (best) taken_.push_back(*best);
        return best;
    }

private:
    [[nodiscard]] const WaveTuning& tuning() const { return room_.tuning().waves; }

    [[nodiscard]] Vec ideal_place(Post post, int number, int count) const {
        constexpr float spacing = 1.5F;
        const float across = (static_cast<float>(number) - static_cast<float>(count - 1) / 2) * spacing;
        const Vec ahead = line_ * tuning().least_distance;
        switch (post) {
            case Post::back: return hero_ + line_ * tuning().back_distance + sideways(line_) * across;
            case Post::flanks: return hero_ + rotated(ahead, number % 2 == 0 ? 100 : -100);
            case Post::round:
                return hero_ +
                       rotated(ahead, 360 * (static_cast<float>(number) + 0.5F) / static_cast<float>(count));
            default: return hero_ + ahead + sideways(line_) * across;
        }
    }

    /// It outweighs any distance from the post, so a crowded place is taken only where there is no other.
    [[nodiscard]] float crowding_at(Vec place, float radius) const {
        constexpr float gap = 0.9F;
        constexpr float weight = 100;
        float overlap = std::max(0.0F, tuning().least_distance - glm::distance(place, hero_));
        for (const Vec other : taken_) overlap += std::max(0.0F, radius + gap - glm::distance(place, other));
        return overlap * weight;
    }

    /// Of the floor there, from wall or shore to wall or shore, the shorter way across.
    [[nodiscard]] float width_at(Vec place) const {
        const auto across = [&](Vec way) {
            constexpr float wide = 4;
            const Terrain& terrain = room_.scene().terrain();
            return terrain.free_length(place, way, wide, layer::ground) +
                   terrain.free_length(place, -way, wide, layer::ground);
        };
        return std::min(across({1, 0}), across({0, 1}));
    }

    const Room& room_;
    Vec hero_;
    std::vector<Vec> places_;
    Vec line_{0, -1};
    std::vector<Vec> taken_;
    std::array<int, fsm::names<Post>.size()> filled_{};
};

}  // namespace

std::vector<Spawn> place_wave(const Room& room, const Wave& wave, Random& random) {
    Formation formation{room, random};
    std::vector<Spawn> spawns;
    for (const auto& [member, graft, health_percent] : wave) {
        const auto count =
            std::ranges::count(wave, member.post, [](const Recruit& recruit) { return recruit.member.post; });
        const std::optional<Vec> place = formation.take_place(
            member.post, static_cast<int>(count), room.monsters().tuning().of(member.kind).radius);
        if (!place) continue;
        const Direction facing = input::nearest_direction(room.hero().position - *place);
        spawns.push_back({.kind = member.kind,
                          .placement = {*place, facing},
                          .graft = graft,
                          .health_percent = health_percent});
    }
    return spawns;
}

}  // namespace sim
