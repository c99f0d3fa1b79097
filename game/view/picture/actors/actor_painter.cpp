#include "game/view/picture/actors/actor_painter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/actors/ghosts.hpp"
#include "game/view/picture/actors/monster_signs.hpp"
#include "game/view/picture/hud/widgets.hpp"
#include "game/view/picture/room/lair_view.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr std::array<float, 6> hit_flash{210, 150, 70, 50, 35, 20};  // By ticks since the blow.

const sim::Fixture* as_fixture(const sim::Actor& actor) {
    return actor.role == sim::Role::fixture ? dynamic_cast<const sim::Fixture*>(&actor) : nullptr;
}

const sim::Monster* as_monster(const sim::Actor& actor) {
    return actor.role == sim::Role::monster ? static_cast<const sim::Monster*>(&actor) : nullptr;
}

bool is_a_file_fixture(const sim::Actor& actor) {
    return as_monster(actor) != nullptr && as_monster(actor)->species.is_fixture();
}

/// Remains lie a while and then fade, so that the floor stays readable. The hero's and a boss's stay.
int remains_opacity(const sim::Actor& actor) {
    const sim::Monster* monster = as_monster(actor);
    if (actor.alive() || monster == nullptr || monster->basics.boss || is_a_file_fixture(actor)) return 255;
    const int lying_ticks = monster->basics.swarms ? 0 : 150;
    return std::clamp(
        (actor.pose.length + lying_ticks - actor.pose.elapsed) * (monster->basics.swarms ? 40 : 6), 0, 255);
}

int bob(int now, float period) {
    return static_cast<int>(std::lround(std::sin(static_cast<float>(now % 62'832) / period) * 2));
}

}  // namespace

bool ActorPainter::is_flat(const sim::Actor& actor) {
    if (actor.fall) return false;
    const sim::Fixture* fixture = as_fixture(actor);
    if (fixture != nullptr && fixture->plan.kind == sim::FixtureKind::glass) return false;
    if (const sim::Monster* monster = as_monster(actor); monster != nullptr && monster->species.is_fixture())
        return monster->is_untouchable() || (!actor.alive() && actor.pose.elapsed >= actor.pose.length);
    if (fixture != nullptr) return fixture->plan.kind == sim::FixtureKind::spikes || !actor.alive();
    return actor.role != sim::Role::echo && !actor.alive() && actor.pose.elapsed >= actor.pose.length &&
           actor.radius < 0.6F;
}

void ActorPainter::draw_shadow(const sim::Actor& actor) const {
    if (!actor.body || actor.role == sim::Role::echo || is_a_file_fixture(actor)) return;
    const gfx::Point middle = frame_.feet(actor) + gfx::Point{0, 1};
    const Pixels radii = Pixels{1.05F, 0.48F} * actor.radius * pixels_per_metre;
    gfx::fill_ellipse(frame_.canvas, middle, radii, {colors::shadow, 115});
    if (const sim::Monster* monster = as_monster(actor); monster != nullptr && monster->elite) {
        for (const float grown : {4.0F, 8.0F + static_cast<float>(bob(frame_.now, 9))})
            gfx::ring(frame_.canvas, middle, radii + Pixels{grown, grown / 2}, 1,
                      glow(colors::violet[1], 220));
    }
    if (actor.role == sim::Role::monster && actor.side == sim::Side::ally)
        gfx::ring(frame_.canvas, middle, radii + 3.0F, 1, unlit(colors::cyan, 200));
}

void ActorPainter::draw(const sim::Actor& actor) const {
    if (actor.role == sim::Role::echo) return draw_echo(static_cast<const sim::Echo&>(actor));
    if (const sim::Fixture* fixture = as_fixture(actor)) return draw_fixture(*fixture);
    if (actor.role == sim::Role::fixture) return;  // The room itself is an actor, and has no picture.
    const Costume& costume = art_.costume(actor);
    const sim::Monster* monster = as_monster(actor);
    if (monster != nullptr && monster->species.look.is_unseen) return;
    // A startled monster keeps the first picture of its stagger, in which it is thrown back.
    const bool startled = monster != nullptr && is_startled(*monster);
    const int picture = startled ? costume.frame_of(actor.shown_state(), actor.facing, {.length = 1000})
                                 : costume.frame_of(actor);
    if (actor.fall) return draw_falling(frame_, actor, costume.sheet(), picture);
    // If its sheet has no low picture for this, a buried monster would look as if it could be hit.
    constexpr int highest_mound = 20;
    if (monster != nullptr && monster->is_buried() && -costume.sheet().extent(picture).y > highest_mound)
        return draw_heap(frame_, frame_.feet(actor), actor.radius);

    const gfx::BlitStyle style{
        .finish = is_flat(actor) && !actor.alive() ? gfx::Finish::scenery : gfx::Finish::figure,
        .opacity = remains_opacity(actor),
        .wash = wash_over(actor),
        .spares_outline = true};
    const int shudder = monster != nullptr && actor.is_in_hit_stop() ? frame_.now % 2 * 2 - 1
                        : startled                                   ? frame_.now / 3 % 2
                                                                     : 0;
    if (style.opacity > 0)
        costume.sheet().draw(frame_.canvas, picture, frame_.feet(actor) + gfx::Point{shudder, 0}, style);
    if (actor.role == sim::Role::hero) draw_orbs(static_cast<const sim::Hero&>(actor));
}

void ActorPainter::draw_signs(const sim::Actor& actor, bool is_upstaged) const {
    if (const sim::Monster* monster = as_monster(actor);
        monster != nullptr && actor.alive() && monster->species.build != sim::Build::flat)
        draw_monster_signs({frame_.canvas, art_, preferences_}, frame_, *monster, is_upstaged);
    if (const sim::Fixture* fixture = as_fixture(actor)) draw_fixture_signs(*fixture);
    if (actor.role == sim::Role::hero && actor.alive())
        bring_hero_forward(static_cast<const sim::Hero&>(actor));
}

/// As others crowd round him, he comes to the front of them and of their sparks, with a gold line round him.
void ActorPainter::bring_hero_forward(const sim::Hero& hero) const {
    float crowding = 0;
    const auto add = [&](const sim::Fighter* other) {
        if (other->alive() && other->side != sim::Side::neutral)
            crowding +=
                1 - progress_of(glm::distance(other->position, hero.position) - other->radius, 1.2F, 3);
    };
    std::ranges::for_each(hero.monsters().all(), add);
    std::ranges::for_each(hero.monsters().echoes(), add);
    const int opacity = static_cast<int>(255 * progress_of(crowding, 0.5F, 1.6F));
    if (opacity == 0 || hero.fall) return;
    const gfx::Sheet& sheet = art_.costume(hero).sheet();
    const int picture = art_.costume(hero).frame_of(hero);
    const gfx::Point feet = frame_.feet(hero);
    // Black outside the gold, for where the light is white.
    for (const gfx::Point offset : {gfx::Point{-1, 0}, gfx::Point{1, 0}, gfx::Point{0, -1}, gfx::Point{0, 1}})
        draw_halo(frame_.canvas, sheet, picture, feet + offset, {colors::ink, opacity});
    sheet.draw(frame_.canvas, picture, feet,
               {.finish = gfx::Finish::unlit,
                .opacity = opacity * 7 / 8,
                .wash = wash_over(hero),
                .spares_outline = true});
    draw_halo(frame_.canvas, sheet, picture, feet, {colors::gold, opacity});
}

void ActorPainter::remember_shape(const sim::Hero& hero, gfx::Silhouette& silhouette) const {
    const Costume& costume = art_.costume(hero);
    costume.sheet().remember_shape(frame_.canvas, costume.frame_of(hero), frame_.feet(hero), silhouette);
}

/// An enemy's flickers, so that colour alone need not tell it from the hero's.
void ActorPainter::draw_echo(const sim::Echo& echo) const {
    Ghost ghost = ghost_of(frame_, art_, echo);
    if (hurts_hero(ghost.whose) && preferences_.flashes > 0 && frame_.now / 3 % 2 == 0)
        ghost.opacity = ghost.opacity * 4 / 5;
    ghost.draw(frame_.canvas);
}

gfx::Color ActorPainter::wash_over(const sim::Actor& actor) const {
    const sim::Monster* monster = as_monster(actor);
    // The flash is short, because a white body is hard to tell from the white blade.
    const int since = effects_.since_hurt(actor, frame_.now);
    if (std::cmp_less(since, hit_flash.size()) && preferences_.flashes > 0) {
        return gfx::with_alpha(monster != nullptr ? colors::white : colors::danger,
                               static_cast<int>(hit_flash.at(since) * preferences_.flashes));
    }
    if (monster == nullptr) {
        // He blinks while he is safe, or with flashes off is simply pale.
        const bool pale = preferences_.flashes == 0 || frame_.now / 5 % 2 == 0;
        return gfx::with_alpha(colors::white,
                               pale && frame_.now < static_cast<const sim::Hero&>(actor).safe_until ? 90 : 0);
    }
    if (monster->alive() && monster->is_hollow()) return gfx::with_alpha(colors::dust[1], 150);
    const bool has_ally_sheet = &art_.costume(actor) != &art_.costume(monster->species);
    if (monster->status.is_thrall() && !has_ally_sheet) return gfx::with_alpha(colors::arcane[3], 80);
    const int frost = monster->basics.boss ? 30 : 100;
    return gfx::with_alpha(colors::arcane[2], monster->status.is_chilled() ? frost : 0);
}

void ActorPainter::draw_orbs(const sim::Hero& hero) const {
    for (int orb = 0; orb < hero.blows_to_soften && hero.alive(); ++orb) {
        const int degrees = frame_.now * 3 % 360 + orb * 360 / hero.blows_to_soften;
        const Pixels spoke = sim::rotated({17, 0}, static_cast<float>(degrees));
        const gfx::Point place = frame_.feet(hero) + snapped({spoke.x, spoke.y * 0.5F - 14});
        gfx::fill_ellipse(frame_.canvas, place, {2.6F, 3.6F}, glow(colors::golden[2]));
        gfx::fill_ellipse(frame_.canvas, place, {1.2F, 2.2F}, glow(colors::golden[0]));
    }
}

void ActorPainter::draw_fixture(const sim::Fixture& fixture) const {
    if (fixture.fall)
        return draw_falling(frame_, fixture, art_.fixtures, art_.fixtures.clip("crate").front());
    if (fixture.plan.kind == sim::FixtureKind::vent) return;
    if (fixture.plan.kind == sim::FixtureKind::glass) return draw_glass(frame_, art_, fixture);
    std::string tag = fmt::format("{}/{}", fixture.kind(), fixture.shown_state());
    if (fixture.plan.kind == sim::FixtureKind::door)
        tag = fmt::format("door/{}/{}", fixture.room().rules().floor_of(fixture.room().plan()).doors,
                          fixture.shown_state());
    if (fixture.plan.kind == sim::FixtureKind::pot && fixture.alive())
        tag = fmt::format("pot/{}", fixture.id.serial % 3 + 1);
    if (fixture.plan.kind == sim::FixtureKind::crate && fixture.alive()) tag = "crate";
    // A trap must be read in the dark, and so is lit like a creature.
    const bool armed = fixture.plan.kind == sim::FixtureKind::spikes && fixture.pose.length > 0;
    art_.fixtures.draw(frame_.canvas, posed_frame(art_.fixtures, art_.fixtures.clip(tag), fixture.pose),
                       frame_.feet(fixture), {armed ? gfx::Finish::figure : gfx::Finish::scenery});
}

void ActorPainter::draw_fixture_signs(const sim::Fixture& fixture) const {
    const Widgets widgets{frame_.canvas, art_, preferences_};
    const gfx::Point feet = frame_.feet(fixture);
    const float distance = glm::distance(fixture.position, fixture.room().hero().position);
    if (fixture.is_in(sim::ShrineState::ready) && distance < fixture.room().tuning().shrine.reach * 2) {
        const gfx::Point above = feet + gfx::Point{0, -62};
        if (fixture.room().hero().is_in_need()) {
            widgets.prompt({preferences_.key_for(input::Action::interact)},
                           widgets.catalogue.text("shrine.use"), above);
        } else {
            widgets.label(widgets.catalogue.text("shrine.not_needed"), above);
        }
    }
    if (!fixture.is_in(sim::DoorState::open) || fixture.exit.reward == sim::Reward::none) return;
    const gfx::Point middle = feet + gfx::Point{0, -28 + bob(frame_.now, 14)};
    gfx::fill_ellipse(frame_.canvas, middle, Pixels{15.5F}, {colors::ink, 190});
    gfx::ring(frame_.canvas, middle, Pixels{15.5F}, 1,
              {fixture.exit.reward == sim::Reward::elite ? colors::danger : colors::gold});
    widgets.icon(fmt::format("reward_{}", fsm::name_of(fixture.exit.reward)), middle);
    if (distance > 2)
        widgets.label(widgets.catalogue.name("reward", fsm::name_of(fixture.exit.reward)),
                      feet + gfx::Point{0, 6});
}

}  // namespace view
