#include "game/view/picture/actors/ghosts.hpp"

#include <algorithm>

#include "engine/gfx/blend.hpp"
#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/cuts.hpp"
#include "game/sim/monsters/grafted.hpp"

namespace view {

void Ghost::draw(gfx::Image& canvas, GhostPart part) const {
    const gfx::Image& image = sheet.image();
    const gfx::Rect area = sheet.layout().frames[picture].area;
    const gfx::Point corner = feet + sheet.extent(picture).corner();
    const gfx::Rect seen = gfx::overlap({corner.x, corner.y, area.width, area.height}, canvas.bounds());
    const auto is_solid = [&](gfx::Point place) {
        return area.contains(place) && image.at(place.x, place.y).a != 0;
    };
    const colors::Ramp& ramp = colors_of(whose);
    const int body_opacity = gfx::scaled(opacity, whose == Whose::heros ? 215 : 185);
    // Pale gold would look like sand on a blue floor.
    const gfx::Color hue = whose == Whose::heros ? gfx::rgb(0xffb81c) : ramp[2];
    for (int y = seen.y; y < seen.bottom(); ++y) {
        const bool is_gap = whose == Whose::given && (y - feet.y) % 2 == 0;
        for (int x = seen.x; x < seen.right(); ++x) {
            const gfx::Point source = area.corner() + gfx::Point{x, y} - corner;
            if (!is_solid(source)) continue;
            if (part == GhostPart::body) {
                // Lightened first, since most pictures are darker than the hue that stands for them.
                const gfx::Color pixel = gfx::mix(image.at(source.x, source.y), colors::white, 24);
                gfx::stain(canvas.at(x, y),
                           unlit(gfx::shade_of(hue, pixel), is_gap ? body_opacity / 2 : body_opacity));
            } else if (!is_solid(source - gfx::Point{1, 0}) || !is_solid(source + gfx::Point{1, 0}) ||
                       !is_solid(source - gfx::Point{0, 1}) || !is_solid(source + gfx::Point{0, 1})) {
                gfx::stain(canvas.at(x, y), unlit(ramp[1], opacity));
            }
        }
    }
}

void Ghost::draw(gfx::Image& canvas) const {
    draw(canvas, GhostPart::body);
    draw(canvas, GhostPart::outline);
}

void draw_halo(gfx::Image& canvas, const gfx::Sheet& sheet, int picture, gfx::Point feet, gfx::Ink ink) {
    const gfx::Image& image = sheet.image();
    const gfx::Rect area = sheet.layout().frames[picture].area;
    const gfx::Point to_canvas = feet + sheet.extent(picture).corner() - area.corner();
    const auto alpha_at = [&](int x, int y) { return area.contains({x, y}) ? image.at(x, y).a : 0; };
    for (int y = area.y - 1; y <= area.bottom(); ++y) {
        for (int x = area.x - 1; x <= area.right(); ++x) {
            if (alpha_at(x, y) != 0) continue;
            if (std::max({alpha_at(x - 1, y), alpha_at(x + 1, y), alpha_at(x, y - 1), alpha_at(x, y + 1)}) ==
                255)
                gfx::plot(canvas, to_canvas + gfx::Point{x, y}, ink);
        }
    }
}

Ghost ghost_of(const Frame& frame, const Art& art, const sim::Echo& echo) {
    const int fading = 255 - 255 * std::min(echo.ticks_dead, echo.death_ticks()) / echo.death_ticks();
    const int entering = std::min(255, 110 + echo.age * 40);
    const Costume& costume = art.costume(echo);
    return {costume.sheet(), costume.frame_of(echo), frame.feet(echo) - gfx::Point{0, echo.ticks_dead / 2},
            whose_is(echo), gfx::scaled(fading, entering)};
}

void draw_first_owner(const Frame& frame, const Art& art, const sim::Monster& monster) {
    const sim::Attack* attack = monster.changes && monster.alive() ? monster.current_attack() : nullptr;
    if (attack == nullptr || (monster.warning() == nullptr && !monster.has_struck())) return;
    const sim::Move move = attack->move;
    if (!attack->is_given && move == sim::Move{&monster.species, monster.attack_state()}) return;

    // It rises out of the body as the warning begins, and fades in the recovery.
    const auto elapsed = static_cast<float>(monster.pose.elapsed);
    const float risen = monster.has_struck() ? 1 : progress_of(elapsed, -2, 7);
    const bool recovers = monster.warning() == nullptr && monster.pose.length > 0;
    const float left = recovers ? 1 - progress_of(elapsed, 10, 24) : 1;
    if (left <= 0) return;

    // High enough to show over a body that is larger than it.
    const Costume& costume = art.costume(*move.species);
    const int lift = std::max(12, art.costume(monster).height() - costume.height() / 2);
    const Pixels offset = Pixels{monster.aim.x * -14, static_cast<float>(-lift)} * risen;
    Ghost{costume.sheet(), costume.frame_of(move.state_name(), monster.facing, monster.pose),
          frame.feet(monster) + snapped(offset), whose_is(monster), static_cast<int>(255 * risen * left)}
        .draw(frame.canvas);
}

std::set<std::string_view> kinds_of_ghosts(const sim::World& world) {
    std::set<std::string_view> kinds;
    const sim::Blade& blade = world.hero().blade;
    if (blade.stolen) kinds.insert(blade.stolen->species->name);
    for (const std::optional<sim::Graft>& graft : blade.grafts) {
        if (graft) kinds.insert(graft->move.species->name);
    }
    for (const sim::Monster* monster : world.monsters()) {
        if (monster->elite) kinds.insert(monster->elite->move.species->name);
        if (!monster->changes) continue;
        for (const auto& [state, held] : monster->changes->held) kinds.insert(held.move.species->name);
    }
    return kinds;
}

}  // namespace view
