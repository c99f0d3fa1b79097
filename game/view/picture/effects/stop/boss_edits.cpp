#include "game/view/picture/effects/stop/boss_edits.hpp"

#include <algorithm>
#include <cmath>

#include "game/sim/scene/event.hpp"
#include "game/view/picture/charts/conditions.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view {
namespace {

constexpr int swapping_ticks = 84;
constexpr int mending_ticks = 66;
constexpr int learning_ticks = 150;

const sim::Monster* living_monster(const sim::World& world, sim::ActorId id) {
    const auto* monster = dynamic_cast<const sim::Monster*>(world.find(id));
    return monster != nullptr && monster->alive() ? monster : nullptr;
}

bool covers_a_threat(const Stage& stage, gfx::Rect chart) {
    constexpr int step = 16;
    for (const sim::Fighter* attacker : stage.world.attackers()) {
        if (attacker->side != sim::Side::enemy || attacker->warning() == nullptr) continue;
        if (charts::meet(chart, figure_of(stage.frame, stage.widgets.art, *attacker))) return true;
        for (int y = chart.y; y < chart.bottom(); y += step) {
            for (int x = chart.x; x < chart.right(); x += step) {
                if (attacker->threatens(Pixels{stage.frame.corner + gfx::Point{x, y}} / pixels_per_metre))
                    return true;
            }
        }
    }
    return false;
}

/// It fades in and out, and is faint while a tell or its maker is under it.
int opacity_in_a_fight(const Stage& stage, gfx::Rect chart, float time, int length) {
    const auto end = static_cast<float>(length);
    return opacity_of(progress_of(time, 0, 4) * (1 - progress_of(time, end - 8, end)) *
                      (covers_a_threat(stage, chart) ? 0.4F : 1));
}

}  // namespace

void BossEdits::follow(const sim::World& world) {
    if (swapping_ && world.now() - swapping_->began_at >= swapping_ticks) swapping_.reset();
    if (mending_ && world.now() - mending_->began_at >= mending_ticks) mending_.reset();
    if (learning_ && world.now() - learning_->began_at >= learning_ticks) learning_.reset();
    for (const sim::Event& event : world.events()) {
        if (const auto* swap = event.as<sim::event::Swap>();
            swap != nullptr && swap->other.state != fsm::none) {
            const auto guard_at = [&](const sim::event::Swap::Place& place) {
                return Swapping::Guard{
                    place.holder,
                    sim::held_in(static_cast<const sim::Monster&>(*world.find(place.holder)), place.state)};
            };
            swapping_ = {event.actor, {guard_at(swap->one), guard_at(swap->other)}, world.now()};
        }
        if (const auto* shed = event.as<sim::event::Shed>())
            note_mended(world, event.actor, {shed->state, sim::find_move(world.rules().roster, shed->move)});
        if (const auto* regrow = event.as<sim::event::Regrow>()) {
            for (const int state : regrow->moves) note_mended(world, event.actor, {state});
        }
        if (const auto* learn = event.as<sim::event::Learn>())
            learning_ = {event.actor, learn->row,
                         mending_ ? mending_->began_at + mending_ticks : world.now()};
    }
}

void BossEdits::note_mended(const sim::World& world, sim::ActorId boss, Mending::Mended mended) {
    constexpr std::size_t most_shown = 5;
    const sim::Monster* monster = living_monster(world, boss);
    if (monster == nullptr || !monster->boss) return;
    if (!mending_ || mending_->began_at != world.now() || mending_->boss != boss)
        mending_ = {boss, world.now()};
    std::erase_if(mending_->states,
                  [&](const Mending::Mended& other) { return other.state == mended.state; });
    if (mending_->states.size() < most_shown) mending_->states.push_back(mended);
}

void BossEdits::draw(const Widgets& widgets, const Frame& frame, const sim::World& world) {
    if (const sim::Monster* boss = swapping_ ? living_monster(world, swapping_->boss) : nullptr)
        draw_swapping({widgets, frame, world, boss, {}});
    if (const sim::Monster* boss = mending_ ? living_monster(world, mending_->boss) : nullptr)
        draw_mending({widgets, frame, world, boss, {}}, *boss);
    if (const sim::Monster* boss = learning_ ? living_monster(world, learning_->boss) : nullptr;
        boss != nullptr && world.now() >= learning_->began_at)
        draw_learning({widgets, frame, world, boss, {}}, *boss);
}

/// In one clear place with a thread to each guard, since they may stand in a heap or behind their master.
void BossEdits::draw_swapping(const Stage& stage) {
    const Widgets& widgets = stage.widgets;
    const std::array guards{living_monster(stage.world, swapping_->guards[0].id),
                            living_monster(stage.world, swapping_->guards[1].id)};
    if (guards[0] == nullptr || guards[1] == nullptr) return;
    charts::Chart chart{.arrows = {{0, 1}, {1, 0}}};
    for (const sim::Monster* guard : guards)
        chart.states.push_back({.name = monster_name(widgets.catalogue, guard->kind())});
    charts::Arrangement plan = side_by_side(chart, widgets.font, false);
    swapping_->place.put(stage, plan);

    constexpr float lands = 50;
    const float time = stage.time_since(swapping_->began_at);
    const int opacity = opacity_in_a_fight(stage, plan.bounds(), time, swapping_ticks);
    charts::paint_blot(stage.frame.canvas, plan.bounds(), opacity);
    for (const std::size_t side : {0, 1}) {
        const gfx::Rect figure = figure_of(stage.frame, widgets.art, *guards.at(side));
        const Pixels head{charts::middle_of(figure).x, figure.y};
        const Pixels seat{plan.states[side].centre};
        charts::paint_stroke(
            stage.frame.canvas, {seat, head},
            {.color = colors::violet[1], .weight = charts::Stroke::Weight::thread, .opacity = opacity});
    }
    charts::paint(widgets, chart, plan, opacity);
    for (const std::size_t side : {0, 1}) {
        const sim::HeldMove gets = swapping_->guards.at(side).gets;
        const gfx::Point seat = plan.states[side].centre;
        const charts::Path path = charts::curve(Pixels{plan.states[1 - side].centre}, Pixels{seat}, -15);
        stage.draw_ripple(seat, chart.size, colors::violet[1], progress_of(time, lands, lands + 14));
        stage.draw_loose_badge(gets.move, charts::point_on(path, glm::smoothstep(18.0F, lands, time)),
                               {gets.is_given ? BadgeRing::given : BadgeRing::threat, chart.size, opacity});
    }
}

void BossEdits::draw_mending(const Stage& stage, const sim::Monster& boss) {
    const Widgets& widgets = stage.widgets;
    const float time = stage.time_since(mending_->began_at);
    // Between phases there is time to look. In the middle of one, it must be small.
    const bool is_grand = boss.has_tag(sim::Tag::rewire) || learning_ || mending_->states.back().shed;
    charts::Chart chart{.size = is_grand ? BadgeSize::full : BadgeSize::small};
    int apart = badge_radius(chart.size) * 2 + 6;
    for (const Mending::Mended& mended : mending_->states) {
        chart.states.push_back(charts::state_of(widgets.catalogue, boss, mended.state));
        apart = std::max(apart, widgets.font.width(chart.states.back().name) + 16);
    }
    std::vector<gfx::Point> centres(chart.states.size());
    for (int number = 0; number < std::ssize(centres); ++number) centres[number] = {number * apart, 0};
    charts::Arrangement plan =
        charts::arrange_at(chart, widgets.font, stage.frame.canvas.bounds().grown(canvas_width), centres);
    mending_->place.put(stage, plan);
    const int opacity = opacity_in_a_fight(stage, plan.bounds(), time, mending_ticks);
    if (is_grand) draw_chart_ground(stage, plan.bounds(), opacity);

    const auto turns_at = [](std::size_t number) { return 22 + 4 * static_cast<float>(number); };
    for (std::size_t number = 0; number < chart.states.size(); ++number) {
        if (time >= turns_at(number)) continue;
        charts::State& state = chart.states[number];
        if (const std::optional<sim::Move> shed = mending_->states[number].shed) {
            state = {.action = shed, .ring = BadgeRing::given};
            plan.states[number].centre.x +=
                static_cast<int>(std::sin(time * 1.3F) * time / 8);  // It is shaken loose.
        } else {
            state.ring = BadgeRing::lost;
            state.clock = 1 - time / turns_at(number);
        }
    }
    charts::paint(widgets, chart, plan, opacity);
    for (std::size_t number = 0; number < chart.states.size(); ++number) {
        const float since = time - turns_at(number);
        const gfx::Point centre = plan.states[number].centre;
        stage.draw_ripple(centre, chart.size, colors::danger, since / 16);
        const std::optional<sim::Move> shed = mending_->states[number].shed;
        if (!shed || since < 0) continue;
        const float away = number * 2 + 1 < chart.states.size() ? -1 : 1;
        stage.draw_loose_badge(*shed, Pixels{centre} + Pixels{away * 3.4F, since * 0.16F - 3} * since,
                               {BadgeRing::given, chart.size, opacity_of(1 - progress_of(since, 16, 32))});
    }
}

void BossEdits::draw_learning(const Stage& stage, const sim::Monster& boss) {
    const Widgets& widgets = stage.widgets;
    const fsm::Listing& rows = *boss.species.chart;
    const fsm::RowInfo& row = rows.row(learning_->row);
    const float time = stage.time_since(learning_->began_at);
    const auto shown = [&](int state) {
        return charts::state_of(widgets.catalogue, boss, sim::main_state(rows, rows.first_leaf(state)));
    };
    charts::Chart chart{
        {shown(row.any_state() ? rows.initial : row.from.lowest()), shown(row.to)},
        {{0, 1,
          charts::condition_words(widgets.catalogue, stage.world.tuning(), boss.species, learning_->row)}}};
    charts::Arrangement plan = side_by_side(chart, widgets.font, false);
    learning_->place.put(stage, plan);
    const int opacity = opacity_in_a_fight(stage, plan.bounds(), time, learning_ticks);

    constexpr float finished = 54;
    const float drawn = glm::smoothstep(10.0F, finished, time);
    chart.arrows.front().drawn = drawn;
    chart.states.back().opacity = drawn < 1 ? 90 : 255;
    chart.states.back().is_current = drawn >= 1;
    draw_chart_ground(stage, plan.bounds(), opacity);
    charts::paint(widgets, chart, plan, opacity);
    stage.draw_ripple(plan.states.back().centre, chart.size, colors::danger,
                      progress_of(time, finished, finished + 16));
    if (drawn >= 1) return;
    // The quill of the action `rewire` draws it.
    constexpr gfx::Point from_nib{6, -9};
    const gfx::Sheet& actions = widgets.art.actions;
    actions.draw(stage.frame.canvas, actions.clip("rewire").front(),
                 snapped(charts::point_on(plan.arrows.front().path, drawn)) + from_nib,
                 {gfx::Finish::unlit, opacity});
}

}  // namespace view
