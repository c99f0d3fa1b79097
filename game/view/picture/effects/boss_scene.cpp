#include "game/view/picture/effects/boss_scene.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "game/sim/dungeon/lair.hpp"
#include "game/sim/monsters/damage.hpp"
#include "game/view/picture/hud/action_badge.hpp"

namespace view {
namespace {

/// The share of an entrance after which the boss shows itself, and the light comes back.
constexpr float unveiled_at = 0.57F;

int ticks_to_break_open(const sim::Monster& boss) { return boss.death_ticks() * 9 / 20; }

/// From 0 as it dies to 1 as it breaks open, and on from there.
float dying_progress(const sim::Monster& boss) {
    return share_of(boss.ticks_dead, ticks_to_break_open(boss));
}

Pixels heart_of(const sim::Monster& boss, const Art& art) {
    return boss.position * pixels_per_metre - Pixels{0, art.costume(boss).height() / 2};
}

void draw_ward(const Frame& frame, const Art& art, const sim::World& world, const sim::Monster& boss) {
    const float height = static_cast<float>(art.costume(boss).height());
    const Pixels radii{boss.radius * pixels_per_metre * 1.5F + 12, height / 2 + 18};
    const gfx::Point centre = frame.feet(boss) - snapped({0, height / 2 + 4});
    for (const sim::Monster* guard : world.monsters()) {
        if (guard->summoner != boss.id || !guard->alive() || guard->side != boss.side) continue;
        // Beads run from each guard to the ward, which tells the player whom to kill.
        const Pixels from{frame.feet(*guard) - gfx::Point{0, 14}};
        const Pixels to = Pixels{centre} + sim::unit_or(from - Pixels{centre}, {}) * radii;
        gfx::line(frame.canvas, snapped(from), snapped(to), glow(colors::violet[2], 150));
        for (int bead = 0; bead < 3; ++bead) {
            const float along = static_cast<float>((frame.now + bead * 16) % 48) / 48;
            gfx::fill_ellipse(frame.canvas, snapped(from + (to - from) * along), Pixels{1.8F},
                              glow(colors::violet[0]));
        }
    }
    gfx::fill_ellipse(frame.canvas, centre, radii, {colors::violet[2], 44});
    gfx::ring(frame.canvas, centre, radii - 1.0F, 4, {colors::violet[2], 90});
    gfx::ring(frame.canvas, centre, radii, 1, glow(colors::violet[1], 230));
    constexpr int runes = 8;
    for (int rune = 0; rune < runes; ++rune) {
        const int degrees = frame.now % 360 + rune * 360 / runes;
        const gfx::Point at = centre + snapped(radii * sim::rotated({1, 0}, static_cast<float>(degrees)));
        gfx::fill(frame.canvas, {at.x - 1, at.y - 1, 3, 3}, glow(colors::violet[0]));
    }
}

/// Rays of light from a dying boss. They grow in number and length until it breaks open.
void draw_shafts(const Frame& frame, Pixels heart, float progress, float reach) {
    constexpr int shafts = 9;
    for (int shaft = 0; shaft < shafts; ++shaft) {
        const auto rank = static_cast<float>(shaft);
        const float grown = std::min(1.0F, (progress - rank / (shafts + 1)) * 7);
        if (grown <= 0) break;
        const Pixels way = sim::rotated({1, 0}, rank * 137.5F + progress * 14);
        for (int strand = -4; strand <= 4; ++strand) {
            const float length = reach * grown * (1 - static_cast<float>(std::abs(strand)) * 0.13F);
            frame.line(heart + way * 6.0F,
                       heart + sim::rotated(way, static_cast<float>(strand) * 0.9F) * length,
                       glow(colors::violet.at((std::abs(strand) + 1) / 2), strand == 0 ? 255 : 150));
        }
    }
}

}  // namespace

const sim::Monster* master_in(const sim::World& world) {
    return sim::lair::master_of(world.encounter().room());
}

float entrance_progress(const sim::World& world) {
    const sim::Monster* boss = master_in(world);
    if (boss == nullptr || !boss->has_tag(sim::Tag::entrance)) return 1;
    return share_of(boss->pose.elapsed, std::max(1, boss->pose.length));
}

bool is_breaking_open(const sim::Monster& boss) {
    return !boss.alive() && boss.ticks_dead == ticks_to_break_open(boss) && !boss.scene().is_stopped();
}

Pixels centre_of_interest(const sim::World& world, const Art& art) {
    // The camera is back on the hero before the first tell can begin.
    constexpr float returns_at = 0.85F;
    const Pixels hero = world.hero().position * pixels_per_metre;
    const sim::Monster* boss = master_in(world);
    const bool is_dying = boss != nullptr && !boss->alive() && boss->ticks_dead < boss->death_ticks();
    if (!is_dying && entrance_progress(world) >= returns_at) return hero;
    const Pixels head = heart_of(*boss, art) * 2.0F - boss->position * pixels_per_metre;
    return hero + glm::clamp((head - hero) / 2.0F, Pixels{-260, -150}, Pixels{260, 150});
}

float stage_light(const sim::World& world) {
    constexpr float darkest = 0.3F;
    const sim::Monster* boss = master_in(world);
    if (boss == nullptr) return 1;
    if (boss->alive())
        return std::clamp(darkest + (entrance_progress(world) - unveiled_at) * 8, darkest, 1.0F);
    const float progress = dying_progress(*boss);
    return std::clamp(progress < 1 ? 1 - progress * 2 : darkest + (progress - 1), darkest, 1.0F);
}

void add_boss_effects(const sim::World& world, const Art& art, Effects& effects, Camera& camera) {
    const sim::Monster* boss = master_in(world);
    if (boss == nullptr || world.stands_still()) return;
    const Pixels feet = boss->position * pixels_per_metre;
    const Pixels heart = heart_of(*boss, art);
    if (boss->has_tag(sim::Tag::entrance)) {
        const int unveiling = static_cast<int>(static_cast<float>(boss->pose.length) * unveiled_at);
        if (boss->pose.elapsed < unveiling)
            effects.particles.add(
                {Speck::mote, feet, 0, 1, colors::violet, 1.2F, 40, {0, -1}, 30, 18 + boss->radius * 30});
        if (boss->pose.elapsed == unveiling) {
            effects.flourishes.add(Shockwave{feet, {260, 170}, colors::violet}, 34);
            effects.particles.add({Speck::puff, feet, 1, 16, colors::dust, 4, 34, {0, 1}, 360, 12});
            camera.shake(7);
        }
    }
    if (!boss->alive() && dying_progress(*boss) < 1 && boss->ticks_dead % 6 == 1) {
        effects.particles.add({Speck::spark, heart, 0, 6, colors::violet, 6, 16, {0, -1}, 360, 8});
        camera.shake(1 + 3 * dying_progress(*boss));
    }
    if (!is_breaking_open(*boss)) return;
    effects.particles.add({Speck::spark, heart, 0, 60, colors::violet, 11, 30, {0, -1}, 360, 6});
    effects.particles.add({Speck::mote, heart, 0, 50, colors::violet, 3, 110, {0, -1}, 360, 20});
    effects.flourishes.add(Star{heart, 60, 0, colors::violet}, 12);
    effects.flourishes.add(Shockwave{feet, {300, 195}, colors::violet}, 40);
    effects.flourishes.add(Shockwave{feet, {130, 85}, colors::violet}, 26);
    effects.flourishes.add(Flash{heart, 300, {0.8F, 0.7F, 0.95F}}, 36);
    camera.shake(10);
}

void add_boss_lights(const Frame& frame, const sim::World& world, std::vector<gfx::Light>& lights) {
    if (const sim::Monster* boss = master_in(world); boss != nullptr && stage_light(world) < 1) {
        constexpr glm::vec3 color{0.6F, 0.45F, 1};
        lights.push_back({frame.feet(*boss), 130, color * (1 - stage_light(world))});
    }
}

void draw_boss_trails(const Frame& frame, const Art& art, const sim::World& world) {
    if (world.mode().has_swarm()) return;
    for (const sim::Monster* boss : world.monsters()) {
        const Pixels stride = (boss->position - boss->last_position) * pixels_per_metre;
        if (!boss->basics.boss || !boss->alive() || glm::length(stride) < 6) continue;
        const Costume& costume = art.costume(*boss);
        for (int behind = std::min(3, boss->pose.elapsed); behind > 0; --behind) {
            costume.sheet().draw(frame.canvas, costume.frame_of(*boss),
                                 frame.feet(*boss) - snapped(stride * static_cast<float>(behind)),
                                 {gfx::Finish::unlit, 150 - behind * 36, colors::violet[2]});
        }
    }
}

void draw_boss_auras(const Frame& frame, const Art& art, const sim::World& world) {
    if (world.mode().has_swarm()) return;
    for (const sim::Monster* monster : world.monsters()) {
        if (sim::is_warded(*monster) && !monster->has_tag(sim::Tag::entrance))
            draw_ward(frame, art, world, *monster);
    }
    if (const sim::Monster* boss = master_in(world);
        boss != nullptr && !boss->alive() && dying_progress(*boss) < 1)
        draw_shafts(frame, heart_of(*boss, art), dying_progress(*boss), 50 + boss->radius * 130);
}

void draw_freed_moves(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Rect line) {
    constexpr float flight_ticks = 105;
    constexpr std::size_t most_shown = 24;
    const sim::Monster* boss = master_in(world);
    if (boss == nullptr || boss->alive()) return;
    const float age = static_cast<float>(boss->ticks_dead - ticks_to_break_open(*boss)) + frame.blend;
    if (age < 0 || age > flight_ticks + most_shown * 2) return;

    // The last boss kept the charts of all the others.
    std::vector<sim::Move> moves = sim::all_moves(world.rules().roster);
    const bool kept_them_all = world.plan().role == sim::RoomRole::boss;
    std::erase_if(moves, [&](sim::Move move) { return !kept_them_all && move.species != &boss->species; });
    moves.resize(std::min(moves.size(), most_shown));
    const Pixels heart = heart_of(*boss, widgets.art);
    for (float rank = 0; const sim::Move move : moves) {
        const float flown = (age - 2 * rank) / flight_ticks;
        const Pixels spot =
            sim::rotated({52 * std::sqrt(rank + 1.5F), 0}, rank * 137.5F - 70) * Pixels{1, 0.6F};
        ++rank;
        if (flown <= 0 || flown >= 1) continue;
        const Pixels place = heart + spot * (1 - std::pow(1 - flown, 5.0F)) - Pixels{0, 70 * flown * flown};
        const gfx::Point centre = frame.at_pixels(place);
        const int gap = line.empty() ? canvas_height
                                     : std::max(line.y - centre.y, centre.y - line.bottom()) -
                                           badge_radius(BadgeSize::full) - 1;
        const float shown = std::min({1.0F, (1 - flown) * 4, static_cast<float>(gap) / 10});
        if (shown <= 0) continue;
        draw_badge(widgets, move, centre,
                   {BadgeRing::plain, flown < 0.05F ? BadgeSize::small : BadgeSize::full,
                    static_cast<int>(255 * shown)});
    }
}

}  // namespace view
