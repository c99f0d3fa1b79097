#include "game/view/insight/overlay.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/insight/look.hpp"
#include "game/view/insight/pointing.hpp"

namespace view::insight {
namespace {

constexpr gfx::Color shape_color = colors::ghost[2];

/// A monster or an echo. Null for anything else.
const sim::Fighter* living_fighter(const sim::Actor& actor) {
    return actor.alive() ? dynamic_cast<const sim::Fighter*>(&actor) : nullptr;
}

void draw_loop(const Frame& frame, std::span<const sim::Vec> corners, gfx::Ink ink) {
    for (std::size_t index = 0; index < corners.size(); ++index)
        gfx::line(frame.canvas, frame.at(corners[index]), frame.at(corners[(index + 1) % corners.size()]),
                  ink);
}

void draw_circle(const Frame& frame, physics::Circle circle, gfx::Ink ink) {
    const float radius = circle.radius * pixels_per_metre;
    const gfx::Point centre = frame.at(circle.centre);
    if (Frame::shows(centre, static_cast<int>(radius)))
        gfx::ring(frame.canvas, centre, Pixels{radius + 0.5F}, 1, ink);
}

void draw_area(const Frame& frame, const sim::Area& area, gfx::Color color) {
    if (area.shape == sim::Area::Shape::circle) return draw_circle(frame, {area.origin, area.reach}, {color});
    if (!Frame::shows(frame.at(area.origin), static_cast<int>((area.reach + area.spread) * pixels_per_metre)))
        return;
    if (area.shape == sim::Area::Shape::lane) {
        const sim::Vec side = sim::sideways(area.aim) * area.spread / 2.0F;
        const sim::Vec end = area.origin + area.aim * area.reach;
        return draw_loop(frame, std::array{area.origin - side, end - side, end + side, area.origin + side},
                         {color});
    }
    constexpr int steps = 16;
    std::array<sim::Vec, steps + 2> fan{area.origin};
    for (int step = 0; step <= steps; ++step) {
        const float degrees = area.spread * (static_cast<float>(step) / steps - 0.5F);
        fan.at(step + 1) = area.origin + sim::rotated(area.aim, degrees) * area.reach;
    }
    draw_loop(frame, fan, {color});
}

void draw_shapes(const Frame& frame, const sim::World& world) {
    const physics::Shapes shapes = world.terrain().physics().shapes();
    for (const physics::Outline& outline : shapes.outlines) draw_loop(frame, outline, {shape_color, 150});
    for (const physics::Circle circle : shapes.circles) draw_circle(frame, circle, {shape_color, 190});
}

/// Red for what is about to hurt or goes on hurting, and white for what lands in this very tick.
void draw_hit_areas(const Frame& frame, const sim::World& world, const sim::Actor& chosen) {
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->warning() && (!monster->basics.swarms || monster == &chosen))
            draw_area(frame, *monster->warning(), colors::danger);
    }
    for (const sim::Patch& patch : world.combat().patches())
        draw_area(frame, patch.strike.area, colors::danger);
    for (const sim::Missile& missile : world.combat().missiles())
        draw_circle(frame, {missile.position, missile.radius}, {colors::danger});
    if (world.hero().is_in(sim::HeroState::attack))
        draw_area(frame, world.hero().blade_area(), colors::danger);
    for (const sim::Event& event : world.events()) {
        if (!event.is<sim::event::Tell>() && event.area() != nullptr)
            draw_area(frame, *event.area(), colors::white);
    }
}

void draw_aim(const Frame& frame, const sim::Actor& actor, sim::Vec aim) {
    const gfx::Point feet = frame.feet(actor);
    const gfx::Point tip = feet + snapped(aim * (actor.radius + 0.7F) * pixels_per_metre);
    gfx::line(frame.canvas, feet, tip, {colors::gold});
    for (const float side : {-3.0F, 3.0F})
        gfx::line(frame.canvas, tip, tip + snapped(sim::sideways(aim) * side - aim * 4.0F), {colors::gold});
}

/// Green all the way, or red as far as the wall that stops it, with that wall's normal.
void draw_ray(const Frame& frame, const sim::Actor& actor, sim::Vec to) {
    const std::optional<physics::RayHit> wall = actor.scene().terrain().first_wall(actor.position, to);
    const gfx::Point end = frame.at(wall ? wall->point : to);
    gfx::line(frame.canvas, frame.feet(actor), end, {wall ? colors::danger : colors::green, 210});
    if (wall) gfx::line(frame.canvas, end, end + snapped(wall->normal * 7.0F), {colors::white});
}

void draw_path(const Frame& frame, const sim::Fighter& monster) {
    const std::vector<sim::Vec> path = monster.scene()
                                           .terrain()
                                           .ways(monster.basics.flies)
                                           .path(monster.position, monster.target.place, monster.radius);
    for (std::size_t index = 1; index < path.size(); ++index) {
        const gfx::Point corner = frame.at(path[index]);
        gfx::line(frame.canvas, frame.at(path[index - 1]), corner, {colors::cyan, 150}, 3);
        gfx::fill(frame.canvas, {corner.x - 2, corner.y - 2, 5, 5}, {colors::cyan});
    }
}

void draw_senses(const Frame& frame, const sim::World& world, const sim::Actor& chosen) {
    if (const sim::Fighter* monster = living_fighter(chosen)) {
        if (monster->has_target()) {
            if (chosen.role != sim::Role::echo) draw_path(frame, *monster);
            draw_ray(frame, chosen, monster->target.place);
        }
        draw_aim(frame, chosen, monster->aim);
    } else if (chosen.role == sim::Role::hero && chosen.alive()) {
        const sim::Vec facing = input::unit_vector(chosen.facing);
        draw_ray(frame, chosen, chosen.position + facing * world.hero().tuning.lance.range);
        draw_aim(frame, chosen, facing);
    }
}

void draw_dashed_circle(gfx::Image& canvas, gfx::Point centre, float radius, gfx::Ink ink) {
    constexpr int dash = 6;
    const int dots = static_cast<int>(radius * 2 * std::numbers::pi_v<float>) / dash * dash;
    for (int dot = 0; dot < dots; ++dot) {
        if (dot % dash >= dash / 2) continue;
        const float angle = share_of(dot, dots) * 2 * std::numbers::pi_v<float>;
        gfx::plot(canvas, centre + snapped(Pixels{std::cos(angle), std::sin(angle)} * radius), ink);
    }
}

/// A condition stops the monster's own chart, so while it has one, that is what it is doing.
std::string worn_state(const sim::Actor& actor) {
    const auto* monster = dynamic_cast<const sim::Monster*>(&actor);
    if (monster != nullptr && actor.alive() && monster->poise.machine.current() != sim::PoiseState::normal)
        return fmt::format("{} · {}", actor.state().state_name(), actor.companion()->state_name());
    return std::string{actor.state().state_name()};
}

gfx::Color state_color(const sim::Actor& actor) {
    if (actor.state().has_tag(sim::Tag::tell)) return colors::blood[1];
    return actor.role == sim::Role::fixture || !actor.alive() ? colors::muted
           : actor.side == sim::Side::ally                    ? colors::arcane[1]
                                                              : colors::text;
}

}  // namespace

void Overlay::draw(const Widgets& widgets, const Frame& frame, gfx::Rect view, const sim::World& world,
                   const sim::Actor& chosen) {
    view_ = view;
    constexpr gfx::Rect health_bar{0, 0, 250, 24};
    constexpr gfx::Rect portrait_and_mana{0, 0, 132, 46};
    labels_.assign({{health_bar}, {portrait_and_mana}});
    draw_shapes(frame, world);
    draw_hit_areas(frame, world, chosen);
    draw_senses(frame, world, chosen);
    draw_states(widgets, frame, world, chosen);
    draw_ranges(widgets, frame, world, chosen);
}

sim::ActorId Overlay::labelled_at(gfx::Point point) const {
    const auto found =
        std::ranges::find_if(labels_, [&](const Label& label) { return label.rect.contains(point); });
    return found == labels_.end() ? sim::ActorId{} : found->actor;
}

void Overlay::draw_states(const Widgets& widgets, const Frame& frame, const sim::World& world,
                          const sim::Actor& chosen) {
    const sim::Actor& room = world.encounter();

    in_view_.clear();
    for (const sim::Actor* actor : world.actors()) {
        constexpr int ticks_the_dead_are_seen = 60;
        const bool seen = actor->alive() || actor->pose.elapsed < ticks_the_dead_are_seen || actor == &chosen;
        if (seen && actor != &room && Frame::shows(frame.feet(*actor), 0)) in_view_.push_back(actor);
    }
    // In a crowd only those who matter most get words. The rest get a dot, whose colour is their state's.
    const auto worded = std::min<std::ptrdiff_t>(std::ssize(in_view_), world.mode().has_swarm() ? 14 : 60);
    std::ranges::partial_sort(in_view_, in_view_.begin() + worded, {}, [&](const sim::Actor* actor) {
        return std::tuple{actor != &chosen, !actor->alive(), actor->role,
                          actor->id.serial * (world.mode().has_swarm() ? 0 : 1),
                          glm::distance(actor->position, world.hero().position)};
    });
    const auto draw_dot = [&](const sim::Actor& actor, gfx::Point head) {
        gfx::fill(frame.canvas, {head.x - 2, head.y - 4, 5, 5}, {colors::ink});
        gfx::fill(frame.canvas, {head.x - 1, head.y - 3, 3, 3},
                  {actor.state().has_tag(sim::Tag::tell) ? colors::danger
                                                         : look::nth_color(actor.state().current)});
    };
    for (std::ptrdiff_t index = worded; index < std::ssize(in_view_); ++index)
        draw_dot(*in_view_[index], head_of(widgets.art, frame, *in_view_[index]));
    draw_state(widgets, room, {view_.x + 315, 18}, 0, &room == &chosen);
    keep_clear(widgets, frame, world.hero());
    for (const sim::Actor* actor : std::span{in_view_}.first(worded)) {
        const gfx::Point head = head_of(widgets.art, frame, *actor);
        if (!view_.contains(frame.feet(*actor)) && !view_.contains(head)) continue;
        if (!draw_state(widgets, *actor, head, frame.feet(*actor).y, actor == &chosen))
            draw_dot(*actor, head);
    }
}

bool Overlay::draw_state(const Widgets& widgets, const sim::Actor& actor, gfx::Point above, int feet,
                         bool is_chosen) {
    const std::string words = dynamic_cast<const sim::Encounter*>(&actor) != nullptr
                                  ? widgets.catalogue.text("insight.room", {{"state", worn_state(actor)}})
                                  : worn_state(actor);
    constexpr int height = 13;
    const int width = widgets.font.width(words) + 8;
    gfx::Rect rect{std::min(std::max(above.x - width / 2, view_.x), view_.right() - width), 0, width, height};
    const auto claim_at = [&](int top) {
        rect.y = top;
        return claim(rect, actor.id);
    };
    const int usual = above.y - height - 2;
    if (!claim_at(usual) && !claim_at(usual - height) && !claim_at(feet + 6)) return false;
    if (above.y - rect.bottom() > height)
        gfx::line(widgets.canvas, above, {above.x, rect.bottom()}, {colors::muted, 170});
    if (is_chosen) {
        gfx::rounded_box(widgets.canvas, rect, {colors::gold}, colors::ink);
    } else {
        gfx::rounded_box(widgets.canvas, rect, {colors::ink, 205}, look::edge);
    }
    widgets.font.draw(widgets.canvas, words, {rect.x + 4, rect.y + 1},
                      {is_chosen ? colors::ink : state_color(actor)});
    return true;
}

/// Every tuning key of its kind that ends in `range`. Those that its target is within are lit.
void Overlay::draw_ranges(const Widgets& widgets, const Frame& frame, const sim::World& world,
                          const sim::Actor& chosen) {
    if (!chosen.alive()) return;
    const sim::Fighter* monster = living_fighter(chosen);
    keep_clear(widgets, frame, chosen);
    const std::string prefix = fmt::format("{}.", chosen.kind());
    const gfx::Point centre = frame.feet(chosen);
    constexpr std::string_view suffix = "range";
    for (const sim::TuningKey& key : world.tuning().keys()) {
        if (!key.name.starts_with(prefix) || !key.name.ends_with(suffix)) continue;
        const auto metres = static_cast<float>(key.value());
        const float radius = metres * pixels_per_metre;
        if (radius > canvas_width) continue;
        const bool lit = monster != nullptr && monster->target_within(metres);
        const gfx::Color color = lit ? colors::fire[2] : colors::steel[1];
        draw_dashed_circle(frame.canvas, centre, radius, {color, 170});

        std::string_view name = std::string_view{key.name}.substr(prefix.size());
        if (name.size() > suffix.size()) name.remove_suffix(suffix.size() + 1);
        const std::string words = fmt::format("{} {:g}", name, metres);
        const int width = widgets.font.width(words) + 4;
        constexpr int places = 24;
        for (int place = 0; place < places; ++place) {
            const float degrees = static_cast<float>(place % 2 == 0 ? place : -place - 1) * 180 / places;
            const gfx::Point at = centre + snapped(sim::rotated({0, 1}, degrees - 60) * radius);
            if (!claim({at.x - width / 2, at.y - 5, width, look::line_height(widgets)})) continue;
            widgets.text(words, at - gfx::Point{0, 6}, color);
            break;
        }
    }
}

void Overlay::keep_clear(const Widgets& widgets, const Frame& frame, const sim::Actor& actor) {
    constexpr int half_width = 12;
    const gfx::Point head = head_of(widgets.art, frame, actor);
    labels_.push_back({{head.x - half_width, head.y, half_width * 2, frame.feet(actor).y - head.y + 4}});
}

bool Overlay::claim(gfx::Rect rect, sim::ActorId actor) {
    const auto in_the_way = [&](const Label& label) { return !gfx::overlap(label.rect, rect).empty(); };
    if (gfx::overlap(rect, view_) != rect || std::ranges::any_of(labels_, in_the_way)) return false;
    labels_.push_back({rect, actor});
    return true;
}

}  // namespace view::insight
