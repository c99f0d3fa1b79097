// A monster as an echo, which is a ghost that makes one move for its owner, and as the owner of one.
#include <algorithm>

#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/monsters.hpp"

namespace sim {

void Monster::start_as_echo(const EchoOrder& order) {
    constexpr float straight_ahead = 3;
    echo_ = {order, scene().combat().new_attack()};
    attacking_ = true;
    face(order.direction);
    // Its chart would leave the move if it had no target, so with nobody to strike at it names itself.
    const Actor* aimed_at = scene().find(order.target);
    target_ = aimed_at != nullptr ? aimed_at->id : id;
    target_position_ =
        aimed_at != nullptr
            ? aimed_at->position
            : position + order.direction *
                             scene().terrain().free_length(position, order.direction, straight_ahead) * 0.95F;
    start_in(order.move.state);
    hurry_to_the_blow();

    // It steps out far enough for the middle of its blow to fall on the target.
    const auto& tuning = scene().tuning().sever.echo;
    const float middle = warning_ ? glm::distance(position, warning_->origin) + warning_->reach / 2 : 0;
    const float wanted = aimed_at != nullptr ? target_distance() - middle : 0;
    const float length = std::max(tuning.least_step, std::min(wanted, tuning.most_step));
    echo_->step_ticks = std::max(1, tuning.tell_ticks - 2);
    echo_->step = order.direction * length / (static_cast<float>(echo_->step_ticks) * tick_seconds);
}

int Monster::warning_length(int ticks) const {
    return echo_ && side == Side::ally ? std::min(ticks, scene().tuning().sever.echo.tell_ticks) : ticks;
}

/// Runs its chart on, with no time passing, until only the end of a warning is left. That shortens the tell
/// of any move, however its state is written.
void Monster::hurry_to_the_blow() {
    constexpr int most_updates = 2000;
    const auto is_too_early = [this] {
        return warning_ ? warning_left_ > warning_length(warning_left_)
                        : side == Side::ally && !echo_->has_struck;
    };
    for (int updates = 0; updates < most_updates && !echo_->is_done && is_too_early(); ++updates) update();
}

void Monster::think_as_echo() {
    const Actor* aimed_at = scene().find(target_);
    const bool has_stepped_out = echo_->step_ticks <= 0;
    if (aimed_at != nullptr && aimed_at != this && aimed_at->alive() &&
        (has_stepped_out || side == Side::enemy)) {
        target_position_ = aimed_at->position;
    } else if (!has_stepped_out) {
        target_position_ += position - last_position;  // Or it would step past that place, and turn round.
    }

    update();
    hurry_to_the_blow();
    updated_ = true;
    const Actor* owner = scene().find(echo_->order.owner);
    const bool has_lost_its_owner = owner == nullptr || !owner->alive() || owner->side != side;
    if (echo_->is_done || has_lost_its_owner || ++echo_->age >= scene().tuning().sever.echo.most_ticks)
        fade();
}

void Monster::fade() {
    health = 0;
    body = {};
    warning_.reset();
    attacking_ = false;
}

/// What sent it sends no other.
void Monster::end_source_of_echo() {
    const EchoOrder& order = echo_->order;
    auto* owner = dynamic_cast<Monster*>(scene().find(order.owner));
    if (order.fixture) {
        scene().find(order.fixture)->suffer({scene().hero().id, Side::ally, Source::cut});
    } else if (owner != nullptr && order.mirrored) {
        owner->mirrored_.at(static_cast<std::size_t>(*order.mirrored)).is_cut = true;
    } else if (owner != nullptr) {
        owner->graft.reset();
    }
}

std::optional<Move> Monster::mirrored_graft(Trigger trigger) const {
    const auto place = static_cast<std::size_t>(trigger);
    if (!basics.mirrors_grafts || is_echo_ || mirrored_.at(place).is_cut) return std::nullopt;
    const std::optional<Graft>& original = monsters_.heros_grafts().at(place);
    return original ? std::optional{original->move} : std::nullopt;
}

void Monster::mirror_graft(Trigger trigger) {
    const std::optional<Move> move = mirrored_graft(trigger);
    int& ready_at = mirrored_.at(static_cast<std::size_t>(trigger)).ready_at;
    // One at a time, so that a hero with many grafts never has more than two things to dodge.
    if (!move || scene().now() < ready_at || !is_in_view() || !sees_target() ||
        monsters_.echoes_aimed_at(target_) > 0)
        return;
    ready_at = scene().now() + scene().tuning().sever.elite.rest_ticks;
    monsters_.send_echo(
        {.move = *move, .owner = id, .direction = toward_target(), .target = target_, .mirrored = trigger});
}

/// It has only one foe to kill, so drawing blood stands for that.
void Monster::land_blow(Actor& target, Blow blow) {
    const bool has_hurt = target.suffer(blow) == Outcome::hurt;
    if (has_hurt && target.id == target_ && blow.echo_depth == 0 && alive()) mirror_graft(Trigger::kill);
}

void Monster::use_graft() {
    const auto& tuning = scene().tuning().sever.elite;
    if (scene().now() < graft->ready_at || attacking_ || condition() != Condition::normal ||
        !may_attack(tuning.range))
        return;
    graft->ready_at = scene().now() + tuning.rest_ticks;
    monsters_.send_echo({graft->move, id, toward_target(), target_});
}

}  // namespace sim
