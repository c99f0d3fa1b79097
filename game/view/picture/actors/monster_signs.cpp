#include "game/view/picture/actors/monster_signs.hpp"

#include <algorithm>

#include "game/sim/monsters/cuts.hpp"
#include "game/sim/scene/scene.hpp"
#include "game/sim/scene/sever_tuning.hpp"
#include "game/view/picture/hud/action_badge.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"
#include "game/view/picture/room/whose.hpp"

namespace view {
namespace {

constexpr int worn_badge_width = badge_radius(BadgeSize::small) * 2;
constexpr int condition_width = 12;

/// The icon that says most about it now. Empty for none.
std::string_view mark_over(const sim::Monster& monster) {
    const sim::Scene& scene = monster.scene();
    if (monster.basics.swarms) return "";
    if (monster.poise.machine.current() == sim::PoiseState::fleeing) return "mark_fear";
    if (is_startled(monster)) return "";
    if (monster.poise.staggered_until - scene.now() > scene.tuning().light_stagger_ticks + 6)
        return "mark_stun";
    if (monster.side == sim::Side::ally) return "mark_ally";
    if (monster.warning() != nullptr) return "mark_alert";
    if (monster.is_hollow()) return "mark_hollow";
    if (monster.elite) return "mark_elite";
    return monster.status.is_chilled() ? "mark_frost" : "";
}

/// The states that do not hold their own attack now. A swarm loses too many to show.
fsm::Set changed_states(const sim::Monster& monster) {
    if (!monster.changes) return {};
    fsm::Set states = monster.basics.swarms ? fsm::Set{} : monster.lost_moves;
    for (const auto& [state, held] : monster.changes->held) {
        if (held != sim::HeldMove{{&monster.species, state}}) states.add(state);
    }
    return states;
}

/// Where each of a monster's signs goes.
struct SignLayout {
    SignLayout(const Frame& frame, const Art& art, const sim::Monster& monster)
        : states{changed_states(monster)}, mark{mark_over(monster)} {
        head = frame.feet(monster) - gfx::Point{0, art.costume(monster).height()};
        if (monster.health < monster.max_health && !monster.basics.boss && !monster.basics.swarms &&
            !monster.species.look.is_in_a_puzzle) {
            const int width = static_cast<int>(monster.radius * 44) + 6;
            bar = {head.x - width / 2, head.y - 5, width, 2};
        }
        const int mark_width = mark.empty() ? 0 : condition_width;
        const int badges_width = states.size() * worn_badge_width;
        const int height = states.empty() ? mark_width : worn_badge_width;
        // The badges keep their place as the icon comes and goes.
        row = {head.x - (states.empty() ? mark_width : badges_width) / 2,
               head.y - (bar.empty() ? 3 : 7) - height, badges_width + mark_width, height};
    }

    fsm::Set states;
    std::string_view mark;
    gfx::Point head{};
    gfx::Rect bar{};
    gfx::Rect row{};
};

void draw_health_bar(gfx::Image& canvas, gfx::Rect bar, const sim::Monster& monster) {
    gfx::fill(canvas, bar.grown(1), {colors::ink});
    gfx::fill(canvas, bar, {gfx::rgb(0x3f0f2e)});
    gfx::fill(canvas,
              {bar.x, bar.y, std::max(1, bar.width * monster.health / monster.max_health), bar.height},
              {monster.side == sim::Side::enemy ? colors::danger : colors::cyan});
}

/// A ring that closes like the hand of a clock, as `grown` goes from 0 to 1.
void draw_regrowth(gfx::Image& canvas, gfx::Point centre, float grown, gfx::Ink ink) {
    constexpr int steps = 40;
    constexpr float radius = badge_radius(BadgeSize::small) - 2;
    for (int step = 0; share_of(step, steps) < grown; ++step) {
        const gfx::Point place = centre + snapped(sim::rotated({0, -radius}, 360 * share_of(step, steps)));
        gfx::fill(canvas, {place.x - 1, place.y - 1, 2, 2}, ink);
    }
}

void draw_worn_badge(const Widgets& widgets, const sim::Monster& monster, int state, gfx::Point centre,
                     int opacity) {
    const sim::HeldMove held = sim::held_in(monster, state);
    const bool is_lost = monster.lost_moves.has(state);
    const BadgeRing ring = is_lost ? BadgeRing::lost : held.is_given ? BadgeRing::given : BadgeRing::threat;
    draw_badge(widgets, held.move, centre, {ring, BadgeSize::small, opacity});
    if (!is_lost) return;
    const int whole = std::max(1, monster.scene().tuning().sever.regrow_ticks);
    draw_regrowth(widgets.canvas, centre, 1 - share_of(sim::ticks_to_regrow(monster, state), whole),
                  {held.is_given ? colors::ghost[2] : colors::blood[1], opacity});
}

/// Lines of shock that fly from its head.
void draw_startle(const Frame& frame, gfx::Point head) {
    const float out = frame.now / 5 % 2 == 0 ? 12 : 14;
    for (const bool is_core : {false, true}) {
        for (const float degrees : {-68.0F, -34.0F, 0.0F, 34.0F, 68.0F}) {
            const Pixels way = sim::rotated({0, -1}, degrees);
            const gfx::Point middle = head + gfx::Point{0, 6};
            gfx::line(frame.canvas, middle + snapped(way * out), middle + snapped(way * (out + 5)),
                      {is_core ? colors::white : colors::ink}, is_core ? 1 : 3);
        }
    }
}

}  // namespace

bool is_startled(const sim::Monster& monster) {
    if (!monster.alive() || !monster.poise.machine.is_in(sim::PoiseState::staggered)) return false;
    const auto looms = [&](const sim::Fighter* maker) {
        if (!maker->makes_a_given_attack() || maker->warning() == nullptr) return false;
        return maker->warning()->covers(monster.position, monster.radius);
    };
    const auto wells_up = [&](const sim::Patch& patch) {
        return patch.strike.blow.is_given && patch.is_warning() &&
               patch.strike.area.covers(monster.position, monster.radius);
    };
    return std::ranges::any_of(monster.monsters().attackers(), looms) ||
           std::ranges::any_of(monster.scene().combat().patches(), wells_up);
}

void draw_monster_signs(const Widgets& widgets, const Frame& frame, const sim::Monster& monster,
                        bool is_upstaged) {
    if ((monster.basics.swarms || monster.is_buried()) && !monster.changes) return;
    const SignLayout layout{frame, widgets.art, monster};
    if (is_startled(monster)) draw_startle(frame, layout.head);
    if (!layout.bar.empty()) draw_health_bar(frame.canvas, layout.bar, monster);

    const gfx::Rect hero = figure_of(frame, widgets.art, monster.scene().hero());
    const int opacity = is_upstaged || !gfx::overlap(layout.row.grown(-2), hero).empty() ? 90 : 255;
    gfx::Point left{layout.row.x, layout.row.y + layout.row.height / 2};
    for (const int state : layout.states) {
        draw_worn_badge(widgets, monster, state, left + gfx::Point{worn_badge_width / 2, 0}, opacity);
        left.x += worn_badge_width;
    }
    if (layout.mark.empty()) return;
    gfx::BlitStyle style{.opacity = monster.warning() != nullptr ? 255 : opacity, .wash_keeps_shading = true};
    if (layout.mark == "mark_alert") style.wash = colors_of(whose_is(monster))[2];
    if (layout.mark == "mark_stun") style.wash = colors::steel[1];
    widgets.icon(layout.mark, left + gfx::Point{condition_width / 2, 0}, style);
}

gfx::Rect area_of_signs(const Frame& frame, const Art& art, const sim::Monster& monster) {
    const SignLayout layout{frame, art, monster};
    const int half_width = std::max(layout.row.right() - layout.head.x, layout.bar.width / 2);
    return {layout.head.x - half_width, layout.row.y, half_width * 2, layout.head.y - layout.row.y};
}

}  // namespace view
