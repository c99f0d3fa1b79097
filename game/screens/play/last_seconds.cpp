#include <algorithm>
#include <chrono>

#include "game/screens/play/death.hpp"

namespace screens {

LastSeconds::LastSeconds(const RunningGame& game, int death_tick)
    : timeline_{game.timeline()},
      death_tick_{death_tick},
      first_tick_{std::max(death_tick - ticks_before_death, game.timeline().room_at(death_tick).tick)},
      length_{death_tick + ticks_after_death - first_tick_},
      view_{game.make_view(game.timeline().room_at(death_tick))} {}

bool LastSeconds::catch_up() {
    const auto is_there = [this] { return !view_ || view_->session.ticks() >= first_tick_; };
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds{8};
    while (!is_there() && std::chrono::steady_clock::now() < until) timeline_.run_next_tick(view_->session);
    return is_there();
}

void LastSeconds::update() {
    if (!catch_up()) return;
    shown_ = (shown_ + 1) % length_;
    if (view_) film_next_tick();
}

const gfx::Image* LastSeconds::picture() const {
    return pictures_.empty() ? nullptr : &pictures_.at(shown_ / ticks_a_picture);
}

void LastSeconds::film_next_tick() {
    timeline_.run_next_tick(view_->session);
    const sim::World& world = view_->session.world();
    view_->picture.follow(world);
    if (shown_ % ticks_a_picture == 0) {
        constexpr gfx::Point chest{0, 14};
        const gfx::Point hero = view_->picture.draw_room(canvas_, world, 1).feet(world.hero()) - chest;
        const gfx::Point corner =
            glm::clamp(hero - size / 2, gfx::Point{}, gfx::Point{canvas_.width(), canvas_.height()} - size);
        gfx::copy(pictures_.emplace_back(size.x, size.y), canvas_, {corner.x, corner.y, size.x, size.y},
                  {0, 0});
    }
    if (shown_ + 1 == length_) view_.reset();
}

}  // namespace screens
