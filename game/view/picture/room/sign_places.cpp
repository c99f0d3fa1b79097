#include "game/view/picture/room/sign_places.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace view {

gfx::Rect SignPlaces::place(std::uint32_t key, gfx::Point size, gfx::Rect beside, Side usual) {
    constexpr int cost_of_a_rank = 40;
    constexpr int cost_of_moving = 500;
    constexpr int weight_of_a_sign = 12;
    const int middle = beside.x + (beside.width - size.x) / 2;
    const int level = beside.y + (beside.height - size.y) / 2;
    const int left = beside.x - size.x;
    const int first = usual == Side::above ? beside.y - size.y : beside.bottom();
    const int second = usual == Side::above ? beside.bottom() : beside.y - size.y;
    const int aside = size.x / 2;
    const std::array<gfx::Point, 12> corners{{{middle, first},
                                              {middle, second},
                                              {beside.right(), level},
                                              {left, level},
                                              {middle + aside, first},
                                              {middle - aside, first},
                                              {middle + aside, second},
                                              {middle - aside, second},
                                              {beside.right(), first},
                                              {left, first},
                                              {beside.right(), second},
                                              {left, second}}};

    const auto last = last_choice_.find(key);
    gfx::Rect best{};
    std::size_t choice = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t rank = 0; rank < corners.size(); ++rank) {
        const gfx::Rect sign{std::max(1, std::min(corners.at(rank).x, canvas_width - 1 - size.x)),
                             std::max(1, std::min(corners.at(rank).y, canvas_height - 1 - size.y)), size.x,
                             size.y};
        const bool moves = last != last_choice_.end() && last->second != rank;
        const int cost =
            cost_of(sign) + static_cast<int>(rank) * cost_of_a_rank + (moves ? cost_of_moving : 0);
        if (cost >= least) continue;
        least = cost;
        best = sign;
        choice = rank;
    }
    last_choice_[key] = choice;
    avoid(best.grown(1), weight_of_a_sign);
    return best;
}

int SignPlaces::cost_of(gfx::Rect sign) const {
    int cost = 0;
    for (const auto& [area, weight] : obstacles_) {
        if (const gfx::Rect hidden = gfx::overlap(sign, area); !hidden.empty())
            cost += hidden.width * hidden.height * weight;
    }
    return cost;
}

}  // namespace view
