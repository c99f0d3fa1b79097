#include "game/view/picture/game_view.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "game/view/picture/actors/ghosts.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/hud/cards.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

/// How dark the screen is as the hero goes out through one door and comes in at the next.
int doorway_darkness(const sim::World& world) {
    const sim::Encounter& encounter = world.encounter();
    if (encounter.exit_taken && !encounter.exit_taken->room.empty()) {
        return encounter.pose.length > 0 ? 255 * encounter.pose.elapsed / encounter.pose.length : 255;
    }
    constexpr int fade_in_ticks = 12;
    return world.start().visited.empty() ? 0 : 255 * std::max(0, fade_in_ticks - world.now()) / fade_in_ticks;
}

}  // namespace

void GameView::show(const sim::World& world) {
    art_.prepare_for(world);
    show_empty(world);
}

void GameView::show_empty(const sim::World& world) {
    scenery_ = std::make_unique<Scenery>(art_, world.plan());
    start_over(world);
}

void GameView::show_again(const sim::World& world) {
    art_.dress(world.rules().roster);
    start_over(world);
}

void GameView::start_over(const sim::World& world) {
    shown_at_ = world.now();
    camera_.cut_to(centre_of_interest(world, art_), scenery_->bounds());
    effects_.clear();
    cuts_ = {};
    vents_ = {};
    held_ = {};
    preview_.forget();
    hud_.enter_room(world, art_.catalogue);
}

void GameView::follow(const sim::World& world) {
    preview_.forget();
    if (!scenery_ || world.now() <= shown_at_) show(world);
    shown_at_ = world.now();
    camera_.follow(centre_of_interest(world, art_), scenery_->bounds(),
                   world.tuning().combat.camera_catch_up);
    effects_.follow(world);
    effects_.add_embers(scenery_->dressing(), world.hero().position * pixels_per_metre, world.now());
    add_boss_effects(world, art_, effects_, camera_);
    vents_.follow(world);
    held_.follow(world);
    cuts_.follow(world);
    hud_.follow(world, art_.catalogue);
}

void GameView::draw(gfx::Image& canvas, const sim::World& world, float blend) {
    draw_hud(draw_room(canvas, world, blend), world);
}

Frame GameView::draw_room(gfx::Image& canvas, const sim::World& world, float blend) {
    const sim::Hero& hero = world.hero();
    const Pixels hero_place =
        (hero.last_position + (hero.position - hero.last_position) * blend) * pixels_per_metre;
    const Frame frame{canvas, stage_ ? stage_->corner : camera_.corner(hero_place, blend, preferences_.shake),
                      blend, world.now()};
    const ActorPainter actors{frame, art_, effects_, preferences_};
    const Widgets widgets{canvas, art_, preferences_};
    gather_standing(frame, world);
    preview_.prepare(world);

    scenery_->draw_ground(frame);
    draw_layer(Layer::ground, frame, world);
    // Remains lie on a plate, and not under it.
    for (const bool are_alive : {true, false}) {
        for (const sim::Actor* actor : on_screen_) {
            if (actor->alive() == are_alive && ActorPainter::is_flat(*actor)) actors.draw(*actor);
        }
    }
    room_words_.clear();
    keep_clear_of(art_.layout_log->record([&] { draw_lessons(widgets, frame, scenery_->dressing().hints); }));
    if (stage_) stage_->draw_floor(frame);
    draw_layer(Layer::marks, frame, world);
    for (const sim::Actor* actor : on_screen_) actors.draw_shadow(*actor);
    draw_layer(Layer::floor, frame, world);
    draw_layer(Layer::trails, frame, world);

    for (const Standing& standing : standing_) {
        if (const auto* actor = std::get_if<const sim::Actor*>(&standing.what)) {
            actors.draw(**actor);
            if (*actor == &hero) actors.remember_shape(hero, hero_shape_);
        }
        if (const auto* prop = std::get_if<const content::Prop*>(&standing.what))
            scenery_->draw_prop(frame, **prop);
        if (const auto* wall = std::get_if<const physics::Outline*>(&standing.what))
            Scenery::draw_added_wall(frame, **wall);
    }
    draw_layer(Layer::outlines, frame, world);
    if (hero.body) hero_shape_.show_through(canvas, colors::arcane[1], gfx::rgb(0x1c4cd8, 120));
    draw_layer(Layer::auras, frame, world);
    draw_layer(Layer::air, frame, world);

    light(frame, world);
    keep_clear_of(art_.layout_log->record([&] {
        for (const sim::Actor* actor : on_screen_) actors.draw_signs(*actor, preview_.is_showing());
        draw_layer(Layer::captions, frame, world);
    }));
    draw_layer(Layer::top, frame, world);
    return frame;
}

void GameView::draw_layer(Layer layer, const Frame& frame, const sim::World& world) {
    for (const auto feature :
         {&GameView::draw_hazards, &GameView::draw_effects, &GameView::draw_bosses, &GameView::draw_vents,
          &GameView::draw_ghosts, &GameView::draw_cuts, &GameView::draw_trade})
        (this->*feature)(layer, frame, world);
}

void GameView::draw_hazards(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::marks) draw_floor_hazards(frame, world);
    if (layer == Layer::air) draw_missiles(frame, world);
    if (layer == Layer::lights) add_hazard_lights(frame, world, lights_);
}

void GameView::draw_effects(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::floor || layer == Layer::air) {
        const Depth depth = layer == Layer::floor ? Depth::floor : Depth::air;
        effects_.flourishes.draw(frame, art_, depth);
        effects_.particles.draw(frame, depth);
    }
    if (layer == Layer::lights) effects_.flourishes.add_lights(frame, preferences_.flashes, lights_);
    if (layer != Layer::captions) return;
    // The numbers of past blows must not be taken for those of a preview.
    effects_.words.draw(frame, preview_.is_showing() ? frame.canvas.bounds()
                                                     : figure_of(frame, art_, world.hero()).grown(-3));
}

void GameView::draw_bosses(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::trails) draw_boss_trails(frame, art_, world);
    if (layer == Layer::auras) draw_boss_auras(frame, art_, world);
    if (layer == Layer::lights) add_boss_lights(frame, world, lights_);
    if (layer == Layer::top)
        draw_freed_moves({frame.canvas, art_, preferences_}, frame, world, hud_.voice().area(world));
}

void GameView::draw_vents(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::ground) vents_.draw_cracks(frame, world);
    if (layer == Layer::floor) vents_.draw_flames(frame, preferences_.flashes);
    if (layer == Layer::lights) vents_.add_lights(frame, world, preferences_.flashes, lights_);
}

/// The hero's lie under the tells and under every body, and only their outlines are in front.
void GameView::draw_ghosts(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::trails) {
        for (const sim::Fighter* attacker : world.attackers()) {
            if (attacker->role == sim::Role::monster)
                draw_first_owner(frame, art_, static_cast<const sim::Monster&>(*attacker));
        }
    }
    if (layer != Layer::ground && layer != Layer::outlines) return;
    for (const sim::Echo* echo : world.echoes()) {
        if (echo->is_heros_echo())
            ghost_of(frame, art_, *echo)
                .draw(frame.canvas, layer == Layer::ground ? GhostPart::body : GhostPart::outline);
    }
}

void GameView::draw_trade(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer == Layer::floor) preview_.draw_floor(frame, art_);
    if (layer != Layer::captions) return;
    const Widgets widgets{frame.canvas, art_, preferences_};
    held_.draw(widgets, frame, world);
    preview_.draw_signs(widgets, frame, world, held_.centre(frame, world.hero()));
}

void GameView::draw_cuts(Layer layer, const Frame& frame, const sim::World& world) {
    if (layer != Layer::captions) return;
    const ActorPainter actors{frame, art_, effects_, preferences_};
    const Widgets widgets{frame.canvas, art_, preferences_};
    for (const sim::Actor* actor : cuts_.dim(frame, world, preferences_.flashes)) actors.draw(*actor);
    cuts_.draw(widgets, frame, world, held_.centre(frame, world.hero()));
    if (!world.mode().hero_stands_by()) draw_cut_prompt(widgets, frame, world);
}

void GameView::keep_clear_of(const std::vector<gfx::LayoutLog::Entry>& words) {
    room_words_.insert(room_words_.end(), words.begin(), words.end());
}

void GameView::draw_hud(const Frame& frame, const sim::World& world, int bottom) {
    const Widgets widgets{frame.canvas, art_, preferences_};
    widgets.veil(doorway_darkness(world));
    hud_.draw(widgets, frame, world, room_words_, bottom);
    draw_cards(widgets, world);
}

void GameView::draw_hud_corners(const Frame& frame, const sim::World& world) const {
    const Widgets widgets{frame.canvas, art_, preferences_};
    hud_.draw_corners(widgets, {frame, art_, world}, world, canvas_height);
    draw_cards(widgets, world);
}

void GameView::gather_standing(const Frame& frame, const sim::World& world) {
    on_screen_.clear();
    standing_.clear();
    const auto stand = [&](int feet, auto* what) {
        standing_.push_back({feet, static_cast<int>(standing_.size()), what});
    };
    for (const content::Prop& prop : scenery_->dressing().props) {
        if (Scenery::shows(frame, prop)) stand(frame.at_pixels(prop.feet).y, &prop);
    }
    for (const physics::Outline& wall : std::span{world.plan().walls}.subspan(
             std::min(scenery_->drawn_walls(), world.plan().walls.size()))) {
        stand(frame.at(wall.back()).y, &wall);
    }
    for (const sim::Actor* actor : world.actors()) {
        // A sprite can be several times as large as its body.
        const int reach = actor->radius > 0 ? static_cast<int>(actor->radius * pixels_per_metre * 5) : 64;
        const gfx::Point feet = frame.feet(*actor);
        const bool has_a_stand_in = actor->role == sim::Role::hero && actor->alive() && !actor->body;
        if (!Frame::shows(feet, reach) || has_a_stand_in) continue;
        on_screen_.push_back(actor);
        const bool is_heros_echo = actor->role == sim::Role::echo && actor->side == sim::Side::ally;
        if (!is_heros_echo && !ActorPainter::is_flat(*actor)) stand(feet.y, actor);
    }
    std::ranges::sort(standing_, {}, [](const Standing& one) { return std::pair{one.feet, one.order}; });
}

void GameView::light(const Frame& frame, const sim::World& world) {
    lights_.clear();
    // A wide, neutral light follows the hero, so that the fight is always visible.
    lights_.push_back({stage_ ? stage_->middle : frame.feet(world.hero()), 330,
                       glm::vec3{0.72F, 0.65F, 0.48F} * stage_light(world)});
    scenery_->add_lights(frame, lights_);
    draw_layer(Layer::lights, frame, world);
    constexpr glm::vec3 firelight{0.66F, 0.34F, 0.3F};
    const glm::vec3 ambient =
        glm::mix(light_of(scenery_->dressing().ambient), firelight, vents_.heat(world) * 0.8F);
    lighting_.apply(frame.canvas, ambient * stage_light(world), lights_);
}

}  // namespace view
