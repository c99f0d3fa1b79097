
#include <algorithm>
#include <tuple>

#include "game/sim/hero/hero.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/view/picture/effects/boss_scene.hpp"
#include "game/view/picture/hud/keeping_clear.hpp"

namespace view {
namespace {

int covered_area(gfx::Rect caption, gfx::Rect obstacle, int margin) {
    const gfx::Rect both = gfx::overlap(caption.grown(margin), obstacle);
    return both.empty() ? 0 : both.width * both.height;
}

/// With room for a cloak, a blade and a shadow.
gfx::Rect with_margin(gfx::Rect body) { return {body.x - 6, body.y, body.width + 12, body.height + 6}; }

}  // namespace

Obstacles::Obstacles(const Frame& frame, const Art& art, const sim::World& world)
    : hero{with_margin(figure_of(frame, art, world.hero()))} {
    if (const sim::Monster* master = master_in(world)) boss = with_margin(figure_of(frame, art, *master));
}

void Obstacles::add_words(const std::vector<gfx::LayoutLog::Entry>& drawn) {
    for (const gfx::LayoutLog::Entry& entry : drawn) {
        if (entry.part != gfx::LayoutLog::Part::veil) words.push_back(entry.area);
    }
}

gfx::Rect CaptionPlace::find(gfx::Point size, int usual_top, int bottom, const Obstacles& obstacles) {
    constexpr int highest_top = 4;
    constexpr int room_to_move = 24;
    const int lowest_top = bottom - size.y;
    const auto at = [&](int top) { return gfx::Rect{(canvas_width - size.x) / 2, top, size.x, size.y}; };
    const auto is_clear = [&](int top, int margin) {
        const auto is_covered = [&](gfx::Rect obstacle) {
            return covered_area(at(top), obstacle, margin) > 0;
        };
        return !is_covered(obstacles.hero) && std::ranges::none_of(obstacles.words, is_covered);
    };
    if (top_ && *top_ <= lowest_top && is_clear(*top_, 0)) return at(*top_);

    const int wanted_top = top_ ? lowest_top : usual_top;
    const auto cost = [&](int top) {
        return std::tuple{covered_area(at(top), obstacles.boss, 0),
                          covered_area(at(top), obstacles.hero, room_to_move),
                          std::min(std::abs(top - wanted_top), top + room_to_move)};
    };
    std::optional<int> best;
    for (int top = highest_top; top <= lowest_top; ++top) {
        if (is_clear(top, 2) && (!best || cost(top) < cost(*best))) best = top;
    }
    if (!best) return {};
    top_ = best;
    return at(*best);
}

}  // namespace view
