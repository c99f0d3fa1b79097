#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/view/picture/charts/chart.hpp"
#include "game/view/picture/charts/path.hpp"

namespace view::charts {

/// To either side of a condition, in a chart that keeps all its words.
inline constexpr int words_margin = 4;

/// Where the parts of a chart lie, in the order of the chart's own.
struct Arrangement {
    struct StatePlace {
        gfx::Point centre{};
        gfx::Rect name{};
        gfx::Rect box{};  ///< Empty unless it has children.
        gfx::Point toward_dot{-1, 0};

        /// Of a box. They follow its name, on its upper edge.
        [[nodiscard]] gfx::Rect history(fsm::History kind) const {
            return rect_round({name.right() - 8 + static_cast<int>(kind) * 21, centre.y}, {19, 15});
        }
    };

    struct ArrowPlace {
        Path path;
        std::vector<std::string> lines;  ///< Its condition. None if there was no room for it.
        gfx::Rect words{};
    };

    const gfx::Font* font = nullptr;
    BadgeSize size = BadgeSize::full;
    std::vector<StatePlace> states;
    std::vector<ArrowPlace> arrows;
    /// No arrows cross, every condition has a place, and nothing covers anything else or leaves the room.
    bool is_clear = false;

    [[nodiscard]] gfx::Rect badge(int state) const { return badge_bounds(states.at(state).centre, size); }
    /// Round all of it.
    [[nodiscard]] gfx::Rect bounds() const;
    void shift(gfx::Point by);

    /// The one whose badge or name is there.
    [[nodiscard]] std::optional<int> state_at(gfx::Point point) const;
    /// The one whose line or condition is there.
    [[nodiscard]] std::optional<int> arrow_at(gfx::Point point) const;
};

/// In the middle of the room, and always the same for the same chart. It takes a search, so keep the result.
/// The font must outlive that.
[[nodiscard]] Arrangement arrange(const Chart& chart, const gfx::Font& font, gfx::Rect room);

/// After the least, a search ends at its first clear arrangement.
struct Attempts {
    int least = 1;
    int most = 1;
};

/// The same with each state on one of those seats, of which there must be enough. With none, it has its own.
[[nodiscard]] Arrangement arrange_among(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                                        std::span<const gfx::Point> seats, Attempts attempts);

/// With the states where they are told to be, as after an edit. For a few arrows, it is quick enough for each
/// frame.
[[nodiscard]] Arrangement arrange_at(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                                     std::span<const gfx::Point> centres);

/// For a chart that differs from the one of `before` in a few parts. The others stay where they are, unless
/// they are in the way.
[[nodiscard]] Arrangement arrange_like(const Chart& chart, const Arrangement& before, gfx::Rect room);

/// As that many lines of about one length or parted at a comma, or fewer if it has too few words.
[[nodiscard]] std::vector<std::string> even_lines(const gfx::Font& font, std::string_view words, int count);
[[nodiscard]] gfx::Point size_of(const gfx::Font& font, std::span<const std::string> lines);

}  // namespace view::charts
