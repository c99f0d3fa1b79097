#include <algorithm>

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr gfx::Point missile_lift{0, -11};

float share(int part, int whole) { return std::min(1.0F, share_of(part, std::max(whole, 1))); }

void draw_warning(const Frame& frame, const sim::GameMode& mode, const sim::Fighter& monster) {
    draw_tell(frame, *monster.warning(), share(monster.pose.elapsed + 1, monster.pose.length),
              whose_is(monster));
    // In a swarm, only those that he could cut.
    if (!monster.is_open() || mode.hero_stands_by() ||
        (monster.basics.swarms && !monster.threatens(monster.scene().hero().position)))
        return;
    draw_opening(frame, *monster.warning(),
                 1 - share(monster.warning_left(), monster.scene().tuning().opening_ticks()));
}

/// Any missile that cannot hurt the hero: a thin streak behind a star, with no dark edge.
void draw_friendly_missile(const Frame& frame, gfx::Point tip, Pixels way, const colors::Ramp& ramp) {
    gfx::line(frame.canvas, tip, tip - snapped(way * 24.0F), glow(ramp[2], 170));
    gfx::line(frame.canvas, tip, tip - snapped(way * 11.0F), glow(ramp[1]), 2);
    for (const gfx::Point arm : {gfx::Point{4, 0}, gfx::Point{0, 4}})
        gfx::line(frame.canvas, tip - arm, tip + arm, glow(ramp[0]));
}

void draw_hostile_arrow(const Frame& frame, gfx::Point tip, Pixels way, const colors::Ramp& ramp) {
    const auto at = [&](float back, float across) {
        return tip + snapped(sim::sideways(way) * across - way * back);
    };
    gfx::line(frame.canvas, at(16, 0), at(34, 0), glow(ramp[2], 150));
    for (const bool is_core : {false, true}) {
        const int wider = is_core ? 0 : 2;
        const auto ink = [&](gfx::Color color) { return unlit(is_core ? color : colors::ink); };
        gfx::line(frame.canvas, at(0, 0), at(17, 0), ink(colors::white), 1 + wider);
        for (const float side : {-1.0F, 1.0F}) {
            gfx::line(frame.canvas, at(13, 0), at(17, side * 3), ink(ramp[0]), 1 + wider);
            gfx::line(frame.canvas, at(-2, 0), at(5, side * 4), ink(ramp[1]), 2 + wider);
        }
    }
}

/// A spiked ring round a black heart.
void draw_hostile_bolt(const Frame& frame, gfx::Point centre, Pixels way, const colors::Ramp& ramp) {
    constexpr int spikes = 6;
    for (const int back : {3, 2})
        gfx::fill_ellipse(frame.canvas, centre - snapped(way * static_cast<float>(back * 5)),
                          Pixels{6.0F - static_cast<float>(back) * 1.3F}, glow(ramp.at(back)));
    gfx::fill_ellipse(frame.canvas, centre, Pixels{7.5F}, unlit(colors::ink));
    for (int spike = 0; spike < spikes; ++spike) {
        const int degrees = frame.now % 60 * 6 + spike * 360 / spikes;
        const Pixels spoke = sim::rotated(way, static_cast<float>(degrees));
        gfx::line(frame.canvas, centre + snapped(spoke * 5.0F), centre + snapped(spoke * 8.5F),
                  unlit(ramp[1]), 2);
    }
    gfx::ring(frame.canvas, centre, Pixels{5.6F}, 2.8F, glow(ramp[2]));
    gfx::ring(frame.canvas, centre, Pixels{4.2F}, 1.2F, unlit(colors::white));
}

void draw_patch(const Frame& frame, const sim::Patch& patch) {
    if (patch.pulse_ticks > 0 || patch.age > patch.warning_ticks) return draw_fire(frame, patch);
    draw_tell(frame, patch.strike.area, share(patch.age, patch.warning_ticks), whose_is(patch.strike.blow));
}

void draw_wave(const Frame& frame, gfx::Point centre, Pixels way, float radius, const colors::Ramp& ramp) {
    constexpr int segments = 10;
    for (const int tone : {3, 2, 1, 0}) {
        const auto point = [&](int segment) {
            const float across = static_cast<float>(segment * 2 - segments) / segments;
            const float bulge = 1 - across * across;
            return centre + snapped(sim::sideways(way) * across * radius +
                                    way * (bulge * (14 - static_cast<float>(tone) * 3) - 6));
        };
        for (int segment = 0; segment < segments; ++segment) {
            const bool at_tip = segment == 0 || segment == segments - 1;
            gfx::line(frame.canvas, point(segment), point(segment + 1), glow(ramp.at(tone)), at_tip ? 1 : 3);
        }
    }
}

}  // namespace

void draw_floor_hazards(const Frame& frame, const sim::World& world) {
    for (const sim::Arrival& arrival : world.arrivals()) {
        if (arrival.spawn.origin.generation > 0) continue;
        const sim::Placement& placement = arrival.spawn.placement;
        draw_omen(frame, placement.position, world.tuning().monsters.of(arrival.spawn.kind).radius,
                  1 - share(arrival.ticks_left, world.tuning().combat.omen_ticks),
                  placement.side == sim::Side::enemy);
    }
    draw_cones_of_sight(frame, world);
    // What can hurt him is on top.
    for (const bool threatens : {false, true}) {
        for (const sim::Patch& patch : world.combat().patches()) {
            if (hurts_hero(whose_is(patch.strike.blow)) == threatens) draw_patch(frame, patch);
        }
        for (const sim::Fighter* attacker : world.attackers()) {
            if (attacker->warning() != nullptr && hurts_hero(whose_is(*attacker)) == threatens)
                draw_warning(frame, world.mode(), *attacker);
        }
    }
    for (const sim::Missile& missile : world.combat().missiles()) {
        gfx::fill_ellipse(frame.canvas, frame.between(missile.last_position, missile.position), {5, 2.5F},
                          {colors::shadow, 110});
    }
}

void draw_missiles(const Frame& frame, const sim::World& world) {
    for (const sim::Fighter* attacker : world.attackers()) {
        draw_lob(frame, *attacker);
        draw_mending(frame, *attacker);
    }
    for (const sim::Missile& missile : world.combat().missiles()) {
        const gfx::Point place = frame.between(missile.last_position, missile.position) + missile_lift;
        const Whose whose = whose_is(missile.blow);
        const colors::Ramp& ramp = colors_of(whose);
        const Pixels way = missile.blow.direction;
        if (whose == Whose::given) {
            // A ring round it, like the outer one of its badge.
            gfx::ring(frame.canvas, place, Pixels{12.5F}, 3, unlit(colors::ink, 170));
            gfx::ring(frame.canvas, place, Pixels{11.5F}, 1, unlit(ramp[2]));
        }
        if (missile.kind == sim::MissileKind::wave) {
            draw_wave(frame, place, way, missile.radius * pixels_per_metre, ramp);
        } else if (!hurts_hero(whose)) {
            draw_friendly_missile(frame, place, way, ramp);
        } else if (missile.kind == sim::MissileKind::arrow) {
            draw_hostile_arrow(frame, place, way, ramp);
        } else {
            draw_hostile_bolt(frame, place, way, ramp);
        }
    }
}

void add_hazard_lights(const Frame& frame, const sim::World& world, std::vector<gfx::Light>& lights) {
    for (const sim::Missile& missile : world.combat().missiles()) {
        if (missile.kind == sim::MissileKind::arrow) continue;
        lights.push_back({frame.between(missile.last_position, missile.position), 56,
                          light_of(colors_of(whose_is(missile.blow))[2]) * 0.3F});
    }
    for (const sim::Echo* echo : world.echoes()) {
        const float strength = 0.4F * (1 - share(echo->ticks_dead, echo->death_ticks()));
        lights.push_back({frame.feet(*echo), 90, light_of(colors_of(whose_is(*echo))[2]) * strength});
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.burn_ticks == 0) continue;
        // Lasting fires come a dozen at a time, and their lights add up.
        const float strength = share(patch.burn_ticks - patch.age, 30) *
                               (patch.pulse_ticks > 0 ? std::min(1.0F, patch.strike.area.reach / 2) : 1);
        lights.push_back({frame.at(patch.strike.area.origin),
                          std::clamp(patch.strike.area.reach * 64, 56.0F, 160.0F),
                          light_of(flames_of(whose_is(patch.strike.blow))[2]) * 0.5F * strength});
    }
}

}  // namespace view
