#include <algorithm>

#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr gfx::Point missile_lift{0, -11};

float share(int part, int whole) { return std::min(1.0F, share_of(part, std::max(whole, 1))); }

bool is_golden(const sim::Blow& blow) { return blow.echo_depth > 0 && blow.side == sim::Side::ally; }

void draw_warning(const Frame& frame, const sim::Fighter& monster) {
    const bool threatens = monster.side == sim::Side::enemy;
    if (monster.is_heros_echo()) return draw_echo_mark(frame, *monster.warning());
    draw_tell(frame, *monster.warning(), share(monster.pose.elapsed + 1, monster.pose.length), threatens);
    // In a swarm, only those that he could cut.
    if (!monster.is_open() || (monster.basics.swarms && !monster.threatens(monster.scene().hero().position)))
        return;
    draw_opening(frame, *monster.warning(),
                 1 - share(monster.warning_left(), monster.scene().tuning().opening_ticks()));
}

void draw_flames(const Frame& frame, const sim::Patch& patch) {
    const gfx::Point centre = frame.at(patch.strike.area.origin);
    const float radius = patch.strike.area.reach * pixels_per_metre;
    const float vigour = std::min({1.0F, share(patch.age, 5), share(patch.burn_ticks - patch.age, 30)});
    gfx::fill_ellipse(frame.canvas, centre, {radius, radius * 0.6F},
                      {colors::ink, static_cast<int>(80 * vigour)});
    sim::Random layout = layout_at(patch.strike.area.origin);
    constexpr int tongues = 5;
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const Pixels root{layout.between(-0.75F, 0.75F) * radius,
                          (static_cast<float>(tongue) / tongues - 0.4F) * radius * 0.8F};
        const int beat = frame.now / 4 % 1000;
        const float time = static_cast<float>(beat) + layout.between(0, 9);
        const float height = (11 + 4 * std::sin(time * 1.7F)) * vigour;
        draw_tongue(frame, centre + snapped(root), height, time, colors::fire);
    }
}

void draw_arrow(const Frame& frame, gfx::Point tip, Pixels way, const colors::Ramp& ramp) {
    const auto at = [&](float back, float across) {
        return tip + snapped(sim::sideways(way) * across - way * back);
    };
    gfx::line(frame.canvas, at(16, 0), at(34, 0), glow(ramp[2], 150));
    gfx::line(frame.canvas, at(-1, 0), at(17, 0), unlit(colors::ink), 3);
    gfx::line(frame.canvas, at(0, 0), at(16, 0), unlit(colors::text));
    for (const float side : {-1.0F, 1.0F}) {
        gfx::line(frame.canvas, at(13, 0), at(17, side * 2.5F), unlit(colors::white));
        gfx::line(frame.canvas, at(-2, 0), at(4, side * 2.5F), glow(ramp[1]), 2);
    }
}

void draw_bolt(const Frame& frame, gfx::Point centre, Pixels way, const colors::Ramp& ramp) {
    gfx::fill_ellipse(frame.canvas, centre, Pixels{6.5F}, unlit(colors::ink, 200));
    for (const int tone : {3, 2, 1, 0}) {
        const auto back = static_cast<float>(tone);
        gfx::fill_ellipse(frame.canvas, centre - snapped(way * back * 4.0F), Pixels{4.6F - back * 0.8F},
                          glow(ramp.at(tone)));
    }
    gfx::ring(frame.canvas, centre, Pixels{5.4F}, 1.5F, glow(ramp[2]));
}

void draw_wave(const Frame& frame, gfx::Point centre, Pixels way, float radius) {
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
            gfx::line(frame.canvas, point(segment), point(segment + 1), glow(colors::arcane.at(tone)),
                      at_tip ? 1 : 3);
        }
    }
}

}  // namespace

void draw_floor_hazards(const Frame& frame, const sim::World& world) {
    for (const sim::Arrival& arrival : world.arrivals()) {
        const sim::Placement& placement = arrival.spawn.placement;
        draw_omen(frame, placement.position, world.tuning().monsters.of(arrival.spawn.kind).radius,
                  1 - share(arrival.ticks_left, world.tuning().combat.omen_ticks),
                  placement.side == sim::Side::enemy);
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.pulse_ticks > 0) {
            draw_lasting_fire(frame, patch);
        } else if (patch.is_warning() && is_golden(patch.strike.blow)) {
            draw_echo_mark(frame, patch.strike.area);
        } else if (patch.age <= patch.warning_ticks) {
            draw_tell(frame, patch.strike.area, share(patch.age, patch.warning_ticks),
                      patch.strike.blow.side == sim::Side::enemy);
        } else {
            draw_flames(frame, patch);
        }
    }
    for (const sim::Fighter* attacker : world.attackers()) {
        if (attacker->warning() != nullptr) draw_warning(frame, *attacker);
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
        const bool hostile = missile.blow.side == sim::Side::enemy;
        const colors::Ramp& friendly = is_golden(missile.blow) ? colors::golden : colors::arcane;
        switch (missile.kind) {
            case sim::MissileKind::arrow:
                draw_arrow(frame, place, missile.blow.direction, hostile ? colors::blood : friendly);
                break;
            case sim::MissileKind::bolt:
                draw_bolt(frame, place, missile.blow.direction, hostile ? colors::ghost : friendly);
                break;
            case sim::MissileKind::wave:
                draw_wave(frame, place, missile.blow.direction, missile.radius * pixels_per_metre);
                break;
        }
    }
}

void add_hazard_lights(const Frame& frame, const sim::World& world, std::vector<gfx::Light>& lights) {
    for (const sim::Missile& missile : world.combat().missiles()) {
        if (missile.kind == sim::MissileKind::arrow) continue;
        const glm::vec3 color = missile.blow.side == sim::Side::enemy ? glm::vec3{0.1F, 0.6F, 0.35F}
                                : is_golden(missile.blow)             ? glm::vec3{0.6F, 0.45F, 0.12F}
                                                                      : glm::vec3{0.15F, 0.5F, 0.7F};
        lights.push_back({frame.between(missile.last_position, missile.position), 56, color});
    }
    for (const sim::Echo* echo : world.echoes()) {
        const glm::vec3 color =
            echo->side == sim::Side::enemy ? glm::vec3{0.6F, 0.1F, 0.1F} : glm::vec3{0.6F, 0.45F, 0.12F};
        lights.push_back({frame.feet(*echo), 90, color * (1 - share(echo->ticks_dead, echo->death_ticks()))});
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.burn_ticks == 0) continue;
        // Lasting fires come a dozen at a time, and their lights add up.
        const float strength = share(patch.burn_ticks - patch.age, 30) *
                               (patch.pulse_ticks > 0 ? std::min(1.0F, patch.strike.area.reach / 2) : 1);
        lights.push_back({frame.at(patch.strike.area.origin),
                          std::clamp(patch.strike.area.reach * 64, 56.0F, 160.0F),
                          glm::vec3{0.6F, 0.28F, 0.04F} * strength});
    }
}

}  // namespace view
