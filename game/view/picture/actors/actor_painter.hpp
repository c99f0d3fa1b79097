#pragma once

#include "engine/gfx/silhouette.hpp"
#include "game/sim/dungeon/fixtures.hpp"
#include "game/view/picture/effects/effects.hpp"
#include "game/view/picture/preferences.hpp"

namespace view {

/// Draws the hero, monsters and fixtures for one frame.
class ActorPainter {
public:
    ActorPainter(const Frame& frame, const Art& art, const Effects& effects, const Preferences& preferences)
        : frame_{frame}, art_{art}, effects_{effects}, preferences_{preferences} {}

    /// Whether it lies flat, under everyone's feet, as spikes and remains do.
    [[nodiscard]] static bool is_flat(const sim::Actor& actor);

    void draw_shadow(const sim::Actor& actor) const;
    void draw(const sim::Actor& actor) const;

    /// What floats over it, unlit: its health, its condition, a door's reward, a prompt. A monster's badges
    /// are faint while `is_upstaged`, as they are by a preview.
    void draw_signs(const sim::Actor& actor, bool is_upstaged) const;

    /// Call just after drawing him.
    void remember_shape(const sim::Hero& hero, gfx::Silhouette& silhouette) const;

private:
    void bring_hero_forward(const sim::Hero& hero) const;
    [[nodiscard]] gfx::Color wash_over(const sim::Actor& actor) const;
    void draw_echo(const sim::Echo& echo) const;
    void draw_orbs(const sim::Hero& hero) const;
    void draw_fixture(const sim::Fixture& fixture) const;
    void draw_fixture_signs(const sim::Fixture& fixture) const;

    const Frame& frame_;
    const Art& art_;
    const Effects& effects_;
    const Preferences& preferences_;
};

/// Draws a body that has gone over a shore, as that frame of its sheet: it flies out, and then sinks in
/// water, burns in lava or drops away down a pit. Nothing is left of it after about a second.
void draw_falling(const Frame& frame, const sim::Actor& actor, const gfx::Sheet& sheet, int picture);

}  // namespace view
