#include "game/content/crowding.hpp"

#include <cmath>

#include <fmt/format.h>

namespace content {

std::optional<std::string> Crowding::add(sim::Vec at, int moment) {
    constexpr int most_in_one_square = 316;
    constexpr int most_pairs = 200'000;  // 20,000 at 21 to a square metre.
    const int others = in_square_metre_[{moment, std::floor(at.x), std::floor(at.y)}]++;
    if (others >= most_in_one_square)
        return fmt::format("too many things are piled up: at most {} may share a square metre",
                           most_in_one_square);
    pairs_[moment] += others;
    if (pairs_[moment] <= most_pairs) return std::nullopt;
    return fmt::format("too many things are piled up: at most {} pairs in all may share square metres",
                       most_pairs);
}

}  // namespace content
