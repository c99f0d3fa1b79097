// What the hero's cut does to a monster.
#include <algorithm>
#include <utility>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace sim {

std::optional<Move> Monster::current_move() const {
    if (!attacking_) return std::nullopt;
    return Move{&species, main_state(*species.chart, state().current)};
}

bool Monster::is_open() const {
    return warning_ && attacking_ && side == Side::enemy && warning_left_ <= scene().tuning().opening_ticks();
}

bool Monster::threatens(Vec place) const {
    const auto reaches = [&](const Area& area) {
        return area.covers(place) && scene().terrain().in_sight(area.origin, place);
    };
    const auto is_its_geyser = [&](const Patch& patch) {
        return patch.strike.blow.from == blow_of(0).from && patch.is_warning() && reaches(patch.strike.area);
    };
    return warning_ && (reaches(*warning_) || std::ranges::any_of(scene().combat().patches(), is_its_geyser));
}

void Monster::count_down_warning() {
    const bool was_open = is_open();
    --warning_left_;
    if (!was_open && is_open()) emit(event::Opening{*warning_, threatens(scene().hero().position)});
}

void Monster::lose_move(int stagger_ticks) {
    scene().combat().cancel_warnings_of(blow_of(0).from);
    if (echo_) {
        end_source_of_echo();
        return fade();
    }

    const int lost = current_move()->state;
    if (const int bite = max_health * basics.bite_percent / 100; bite > 0) {
        const Actor& hero = scene().hero();
        lose_health({.from = hero.id,
                     .side = hero.side,
                     .source = Source::cut,
                     .damage = bite,
                     .force = Force::none,
                     .direction = unit_or(position - hero.position, -aim)});
        if (!alive()) return die();
    }
    lost_moves_.add(lost);
    set_barred(lost, true);
    stagger(stagger_ticks);
    if (state().active.has(lost)) leave_dead_end();
    mirror_graft(Trigger::sever);
}

void Monster::leave_dead_end() {
    const fsm::Listing& chart = *species.chart;
    std::optional<int> fresh;
    for (int state = 0; state < chart.state_count(); ++state) {
        if (!chart.is_leaf(state) || chart.state(state).final || lost_moves_.has(main_state(chart, state)))
            continue;
        fresh = state;
        break;
    }
    warning_.reset();
    attacking_ = false;
    if (!fresh) return crumble();

    shutdown();
    stride_ = {};
    attacking_ = species.moves.has(main_state(chart, *fresh));
    start_in(*fresh);
}

void Monster::regrow() {
    if (lost_moves_.empty()) return;
    for (const int move : lost_moves_) set_barred(move, boss.is_tired_of_it && move == boss.last_move);
    emit(event::Regrow{std::exchange(lost_moves_, {})});
}

}  // namespace sim
