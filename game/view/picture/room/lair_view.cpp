#include "game/view/picture/room/lair_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "game/sim/dungeon/lair.hpp"
#include "game/sim/monsters/boss.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/room/floor_marks.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr int flare_ticks = 20;

bool is_vent(const sim::FixturePlan& fixture) { return fixture.kind == sim::FixtureKind::vent; }

void draw_seam(const Frame& frame, Pixels from, Pixels to, int width, int tone) {
    frame.line(from, to, {colors::ink, 210}, width + 2);
    frame.line(from, to, glow(tone > 3 ? gfx::rgb(0x8f2a1c) : colors::ember.at(tone)), width);
}

/// It runs down the middle of the strip, and its branches show how wide that is.
void draw_crack(const Frame& frame, const sim::Area& strip, float openness) {
    constexpr float joint = 13;
    sim::Random layout = layout_at(strip.origin);  // Two vents on one strip draw the same crack.
    const Pixels start = strip.origin * pixels_per_metre;
    const Pixels across = sim::sideways(strip.aim);
    const float half_width = strip.spread * pixels_per_metre / 2;
    const int joints = static_cast<int>(std::min(strip.reach * pixels_per_metre / joint, 200.0F) * openness);
    Pixels last = start;
    for (int count = 1; count <= joints; ++count) {
        const Pixels next =
            start + strip.aim * joint * static_cast<float>(count) + across * layout.between(-6, 6);
        const Pixels ahead = strip.aim * layout.between(2, 9);
        const Pixels branch = across * layout.between(-0.7F, 0.7F) * half_width + ahead;
        if (count % 2 == 0) draw_seam(frame, next, next + branch, 1, 4);
        const bool is_tip = openness < 1 && count >= joints - 1;
        const bool pulses = (count + 1000 - frame.now / 6 % 11) % 11 < 2;
        draw_seam(frame, std::exchange(last, next), next, 1 + layout.below(2), is_tip ? 0 : pulses ? 2 : 3);
    }
}

}  // namespace

void Vents::follow(const sim::World& world) {
    std::erase_if(flares_, [&](const Flare& flare) { return world.now() - flare.began_at >= flare_ticks; });
    for (const sim::Event& event : world.events()) {
        if (event.is<sim::event::Phase>()) phase_began_at_ = world.now();
        const auto* strike = event.as<sim::event::Strike>();
        const auto* maker =
            strike != nullptr ? dynamic_cast<const sim::Fixture*>(world.find(event.actor)) : nullptr;
        if (maker != nullptr && is_vent(maker->plan)) flares_.push_back({strike->area, world.now()});
    }
}

float Vents::openness(const sim::World& world, const sim::FixturePlan& vent) const {
    constexpr float opening_ticks = 55;
    const sim::Monster* master = master_in(world);
    if (master == nullptr || master->boss->phase() < vent.beat.boss_phase) return 0;
    if (!master->alive()) return std::max(0.0F, 1 - share_of(master->ticks_dead, master->death_ticks()));
    if (master->boss->phase() > vent.beat.boss_phase) return 1;
    return std::min(1.0F, static_cast<float>(world.now() - phase_began_at_) / opening_ticks);
}

float Vents::heat(const sim::World& world) const {
    float open = 0;
    float all = 0;
    for (const sim::FixturePlan& fixture : world.plan().fixtures) {
        if (!is_vent(fixture)) continue;
        open += openness(world, fixture);
        ++all;
    }
    return open / std::max(all, 1.0F);
}

void Vents::draw_cracks(const Frame& frame, const sim::World& world) const {
    for (const sim::FixturePlan& fixture : world.plan().fixtures) {
        if (is_vent(fixture)) draw_crack(frame, sim::lair::area_of_vent(fixture), openness(world, fixture));
    }
}

void Vents::draw_flames(const Frame& frame, float flashes) const {
    // They can cover most of the screen, so they thin out for a player who has turned flashes down.
    const float gap = 24 - 12 * flashes;
    for (const auto& [strip, began_at] : flares_) {
        sim::Random layout = layout_at(strip.origin);
        const float age = static_cast<float>(frame.now - began_at) / flare_ticks;
        const float vigour = std::min(0.4F + age * 5, (1 - age) * 1.3F);
        if (flashes > 0) draw_blow(frame, strip, age, colors::ember);
        const int columns = std::clamp(static_cast<int>(strip.spread * pixels_per_metre / gap), 1, 20);
        const int rows = std::min(static_cast<int>(strip.reach * pixels_per_metre / gap), 100);
        for (int tongue = 0; tongue < rows * columns; ++tongue) {
            const int row = tongue / columns;
            const float aside = (static_cast<float>(tongue % columns) + layout.between(0.2F, 0.8F)) /
                                    static_cast<float>(columns) -
                                0.5F;
            const Pixels root =
                (strip.origin + sim::sideways(strip.aim) * aside * strip.spread) * pixels_per_metre +
                strip.aim * gap * (static_cast<float>(row) + layout.between(0.3F, 1));
            const float height = layout.between(14, 34) * (1 - std::abs(aside) * 1.3F) * vigour;
            const float time = layout.between(0, 9) + age * 7;
            if (Frame::shows(frame.at_pixels(root), 40))
                draw_tongue(frame, frame.at_pixels(root), height, time, colors::ember);
        }
    }
}

void Vents::add_lights(const Frame& frame, const sim::World& world, float flashes,
                       std::vector<gfx::Light>& lights) const {
    for (const auto& [strip, began_at] : flares_) {
        const float left = 1 - static_cast<float>(world.now() - began_at) / flare_ticks;
        lights.push_back({frame.at(strip.origin + strip.aim * strip.reach / 2.0F), 190,
                          glm::vec3{0.4F, 0.17F, 0.03F} * left * flashes});
    }
}

void draw_glass(const Frame& frame, const Art& art, const sim::Fixture& glass) {
    const gfx::Point feet = frame.feet(glass);
    if (!glass.alive()) return art.glass.draw(frame.canvas, art.glass.clip("broken").front(), feet);
    const bool is_awake = !glass.is_in(sim::GlassState::dull);
    const int cracks = std::min(2, glass.max_health - glass.health);
    const gfx::Clip clip = art.glass.clip(fmt::format("{}/{}", is_awake ? "awake" : "dull", cracks));
    art.glass.draw(frame.canvas, art.glass.looped_frame(clip, milliseconds_of(frame.now)), feet,
                   {gfx::Finish::figure});

    // The likeness is drawn whole on a copy of the pane, and only the oval is put back.
    constexpr gfx::Point half{11, 20};
    const gfx::Point corner = feet - gfx::Point{half.x, 50};
    gfx::Image pane{half.x * 2, half.y * 2};
    const gfx::Rect seen =
        gfx::overlap({corner.x, corner.y, pane.width(), pane.height()}, frame.canvas.bounds());
    if (seen.empty()) return;
    gfx::copy(pane, frame.canvas, seen, gfx::Point{seen.x, seen.y} - corner);
    const sim::Actor& hero = glass.room().hero();
    const sim::Actor& shown = is_awake ? *sim::lair::master_of(glass.room()) : hero;
    const Costume& costume = art.costume(shown);
    const int drift = std::clamp(static_cast<int>((hero.position.x - glass.position.x) * 0.7F), -5, 5);
    costume.sheet().draw(pane, is_awake ? costume.resting_frame() : costume.frame_of(hero),
                         {half.x + drift, half.y * 2 + 1}, {gfx::Finish::unlit, is_awake ? 200 : 120});
    for (int y = 0; y < pane.height(); ++y) {
        for (int x = 0; x < pane.width(); ++x) {
            const gfx::Point place = corner + gfx::Point{x, y};
            if (glm::length((Pixels{x, y} + 0.5F) / Pixels{half} - 1.0F) < 1 &&
                frame.canvas.bounds().contains(place))
                frame.canvas.at(place.x, place.y) = pane.at(x, y);
        }
    }
}

}  // namespace view
