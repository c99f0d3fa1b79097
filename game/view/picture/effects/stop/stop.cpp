#include "game/view/picture/effects/stop/stop.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/sim/hero/hero.hpp"
#include "game/sim/scene/event.hpp"
#include "game/view/picture/charts/conditions.hpp"

namespace view {
namespace {

/// The state that has just lost that attack.
std::optional<int> state_that_lost(const sim::Monster& monster, sim::Move move) {
    std::optional<int> latest;
    for (const int state : monster.lost_moves) {
        if (sim::held_in(monster, state).move == move &&
            (!latest || sim::ticks_to_regrow(monster, state) > sim::ticks_to_regrow(monster, *latest)))
            latest = state;
    }
    return latest;
}

bool is_in_sight(const Stage& stage, gfx::Rect rect) {
    return gfx::overlap(rect, stage.frame.canvas.bounds()) == rect && stage.gap_to_a_face(rect) >= 1;
}

/// Where it belongs, or the nearest place round the hero where it can be seen.
gfx::Point clear_seat(const Stage& stage, gfx::Point usual, gfx::Rect chart) {
    std::vector<gfx::Point> seats{usual};
    for (const float reach : {34.0F, 52.0F}) {
        for (int turn = 0; turn < 12; ++turn)
            seats.push_back(charts::middle_of(stage.hero) +
                            snapped(sim::rotated({reach, 0}, share_of(turn, 12) * 360)));
    }
    return std::ranges::min(seats, {}, [&](gfx::Point seat) {
        const gfx::Rect badge = badge_bounds(seat, BadgeSize::small);
        return std::tuple{!is_in_sight(stage, badge), charts::meet(badge, chart),
                          glm::length(Pixels{seat - usual})};
    });
}

/// The bend that keeps a flight in sight for longest, off the chart's words, and away from the other flight.
float clear_bend(const Stage& stage, const charts::Arrangement& plan, Pixels from, Pixels to,
                 std::optional<float> taken) {
    constexpr auto bends = std::to_array<float>({14, -14, 28, -28, 44, -44, 62, -62});
    return std::ranges::min(bends, {}, [&](float bend) {
        float cost = std::abs(bend) / 14 + (taken ? std::max(0.0F, 40 - std::abs(bend - *taken)) / 3 : 0);
        for (const Pixels point : charts::curve(from, to, bend, 12)) {
            if (!is_in_sight(stage, badge_bounds(snapped(point), plan.size))) cost += 6;
            for (const charts::Arrangement::ArrowPlace& arrow : plan.arrows)
                cost += arrow.words.grown(8).contains(snapped(point)) ? 1.0F : 0.0F;
        }
        return cost;
    });
}

/// `flown` goes from 0 to 1. The badge is small at the blade's end.
void draw_flight(const Stage& stage, const charts::Path& path, float flown, sim::Move move, BadgeStyle style,
                 Pixels blade) {
    const int beads = static_cast<int>(glm::distance(path.front(), path.back())) / 6 + 1;
    for (int bead = 0; bead < beads; ++bead) {
        const float behind = flown - share_of(bead, beads);
        const gfx::Point at = snapped(charts::point_on(path, share_of(bead, beads)));
        if (behind > 0 && behind < 0.6F && stage.gap_to_a_face(charts::rect_round(at, {7, 7})) >= 0)
            gfx::fill_ellipse(stage.frame.canvas, at, Pixels{2.6F - 2.6F * behind},
                              {charts::color_of(style.ring), style.opacity});
    }
    const Pixels at = charts::point_on(path, flown);
    if (glm::distance(at, blade) < 20 || stage.gap_to_a_face(badge_bounds(snapped(at), style.size)) < 1)
        style.size = BadgeSize::small;
    stage.draw_loose_badge(move, at, style);
}

}  // namespace

Stop::Stop(const sim::World& world, const sim::Monster& monster, int state, sim::Move took, bool lingers)
    : monster_{monster.id},
      place_{monster.position},
      kind_{&monster.species},
      took_{took},
      regrow_ticks_{sim::ticks_to_regrow(monster, state)},
      began_at_{world.now()},
      stop_ticks_{world.stop_left()},
      lingers_{lingers} {
    const charts::KindChart chart{monster.species};
    const charts::KindChart::Link* way_in = chart.way_into(state, monster.state().previous);
    if (way_in == nullptr) return;
    way_in_ = *way_in;
    if (const auto* back = chart.link(state, way_in->from); back != nullptr && lingers) way_back_ = *back;
}

std::optional<Stop> Stop::begun_in(const sim::World& world) {
    const auto named = [&](std::string_view name) { return *sim::find_move(world.rules().roster, name); };
    const auto monster_of = [&](sim::ActorId id) {
        return dynamic_cast<const sim::Monster*>(world.find(id));
    };
    // One press may cut many. The last is the one whose attack he takes.
    std::optional<Stop> stop;
    for (auto event = world.events().rbegin(); event != world.events().rend() && !stop; ++event) {
        if (const auto* trade = event->as<sim::event::Trade>()) {
            stop = Stop{world, *monster_of(trade->target), trade->state, named(trade->took), trade->first};
            stop->gave_ = {named(trade->gave), true};
        } else if (const auto* swap = event->as<sim::event::Swap>();
                   swap != nullptr && swap->other.state == fsm::none) {
            stop = Stop{world, *monster_of(swap->one.holder), swap->one.state, named(swap->one.held), true};
            stop->gave_ = {named(swap->other.held), false};
        } else if (const auto* cut = event->as<sim::event::Sever>()) {
            // An echo has no chart, and a monster that the cut has killed gets nothing back.
            const sim::Monster* monster = monster_of(cut->target);
            const std::optional<int> state =
                monster != nullptr ? state_that_lost(*monster, named(cut->move)) : std::nullopt;
            if (!state) break;
            stop = Stop{world, *monster, *state, named(cut->move), cut->first};
            if (!cut->first) stop->way_in_.reset();
        }
    }
    return stop;
}

int Stop::length() const {
    // After a plain cut the monster reels, so its chart can stay a moment without hiding a tell of its own.
    constexpr int afterglow_ticks = 16;
    return stop_ticks_ + (gave_ ? 0 : afterglow_ticks);
}

Stop::Timing Stop::timing() const {
    const auto ticks = static_cast<float>(std::max(stop_ticks_, 1));
    if (!lingers_) return {0, ticks * (gave_ ? 0.6F : 0.9F)};
    return gave_ ? Timing{ticks * 0.26F, ticks * 0.6F} : Timing{ticks * 0.3F, ticks * 0.8F};
}

charts::Chart Stop::chart_before(const Stage& stage) const {
    const content::Catalogue& catalogue = stage.widgets.catalogue;
    charts::Chart chart{.size = lingers_ ? BadgeSize::full : BadgeSize::small};
    const auto words = [&](const charts::KindChart::Link& link) {
        return charts::condition_words(catalogue, stage.world.tuning(), *kind_, link.row);
    };
    if (way_in_) {
        chart.states.push_back(charts::state_of(catalogue, *kind_, way_in_->from));
        chart.arrows.push_back({0, 1, words(*way_in_)});
        if (way_back_) chart.arrows.push_back({1, 0, words(*way_back_), charts::ArrowLook::faint});
    }
    chart.states.push_back(charts::state_of(catalogue, *took_.species, took_.state));
    return chart;
}

charts::State Stop::state_after(const content::Catalogue& catalogue) const {
    if (!gave_)
        return {.action = took_,
                .name = catalogue.text("stop.back_in", {{"seconds", charts::seconds_of(regrow_ticks_)}}),
                .ring = BadgeRing::lost,
                .clock = 1};
    charts::State state = charts::state_of(catalogue, *gave_->move.species, gave_->move.state);
    if (gave_->is_given) state.ring = BadgeRing::given;
    state.is_current = true;
    return state;
}

/// A spark runs along it to the old action, and after a trade again to the new one.
void Stop::light_way_in(charts::Arrow& arrow, float time) const {
    const auto [leaves, lands] = timing();
    if (time >= leaves && !gave_) {
        arrow.look = charts::ArrowLook::faint;
        return;
    }
    const float run = time < leaves
                          ? progress_of(time, 0, leaves)
                          : progress_of(time, lands, (lands + 3 * static_cast<float>(length())) / 4);
    if (run > 0 && run < 1) arrow.spark = run;
}

void Stop::draw(const Widgets& widgets, const Frame& frame, const sim::World& world, gfx::Point blade) {
    const Stage stage{widgets, frame, world, world.find(monster_), place_};
    const float time = stage.time_since(began_at_);
    const auto [leaves, lands] = timing();
    const auto end = static_cast<float>(length());
    const int opacity = opacity_of(1 - progress_of(time, end - (lingers_ || !gave_ ? 6.0F : 3.0F), end));

    charts::Chart chart = chart_before(stage);
    charts::State& attack = chart.states.back();
    const charts::State before = attack;
    const charts::State after = state_after(widgets.catalogue);
    if (widgets.font.width(after.name) > widgets.font.width(before.name)) attack.name = after.name;
    // The attack is on the hero's side, so that nothing flies over the words.
    if (!is_mirrored_) is_mirrored_ = stage.hero.right() < stage.subject.x;
    charts::Arrangement plan = side_by_side(chart, widgets.font, *is_mirrored_);
    chart_place_.put(stage, plan);

    attack = time < leaves ? before : after;
    if (gave_ && time >= leaves && time < lands) attack = {.ring = BadgeRing::lost};
    if (way_in_ && lingers_) light_way_in(chart.arrows.front(), time);
    if (way_in_) draw_chart_ground(stage, plan.bounds(), lingers_ ? opacity : opacity * 3 / 4);
    charts::paint(widgets, chart, plan, opacity);

    const Pixels seat{plan.states.back().centre};
    if (const float swept = progress_of(time, leaves - 2, leaves + 7); lingers_ && swept > 0 && swept < 1) {
        const Pixels half{22, -16};
        draw_slash(frame.canvas, seat - half * (1 - swept * swept * 1.6F),
                   seat + half * std::min(1.0F, 0.3F + swept * 6), 3.5F * (1 - swept * swept));
    }
    if (time < static_cast<float>(stop_ticks_)) draw_flights(stage, plan, blade, time, opacity);
}

void Stop::draw_flights(const Stage& stage, const charts::Arrangement& plan, gfx::Point blade, float time,
                        int opacity) {
    const Pixels seat{plan.states.back().centre};
    if (!course_) {
        const gfx::Point clear = clear_seat(stage, blade, plan.bounds());
        const float outward = clear_bend(stage, plan, seat, Pixels{clear}, std::nullopt);
        course_ = {clear - stage.hero.corner(), outward,
                   clear_bend(stage, plan, Pixels{clear}, seat, -outward)};
    }
    const Pixels hand{stage.hero.corner() + course_->blade_from_hero};
    const auto [leaves, lands] = timing();
    const float flown = glm::smoothstep(leaves, lands, time);
    const BadgeRing new_ring = state_after(stage.widgets.catalogue).ring;
    if (gave_ && flown < 1)
        draw_flight(stage, charts::curve(hand, seat, course_->inward_bend), flown, gave_->move,
                    {flown > 0.15F ? new_ring : BadgeRing::heros, plan.size}, hand);
    if (time >= leaves && flown < 1)
        draw_flight(stage, charts::curve(seat, hand, course_->outward_bend), flown, took_,
                    {BadgeRing::heros, plan.size}, hand);
    if (flown < 1) return;

    stage.draw_loose_badge(took_, hand, {BadgeRing::heros, BadgeSize::small});
    const float settled = progress_of(time, lands, lands + (lingers_ ? 14.0F : 6.0F));
    stage.draw_ripple(snapped(hand), BadgeSize::small, colors::gold, settled);
    if (gave_) stage.draw_ripple(snapped(seat), plan.size, charts::color_of(new_ring), settled);
    if (!lingers_) return;

    const gfx::Font& font = stage.widgets.font;
    const std::string name = charts::state_of(stage.widgets.catalogue, *took_.species, took_.state).name;
    const gfx::Point size = charts::size_of(font, std::array{name});
    for (const gfx::Point side : {gfx::Point{0, -1}, {-1, 0}, {1, 0}, {0, 1}}) {
        const gfx::Rect words =
            charts::rect_round(snapped(hand) + side * (size / 2 + badge_radius(BadgeSize::small) + 1), size);
        if (!is_in_sight(stage, words.grown(1)) || charts::meet(words, plan.bounds())) continue;
        stage.widgets.text(name, {charts::middle_of(words).x, words.y}, colors::gold, gfx::Align::centre,
                           opacity);
        break;
    }
}

}  // namespace view
