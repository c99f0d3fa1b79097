#include "game/view/picture/effects/cut_scene.hpp"

#include <algorithm>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/room/floor_marks.hpp"

namespace view {
namespace {

constexpr int broken_tell_ticks = 17;
constexpr gfx::Point blade_hand{0, -14};

}  // namespace

void CutScene::follow(const sim::World& world) {
    constexpr std::size_t most_shown = 3;  // One press can cut a whole swarm.
    std::erase_if(cuts_, [&](const Cut& cut) { return world.now() - cut.began_at >= broken_tell_ticks; });
    for (const sim::Event& event : world.events()) {
        const auto* sever = event.as<sim::event::Sever>();
        if (sever == nullptr) continue;
        if (cuts_.size() == most_shown) cuts_.erase(cuts_.begin());
        cuts_.push_back({sever->target, sever->area, world.now()});
    }
    if (stop_ && stop_->is_over(world)) stop_.reset();
    if (std::optional<Stop> begun = Stop::begun_in(world); begun && !begun->is_over(world)) stop_ = begun;
    boss_edits_.follow(world);
}

std::vector<const sim::Actor*> CutScene::dim(const Frame& frame, const sim::World& world,
                                             float flashes) const {
    const bool waits = world.waits_for_a_cut();
    if (!waits && world.stop_left() == 0) return {};

    // A quick stop leaves the room as it is, or many in a row would flicker.
    const bool lingers = stop_ && stop_->lingers();
    std::vector<const sim::Actor*> kept;
    if (waits || lingers) {
        const float ease = waits ? 0.7F : std::min(1.0F, static_cast<float>(world.stop_left()) / 8);
        const int amount = static_cast<int>(ease * (150 + 75 * flashes));
        for (gfx::Color& pixel : frame.canvas.pixels()) {
            const auto grey = static_cast<std::uint8_t>(gfx::brightness_of(pixel) / 2);
            gfx::stain(pixel, {{static_cast<std::uint8_t>(grey + 6), grey, grey, 255}, amount});
        }
        kept.push_back(&world.hero());
    }
    if (const sim::Fighter* monster = waits ? sim::opening_at(world.hero()) : nullptr) {
        draw_opening(frame, *monster->warning(), 0.5F);
        kept.push_back(monster);
    }
    if (const sim::Actor* monster = lingers ? world.find(stop_->monster()) : nullptr) kept.push_back(monster);
    for (const Cut& cut : cuts_) {
        const int age = world.now() - cut.began_at;
        draw_cut_tell(frame, cut.area,
                      share_of(age, std::min(broken_tell_ticks, age + world.stop_left() + 1)));
    }
    std::ranges::sort(kept, {}, [](const sim::Actor* actor) { return actor->position.y; });
    return kept;
}

void CutScene::draw(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Point blade) {
    for (const Cut& cut : cuts_) {
        const sim::Actor* monster = world.find(cut.monster);
        if (monster == nullptr) continue;
        const Stage stage{widgets, frame, world, monster, {}};
        const float streak = progress_of(stage.time_since(cut.began_at), 0, 7);
        if (streak >= 1) continue;
        const Pixels from{frame.feet(world.hero()) + blade_hand};
        const Pixels through = Pixels{charts::middle_of(stage.subject)} - from;
        draw_slash(frame.canvas, from + through * streak * streak,
                   from + through + sim::unit_or(through, {1, 0}) * 34.0F, 4 * (1 - streak));
    }
    if (!widgets.preferences.charts_over_the_room) return;
    boss_edits_.draw(widgets, frame, world);
    if (stop_) stop_->draw(widgets, frame, world, blade);
}

void draw_cut_prompt(const Widgets& widgets, const Frame& frame, const sim::World& world) {
    const sim::Hero& hero = world.hero();
    const sim::Fighter* monster =
        hero.alive() && world.now() >= hero.sever_ready_at ? sim::opening_at(hero) : nullptr;
    const gfx::Point feet = frame.feet(hero);
    if (monster == nullptr) return;

    const Pixels from{feet + blade_hand};
    const Pixels thread =
        Pixels{frame.feet(*monster) - gfx::Point{0, widgets.art.costume(*monster).height() / 2}} - from;
    const Pixels gap = sim::unit_or(thread, {}) * std::min(9.0F, glm::length(thread) / 3);
    charts::paint_stroke(
        frame.canvas, {from + gap, from + thread - gap},
        {.color = colors::golden[1], .weight = charts::Stroke::Weight::thread, .has_head = false});

    const std::string& key = widgets.preferences.key_for(input::Action::sever);
    const gfx::Point above = feet - gfx::Point{0, 54};
    if (!world.waits_for_a_cut()) widgets.key_cap(key, above - gfx::Point{widgets.key_cap_width(key) / 2, 0});
}

}  // namespace view
