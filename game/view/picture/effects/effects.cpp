#include "game/view/picture/effects/effects.hpp"

#include <algorithm>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/room/shapes.hpp"

namespace view {
namespace {

constexpr float chest = 11;  // How far above the floor blows, rays and missiles are drawn.
constexpr Pixels up{0, -1};

Pixels pixels_of(sim::Vec metres) { return metres * pixels_per_metre; }

Pixels direction_of(effects::Toward toward, const effects::Moment& moment) {
    if (toward == effects::Toward::up) return up;
    if (toward == effects::Toward::down) return -up;
    return toward == effects::Toward::ahead ? moment.direction() : -moment.direction();
}

NumberSize number_size_of(float size) {
    return size >= 2 ? NumberSize::huge : size > 0 ? NumberSize::large : NumberSize::usual;
}

/// A fall has effects of its own, in place of those of its hit and its death.
bool is_part_of_a_fall(const sim::Event& event, const sim::World& world) {
    if (const auto* hit = event.as<sim::event::Hit>()) return hit->source == sim::Source::fall;
    const sim::Actor* dead = event.is<sim::event::Death>() ? world.find(event.actor) : nullptr;
    return dead != nullptr && dead->fall;
}

}  // namespace

void Effects::follow(const sim::World& world) {
    constexpr int most_in_full = 4;
    constexpr int most_shown = 48;
    constexpr float furthest = 16;
    particles.update();
    flourishes.update();
    words.update();
    int blows = 0;
    for (const sim::Event& event : world.events()) {
        if (event.transition() != nullptr || is_part_of_a_fall(event, world)) continue;
        const bool is_far = glm::distance(event.at, world.hero().position) > furthest;
        const bool on_hero = event.actor == world.hero().id;
        blows += event.is<sim::event::Hit>() ? 1 : 0;
        if (!on_hero && (is_far || blows > most_shown)) continue;
        if (event.is<sim::event::Hit>()) note_wound(event.actor, world);
        show_list(event.type(),
                  {event, world, art_, !on_hero && blows > (world.mode().has_swarm() ? 1 : most_in_full)});
    }
    burst_dropped_pots(world);
    if (world.stands_still()) return;
    trail_monsters(world);
    trail_hero(world);
    trail_hazards(world);
}

void Effects::add_embers(const content::Dressing& dressing, Pixels near, int now) {
    int seed = 0;
    for (const content::Lamp& lamp : dressing.lamps) {
        if (lamp.flicker < 0.3F || (now + ++seed * 5) % 13 != 0 ||
            glm::distance(lamp.at, near) > canvas_width)
            continue;
        const colors::Ramp& ramp = lamp.color.r > lamp.color.b ? colors::fire : colors::arcane;
        particles.add({.speck = Speck::mote,
                       .at = lamp.at,
                       .height = 8,
                       .ramp = ramp,
                       .speed = 1.2F,
                       .ticks = 60,
                       .scatter = 4});
    }
}

void Effects::clear() {
    particles.clear();
    flourishes.clear();
    words.clear();
    wounds_.clear();
    pots_.clear();
}

int Effects::since_hurt(const sim::Actor& actor, int now) const {
    const bool known = actor.id.slot < wounds_.size() && wounds_[actor.id.slot].actor == actor.id;
    return known ? now - wounds_[actor.id.slot].tick : INT32_MAX;
}

void Effects::note_wound(sim::ActorId actor, const sim::World& world) {
    if (wounds_.size() <= actor.slot) wounds_.resize(world.actors().size() + actor.slot);
    wounds_[actor.slot] = {actor, world.now()};
}

void Effects::show_list(std::string_view name, const effects::Moment& moment, const colors::Ramp& ramp,
                        int depth) {
    constexpr int deepest_group = 2;  // So that groups which use each other come to an end.
    for (const effects::Line& line : art_.effects.lines(name)) {
        if (!line.when.holds([&](const effects::Test& test) { return moment.passes(test); })) continue;
        const colors::Ramp its_ramp = line.colors == effects::Colors::own     ? moment.own_colors()
                                      : line.colors == effects::Colors::whose ? colors_of(moment.whose())
                                                                              : line.ramp.value_or(ramp);
        if (line.shape != effects::Shape::group) {
            show_line(line, moment, its_ramp);
        } else if (depth < deepest_group) {
            show_list(line.name, moment, its_ramp, depth + 1);
        }
    }
}

void Effects::show_line(const effects::Line& line, const effects::Moment& moment, const colors::Ramp& ramp) {
    using effects::Key;
    using effects::Shape;
    constexpr float most = 1000;
    const auto amount = [&](Key key) {
        return moment.value_of(line.amounts.at(static_cast<std::size_t>(key)));
    };
    const auto value = [&](Key key) { return std::clamp(amount(key), -most, most); };
    const Pixels at =
        moment.place_of(line.place) + moment.direction() * value(Key::along) + up * value(Key::lift);
    const Pixels toward = direction_of(line.toward, moment);
    const int ticks = std::max(1, static_cast<int>(value(Key::ticks)));
    const float size = std::max(0.0F, value(Key::size));
    const gfx::Color color = ramp.at(std::clamp(static_cast<int>(value(Key::tone)), 0, 3));
    const sim::Area area =
        moment.event.area() != nullptr ? *moment.event.area() : sim::Area::circle(moment.event.at, 0);
    const Pixels far_end = at + pixels_of(area.aim * area.reach);
    const auto scatter = [&](Speck speck) {
        particles.add({speck, at, value(Key::height), static_cast<int>(value(Key::count)), ramp,
                       value(Key::speed), ticks, toward, value(Key::spread), value(Key::scatter)});
    };

    switch (line.shape) {
        case Shape::spark: return scatter(Speck::spark);
        case Shape::mote: return scatter(Speck::mote);
        case Shape::chunk: return scatter(Speck::chunk);
        case Shape::puff: return scatter(Speck::puff);
        case Shape::star: return flourishes.add(Star{at, size, value(Key::degrees), ramp}, ticks);
        case Shape::flash:
            return flourishes.add(Flash{at, std::max(1.0F, size), light_of(color) * value(Key::strength)},
                                  ticks);
        case Shape::shockwave: return flourishes.add(Shockwave{at, Pixels{1, 0.65F} * size, ramp}, ticks);
        case Shape::blow: return flourishes.add(BlowOnFloor{area, ramp}, ticks);
        case Shape::beam: return show_beam(area, value(Key::along), value(Key::lift), ticks, ramp);
        case Shape::lightning: return flourishes.add(Lightning{at, far_end}, ticks);
        case Shape::scar: return flourishes.add(Scar{at, moment.direction()}, ticks);
        case Shape::teeth: return flourishes.add(StoneTeeth{area, ramp}, ticks);
        case Shape::needle: return flourishes.add(ThrownNeedle{at, far_end, ramp}, ticks);
        case Shape::number:
            return words.add_number(static_cast<int>(amount(Key::count)), number_size_of(size),
                                    at + Pixels{value(Key::scatter), 0}, color, ticks);
        case Shape::remark: return words.add_remark(line.name, at, color, ticks);
        case Shape::shake: return camera_.shake(std::min(size, 30.0F), toward);
        case Shape::group: break;
    }
}

/// It sheds motes and light all along its length.
void Effects::show_beam(const sim::Area& ray, float start, float lift, int ticks, const colors::Ramp& ramp) {
    const float length = ray.reach * pixels_per_metre;
    const Pixels origin = pixels_of(ray.origin) + up * lift;
    const Pixels from = origin + ray.aim * std::min(start, length / 2);
    flourishes.add(Beam{from, origin + ray.aim * length, ramp}, ticks);
    flourishes.add(Star{from, 15, 0, ramp}, 8);
    constexpr int spacing = 48;
    for (int along = spacing / 2; static_cast<float>(along) < std::min(length, 1000.0F); along += spacing) {
        const Pixels place = origin + ray.aim * static_cast<float>(along);
        particles.add({Speck::mote, place, 0, 5, ramp, 2.5F, 36, ray.aim, 40, 10});
        if (along / spacing % 2 == 0) flourishes.add(Flash{place, 100, light_of(ramp[2]) * 0.8F}, ticks);
    }
}

void Effects::trail_hero(const sim::World& world) {
    const sim::Hero& hero = world.hero();
    const Pixels feet = pixels_of(hero.position);
    const Pixels ahead = input::unit_vector(hero.facing);
    if (hero.is_in(sim::HeroState::dash)) {
        const Pixels behind = pixels_of(hero.last_position);
        if (hero.pose.elapsed % 2 == 0)
            flourishes.add(AfterImage{behind, art_.hero_costume().frame_of(hero)}, 16);
        particles.add({Speck::spark, behind, chest, 2, colors::arcane, 5, 12, ahead, 4, 9});
    }
    constexpr int stride_ticks = 11;
    if (hero.is_in(sim::HeroState::move) && hero.pose.elapsed % stride_ticks == 0) {
        particles.add({Speck::puff, feet - ahead * 5.0F, 1, 2, colors::dust, 0.8F, 18, -ahead, 80, 2});
    }
    if (hero.is_in(sim::HeroState::attack) &&
        hero.pose.elapsed == hero.tuning.swings.at(hero.pose.step - 1).windup_ticks &&
        !hero.is_in_hit_stop()) {
        const sim::Event cut{hero.id, hero.position, sim::event::Swing{hero.pose.step, ahead}};
        show_list(effects::blade_cuts, {cut, world, art_, false});
    }
    constexpr int low_mana_ticks = 8;
    if (hero.mana < hero.tuning.mana && world.now() % low_mana_ticks == 0) {
        const sim::Event lack{hero.id, hero.position, sim::event::Denied{}};
        show_list(effects::mana_is_low, {lack, world, art_, false});
    }
}

/// A pot whose thrower is cut, staggered or killed bursts harmlessly where it is.
void Effects::burst_dropped_pots(const sim::World& world) {
    for (const auto& [thrower, at] : pots_) {
        const auto* monster = dynamic_cast<const sim::Monster*>(world.find(thrower));
        if (monster != nullptr && monster->is_attacking()) continue;
        particles.add({Speck::chunk, at + Pixels{0, 20}, 20, 9, colors::clay, 2, 40});
        particles.add({Speck::spark, at, 0, 10, colors::ember, 4, 14});
    }
    pots_.clear();
    for (const sim::Monster* monster : world.monsters()) {
        if (const std::optional<Pixels> at = pot_in_the_air(*monster)) pots_.push_back({monster->id, *at});
    }
}

void Effects::trail_monsters(const sim::World& world) {
    const auto trail = [&](const sim::Fighter* fighter) {
        if (const std::optional<Pixels> pot = pot_in_the_air(*fighter))
            particles.add({Speck::mote, *pot, 4, 1, flames_of(whose_is(*fighter)), 0.5F, 18, up, 360, 3});
        if (!fighter->is_buried() || (world.now() % 2 != 0 && fighter->role != sim::Role::echo)) return;
        const Pixels feet = pixels_of(fighter->last_position);
        particles.add({Speck::chunk, feet, 3, 1, colors::sand, 1.2F, 44, up, 360, 8});
        particles.add({Speck::puff, feet, 1, 1, colors::sand, 0.6F, 22, up, 360, 8});
    };
    std::ranges::for_each(world.monsters(), trail);
    std::ranges::for_each(world.echoes(), trail);
}

void Effects::trail_hazards(const sim::World& world) {
    for (const sim::Missile& missile : world.combat().missiles()) {
        const Whose whose = whose_is(missile.blow);
        if (missile.kind == sim::MissileKind::arrow && whose == Whose::threat) continue;
        particles.add({Speck::mote, pixels_of(missile.last_position), chest, 1, colors_of(whose), 0.5F, 16,
                       up, 360, 3 + missile.radius * pixels_per_metre});
    }
    for (const sim::Patch& patch : world.combat().patches()) {
        if (patch.burn_ticks == 0 || patch.age % 5 != 0) continue;
        particles.add({Speck::mote, pixels_of(patch.strike.area.origin), 8, 1,
                       flames_of(whose_is(patch.strike.blow)), 0.6F, 28, up, 360, 10});
    }
}

}  // namespace view
