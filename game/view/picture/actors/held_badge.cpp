#include "game/view/picture/actors/held_badge.hpp"

#include <algorithm>

#include "game/view/picture/actors/monster_signs.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr Pixels to_shoulder{25, -33};

/// How much the monsters near him would be hidden by a badge on that side.
float crowding_at(const sim::World& world, float side) {
    constexpr float near = 1.7F;
    const sim::Vec place = world.hero().position + sim::Vec{side * to_shoulder.x / pixels_per_metre, -0.2F};
    float crowding = 0;
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->alive() && !monster->basics.swarms)
            crowding += std::max(0.0F, near + monster->radius - glm::distance(monster->position, place));
    }
    return crowding;
}

bool trades_with_the_blade(const sim::Species& species) {
    return std::ranges::count(species.look.clips, "trade", &sim::Look::Clip::verb) > 0;
}

bool stands_ready(const sim::Monster* monster) {
    return !monster->basics.swarms && monster->has_tag(sim::Tag::blocks) && !monster->stands_still();
}

/// The sword, struck out as on a road sign.
void draw_no_swinging(const Widgets& widgets, gfx::Point centre) {
    constexpr float radius = 14.5F;
    gfx::fill_ellipse(widgets.canvas, centre, Pixels{radius + 1}, {colors::ink});
    widgets.icon("attack", centre);
    gfx::ring(widgets.canvas, centre, Pixels{radius}, 3, {colors::danger});
    gfx::line(widgets.canvas, centre - 8, centre + 8, {colors::ink}, 5);
    gfx::line(widgets.canvas, centre - 9, centre + 9, {colors::danger}, 3);
}

}  // namespace

void HeldBadge::follow(const sim::World& world) {
    constexpr float worth_moving = 0.4F;
    if (world.hero().blade.stolen && crowding_at(world, side_) > crowding_at(world, -side_) + worth_moving)
        side_ = -side_;
    // Over his head, where the thread of one who wants it does not cross his face.
    const bool is_wanted = std::ranges::any_of(world.monsters(), [](const sim::Monster* monster) {
        return stands_ready(monster) && trades_with_the_blade(monster->species);
    });
    shown_ += std::clamp((is_wanted ? 0 : side_) - shown_, -0.2F, 0.2F);
}

gfx::Point HeldBadge::centre(const Frame& frame, const sim::Hero& hero) const {
    // Over his head, not across his face.
    return frame.feet(hero) + snapped({to_shoulder.x * shown_, to_shoulder.y - 16 * (1 - shown_ * shown_)});
}

void HeldBadge::draw(const Widgets& widgets, const Frame& frame, const sim::World& world) const {
    const sim::Hero& hero = world.hero();
    // While time stands still for a cut, the badge is on its way to him.
    if (!hero.alive() || world.stop_left() > 0) return;
    gfx::Point place = centre(frame, hero);
    for (const sim::Monster* monster : world.monsters()) {
        if (!stands_ready(monster)) continue;
        const gfx::Rect signs = area_of_signs(frame, widgets.art, *monster);
        const gfx::Point sign{signs.x + signs.width / 2, signs.y - 16};
        const bool wants_it = hero.blade.stolen && trades_with_the_blade(monster->species);
        if (wants_it) {
            // It tugs.
            const Pixels hand{frame.feet(*monster) -
                              gfx::Point{0, widgets.art.costume(*monster).height() / 2}};
            const Pixels way = sim::unit_or(hand - Pixels{place}, {1, 0});
            place += snapped(way * (frame.now / 4 % 2 == 0 ? 3.0F : 1.0F));
            draw_thread(frame, hand + Pixels{frame.corner}, Pixels{place + frame.corner} + way * 12.0F, 2,
                        colors::violet);
            gfx::fill_ellipse(frame.canvas, place, Pixels{badge_radius(BadgeSize::small) + 2.5F},
                              {colors::violet[2]});
        }
        draw_no_swinging(widgets, sign);
        widgets.text(widgets.catalogue.text(wants_it ? "sign.at_stake" : "sign.blocks"),
                     sign - gfx::Point{0, 16 + widgets.font.line_height()}, colors::violet[0]);
    }
    if (hero.blade.stolen)
        draw_badge(widgets, *hero.blade.stolen, place, {BadgeRing::heros, BadgeSize::small});
}

}  // namespace view
