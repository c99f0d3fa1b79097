#include "game/view/picture/effects/cut_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/sim/dungeon/encounter.hpp"
#include "game/sim/hero/hero.hpp"
#include "game/sim/hero/sever.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/scene/event.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/hud/chart_painter.hpp"
#include "game/view/picture/hud/wording.hpp"
#include "game/view/picture/room/floor_marks.hpp"

namespace view {
namespace {

constexpr int arrow_length = 17;
constexpr int mending_ticks = 108;
constexpr gfx::Point blade_hand{0, -14};

constexpr BoxStyle attack_box{gfx::rgb(0x2a2c4e), colors::white, colors::white};
constexpr BoxStyle doomed_box{colors::blood[2], colors::white, colors::white};

/// A blade's mark: thick in the middle and sharp at both ends.
void draw_slash(gfx::Image& canvas, Pixels from, Pixels to, float thickness) {
    constexpr int pieces = 12;
    for (const bool core : {false, true}) {
        for (int piece = 0; piece < pieces; ++piece) {
            const float middle = (static_cast<float>(piece) + 0.5F) / pieces;
            const int width =
                static_cast<int>(std::lround(thickness * 4 * middle * (1 - middle))) + (core ? 0 : 2);
            gfx::line(canvas, snapped(glm::mix(from, to, static_cast<float>(piece) / pieces)),
                      snapped(glm::mix(from, to, static_cast<float>(piece + 1) / pieces)),
                      core ? gfx::Ink{colors::white} : gfx::Ink{colors::gold, 110}, std::max(width, 1));
        }
    }
}

/// The state that the attack is made from.
int hub_of(sim::Move move) {
    const fsm::Listing& chart = *move.species->chart;
    for (const fsm::RowInfo& row : chart.rows) {
        const fsm::Set from = row.from - fsm::Set::of(move.state);
        const fsm::Set moving = from - fsm::Set::of(chart.initial);
        if (row.to == move.state && !from.empty()) return (moving.empty() ? from : moving).lowest();
    }
    return chart.initial;
}

/// Up to two other states that the monster can reach from the hub, attacks first.
std::vector<int> neighbours_of(sim::Move move, int hub, fsm::Set lost) {
    std::vector<int> found;
    for (const fsm::RowInfo& row : move.species->chart->rows) {
        const bool is_new = row.to != fsm::none && row.to != hub && row.to != move.state &&
                            std::ranges::count(found, row.to) == 0;
        if (row.from.has(hub) && is_new && !lost.has(row.to)) found.push_back(row.to);
    }
    std::ranges::stable_partition(found, [&](int state) { return move.species->moves.has(state); });
    found.resize(std::min<std::size_t>(found.size(), 2));
    return found;
}

void draw_rest_of_chart(const Widgets& widgets, sim::Move move, fsm::Set lost, gfx::Point hub_at, int opacity,
                        bool in_full) {
    const int hub = hub_of(move);
    const std::string hub_words = state_label(widgets.catalogue, *move.species, hub);
    int side = 1;
    for (const int state : in_full ? neighbours_of(move, hub, lost) : std::vector<int>{}) {
        const std::string words = state_label(widgets.catalogue, *move.species, state);
        const gfx::Point at =
            hub_at +
            gfx::Point{side * ((box_width(widgets, hub_words) + box_width(widgets, words)) / 2 + 13), 0};
        draw_wire(widgets.canvas, hub_at, at, colors::steel[1], opacity);
        draw_box(widgets, words, at, move.species->moves.has(state) ? attack_box : plain_box, opacity);
        side = -side;
    }
    draw_box(widgets, hub_words, hub_at, plain_box, opacity);
}

/// The arrow whole, or as two ends that spring apart.
void draw_cut_arrow(gfx::Image& canvas, gfx::Point foot, float parted, int opacity) {
    const gfx::Point tip = foot - gfx::Point{0, arrow_length};
    constexpr ArrowStyle whole{colors::danger, true, 3, ArrowStyle::Head::open};
    if (parted <= 0) return draw_arrow(canvas, std::array{foot, tip}, whole, opacity);
    const gfx::Point bend = foot - gfx::Point{0, 4};
    draw_wire(canvas, foot, bend, colors::danger, opacity);
    draw_wire(canvas, bend, bend + snapped(sim::rotated({0, -5}, -100 * parted)), colors::danger, opacity);
}

/// While `grown` goes from 0 to 1 its wire creeps back to it. Then it lights up.
void draw_regrowing_move(const Widgets& widgets, const std::string& words, gfx::Point hub, gfx::Point seat,
                         float grown, int opacity) {
    constexpr BoxStyle missing_box{colors::ink, colors::dim, colors::dim};
    const Pixels wire{seat + gfx::Point{0, box_height / 2} - hub};
    const float whip = std::sin(grown * 14) * 5 * (1 - progress_of(grown, 0, 1));
    const gfx::Point tip =
        hub + snapped(wire * (0.4F + 0.6F * progress_of(grown, 0, 1)) + Pixels{grown > 0 ? whip : 0, 0});
    draw_wire(widgets.canvas, hub, tip, colors::danger, opacity);
    if (grown < 1) {
        draw_box(widgets, words, seat, missing_box, opacity);
        if (grown > 0) gfx::fill_ellipse(widgets.canvas, tip, Pixels{2.5F}, {colors::white, opacity});
        return;
    }
    draw_box(widgets, words, seat, doomed_box, opacity);
    if (const float burst = progress_of(grown, 1, 1.5F); burst < 1)
        gfx::ring(widgets.canvas, seat, Pixels{24, 10} + 14 * burst, 2,
                  {colors::blood[0], static_cast<int>(255 * (1 - burst))});
}

/// It swings out to the side, so that it crosses neither fighter.
Pixels flight_point(Pixels from, Pixels to, float share) {
    const Pixels bend{to.x + (to.x <= from.x ? -46 : 46), std::min(from.y, to.y) - 26};
    return glm::mix(glm::mix(from, bend, share), glm::mix(bend, to, share), share);
}

}  // namespace

void CutScene::follow(const sim::World& world) {
    constexpr std::size_t most_shown = 3;  // One press can cut a whole swarm.
    std::erase_if(cuts_, [&](const Cut& cut) { return world.now() - cut.began_at >= cut.length(); });
    for (const sim::Event& event : world.events()) {
        if (const auto* regrow = event.as<sim::event::Regrow>();
            regrow != nullptr && static_cast<const sim::Monster*>(world.find(event.actor))->basics.boss)
            mending_ = {event.actor, regrow->moves, world.now()};
        const auto* sever = event.as<sim::event::Sever>();
        if (sever == nullptr || cuts_.size() >= most_shown) continue;
        const sim::Move move = *sim::find_move(world.rules().roster, sever->move);
        // Charts side by side would hide each other.
        const auto is_its_twin = [&](const Cut& other) {
            return other.began_at == world.now() && other.move == move;
        };
        if (std::ranges::none_of(cuts_, is_its_twin))
            cuts_.push_back({sever->target, world.find(sever->target)->position, move, sever->area,
                             world.now(), sever->first});
    }
}

std::vector<const sim::Actor*> CutScene::dim(const Frame& frame, const sim::World& world,
                                             float flashes) const {
    const bool waits = world.waits_for_a_cut();
    if (!waits && (world.stop_left() == 0 || cuts_.empty())) return {};

    // A quick cut dims the room only a little, or many in a row would flicker.
    const bool lingers = waits || std::ranges::any_of(cuts_, &Cut::first);
    const float ease = waits ? 0.7F : std::min(1.0F, static_cast<float>(world.stop_left()) / 5);
    const int amount = static_cast<int>(ease * (lingers ? 150 + 75 * flashes : 40 + 90 * flashes));
    for (gfx::Color& pixel : frame.canvas.pixels()) {
        const auto grey = static_cast<std::uint8_t>(gfx::brightness_of(pixel) / 2);
        gfx::stain(pixel, {{static_cast<std::uint8_t>(grey + 6), grey, grey, 255}, amount});
    }

    std::vector<const sim::Actor*> kept{&world.hero()};
    if (const sim::Fighter* monster = waits ? sim::opening_at(world.hero()) : nullptr) {
        draw_opening(frame, *monster->warning(), 0.5F);
        kept.push_back(monster);
    }
    for (const Cut& cut : cuts_) {
        draw_cut_tell(frame, cut.area,
                      progress_of(static_cast<float>(world.now() - cut.began_at), 0,
                                  static_cast<float>(cut.length()) * 0.7F));
        if (const sim::Actor* monster = world.find(cut.monster)) kept.push_back(monster);
    }
    std::ranges::sort(kept, {}, [](const sim::Actor* actor) { return actor->position.y; });
    return kept;
}

void CutScene::draw(const Widgets& widgets, const Frame& frame, const sim::World& world) const {
    for (const Cut& cut : cuts_) draw_cut(widgets, frame, world, cut);
    if (mending_ && world.now() - mending_->began_at < mending_ticks)
        draw_mending(widgets, frame, world, *mending_);
}

void CutScene::draw_mending(const Widgets& widgets, const Frame& frame, const sim::World& world,
                            const Mending& mending) {
    constexpr int spacing = 62;
    constexpr std::size_t most_shown = 5;
    const auto* boss = static_cast<const sim::Monster*>(world.find(mending.boss));
    if (boss == nullptr || !boss->alive()) return;
    const sim::Species& species = boss->species;
    const int first = mending.moves.lowest();
    std::vector<int> shown;
    for (const int move : species.moves) {
        const bool belongs =
            mending.moves.has(move) || species.chart->parent(move) == species.chart->parent(first);
        if (belongs && shown.size() < most_shown) shown.push_back(move);
    }

    const float time = (static_cast<float>(world.now() - mending.began_at) + frame.blend) / mending_ticks;
    const int opacity =
        static_cast<int>(255 * progress_of(time, 0, 0.06F) * (1 - progress_of(time, 0.9F, 1)));
    const int half = (static_cast<int>(shown.size()) - 1) * spacing / 2;
    const gfx::Point hub =
        glm::clamp(frame.feet(*boss) - gfx::Point{0, widgets.art.costume(*boss).height() + 36},
                   gfx::Point{half + 40, 92}, gfx::Point{canvas_width - half - 40, canvas_height - 20});
    // One after another, all between these two times.
    float begins = 0.16F;
    const float each = 0.56F / static_cast<float>(mending.moves.size());
    gfx::Point seat = hub - gfx::Point{half, 38};
    for (const int move : shown) {
        const bool was_cut = mending.moves.has(move);
        draw_regrowing_move(widgets, state_label(widgets.catalogue, species, move), hub, seat,
                            was_cut ? (time - begins) / each : 9, opacity);
        if (was_cut) begins += each;
        seat.x += spacing;
    }
    draw_box(widgets, state_label(widgets.catalogue, species, hub_of({&species, first})), hub, plain_box,
             opacity);
}

void CutScene::draw_cut(const Widgets& widgets, const Frame& frame, const sim::World& world, const Cut& cut) {
    // Times are shares of its length. The first cut of a move shows the whole chart for a moment.
    const float slash_at = cut.first ? 0.2F : 0;
    const float flight_at = cut.first ? 0.52F : 0.3F;
    constexpr float lands_at = 0.86F;
    const float age = static_cast<float>(world.now() - cut.began_at) + frame.blend - 1;
    const float time = std::max(0.0F, age) / static_cast<float>(cut.length());

    const sim::Actor* victim = world.find(cut.monster);
    const auto* monster = dynamic_cast<const sim::Monster*>(victim);
    const int height = victim != nullptr ? widgets.art.costume(*victim).height() : 32;
    const gfx::Point feet = frame.at(cut.place);
    const gfx::Point hero = frame.feet(world.hero());
    // Above whichever of the two is higher on the screen, if it would cover him.
    const int top = std::abs(hero.x - feet.x) < 70 && hero.y > feet.y - 110
                        ? std::min(feet.y - height, hero.y - 36)
                        : feet.y - height;
    const gfx::Point hub = glm::clamp(gfx::Point{feet.x, top - 18}, gfx::Point{84, 46},
                                      gfx::Point{canvas_width - 84, canvas_height - 20});
    const gfx::Point foot = hub - gfx::Point{0, box_height / 2 + 1};
    const Pixels seat{hub - gfx::Point{0, box_height + arrow_length + 1}};

    if (const float streak = progress_of(age, 0, 7); streak < 1) {
        const Pixels from{hero + blade_hand};
        const Pixels through = Pixels{feet - gfx::Point{0, height / 2}} - from;
        draw_slash(frame.canvas, from + through * streak * streak,
                   from + through + sim::unit_or(through, {1, 0}) * 34.0F, 4 * (1 - streak));
    }

    const int opacity = static_cast<int>(255 * (1 - progress_of(time, lands_at - 0.06F, 1)));
    const float parted = progress_of(time, slash_at + 0.03F, slash_at + 0.2F);
    draw_cut_arrow(frame.canvas, foot, parted, opacity);
    draw_rest_of_chart(widgets, cut.move, monster != nullptr ? monster->lost_moves : fsm::Set{}, hub, opacity,
                       cut.first);
    if (const float swept = progress_of(time, slash_at, slash_at + (cut.first ? 0.3F : 0.36F));
        time >= slash_at && swept < 1) {
        const Pixels middle{foot - gfx::Point{0, arrow_length / 2}};
        const Pixels half{40, -9};
        draw_slash(frame.canvas, middle - half * (1 - swept * swept * 1.6F),
                   middle + half * std::min(1.0F, 0.3F + swept * 6), 3.5F * (1 - swept * swept));
    }

    const Pixels loose = seat + Pixels{4, -7} * std::sqrt(parted);
    const Pixels blade = Pixels{hero + blade_hand} + input::unit_vector(world.hero().facing) * 12.0F;
    const float flown = std::pow(progress_of(time, flight_at, lands_at), 1.7F);
    for (int dot = 1; dot <= 7 && flown > 0; ++dot) {
        const float behind = flown - static_cast<float>(dot) * 0.07F + progress_of(time, lands_at, 1) * 0.5F;
        if (behind > 0 && behind < 1)
            gfx::fill_ellipse(frame.canvas, snapped(flight_point(loose, blade, behind)),
                              Pixels{dot < 4 ? 2.0F : 1.2F}, {colors::gold});
    }
    if (flown < 1) {
        draw_box(widgets, state_label(widgets.catalogue, *cut.move.species, cut.move.state),
                 snapped(flight_point(loose, blade, flown)), parted > 0 ? taken_box : doomed_box, 255,
                 std::min(1.0F, 2.2F - flown * 2));
        return;
    }
    const float burst = progress_of(time, lands_at, 1);
    gfx::ring(frame.canvas, snapped(blade), Pixels{5 + 16 * std::sqrt(burst)}, 3 * (1 - burst) + 1,
              {colors::gold, static_cast<int>(255 * (1 - burst))});
    for (const Pixels ray : {Pixels{18, 0}, Pixels{0, 18}})
        draw_slash(frame.canvas, blade - ray * (1 - burst), blade + ray * (1 - burst), 2);
}

void draw_cut_prompt(const Widgets& widgets, const Frame& frame, const sim::World& world) {
    const sim::Hero& hero = world.hero();
    const sim::Fighter* monster =
        hero.alive() && world.now() >= hero.sever_ready_at ? sim::opening_at(hero) : nullptr;
    const gfx::Point feet = frame.feet(hero);
    const bool teaches = world.plan().role == sim::RoomRole::teaching && !world.encounter().holds_hero();
    if (teaches && monster == nullptr && world.stop_left() == 0 &&
        hero.blade.uses == hero.scene().tuning().sever.uses)
        widgets.prompt({widgets.preferences.key_for(input::Action::skill)},
                       widgets.catalogue.text("lesson.echo"), feet + gfx::Point{0, 12});
    if (monster == nullptr) return;

    const Pixels from{feet + blade_hand};
    const Pixels thread =
        Pixels{frame.feet(*monster) - gfx::Point{0, widgets.art.costume(*monster).height() / 2}} - from;
    const Pixels gap = sim::unit_or(thread, {}) * std::min(9.0F, glm::length(thread) / 3);
    draw_wire(frame.canvas, snapped(from + gap), snapped(from + thread - gap), colors::golden[1], 255);

    const std::string& key = widgets.preferences.key_for(input::Action::sever);
    const gfx::Point above = feet - gfx::Point{0, 54};
    if (!world.waits_for_a_cut())
        return widgets.key_cap(key, above - gfx::Point{widgets.key_cap_width(key) / 2, 0});
    widgets.prompt({key}, widgets.catalogue.text("lesson.sever"),
                   above - gfx::Point{0, 22 + frame.now / 20 % 2});
}

}  // namespace view
