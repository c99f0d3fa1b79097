#include "game/content/crowding.hpp"

#include <cmath>

#include <fmt/core.h>

namespace content {

std::optional<std::string> Crowding::add(sim::Vec at, int moment) {
    constexpr int most_pairs = 50'000;  // 316 on one spot, or 20,000 at six to a square metre.
    const int pairs = pairs_[moment] += in_square_metre_[{moment, std::floor(at.x), std::floor(at.y)}]++;
    if (pairs <= most_pairs) return std::nullopt;
    return fmt::format("too many things are piled up: at most {} pairs may share a square metre", most_pairs);
}

}  // namespace content
