#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <fsm/layout/grid.hpp>

// The first half of laying a chart out: where the boxes go.
namespace fsm::layout::detail {

/// Left between two boxes, and between a box and its parent's edge, for arrows to run in.
struct Spacing {
    Point gap;
    int margin = 0;
};

struct Placement {
    std::vector<Box> boxes;
    Point size;
};

/// SplitMix64. The standard distributions differ between libraries, and a chart should look the same on all.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : state_{seed} {}

    int below(int count) {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
        return static_cast<int>(((bits ^ (bits >> 31)) >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }

private:
    std::uint64_t state_;
};

struct Entry {
    int box = 0;
    bool starts_line = false;
};

[[nodiscard]] constexpr bool has_regions(const Listing& chart, int family) {
    return family < chart.state_count() && chart.state(family).parallel;
}

/// The children of each state in order, and last, those at the top.
using Order = std::vector<std::vector<Entry>>;

class Arranger {
public:
    Arranger(const Listing& chart, const std::vector<int>& caption_widths, Spacing spacing, int most_width)
        : chart_{chart},
          caption_widths_{caption_widths},
          most_width_{most_width},
          links_{links_of(chart)},
          spacing_{spacing} {
        placement_.boxes.resize(caption_widths.size());
    }

    const Placement& arrange(const Order& order) {
        placement_.size = pack(order, chart_.state_count(), 0) + margins() + margins();
        shift_children(order, chart_.state_count(), margins());
        return placement_;
    }

    /// Breaks a state's children into lines no wider than `room`. Those of a parent form a squat block.
    void wrap(Order& order, int parent, int room) {
        std::vector<Entry>& entries = order[parent];
        const int shares = has_regions(chart_, parent) ? static_cast<int>(entries.size()) : 1;
        int area = 0;
        for (const Entry entry : entries) {
            if (is_parent(entry.box)) wrap(order, entry.box, room / shares - spacing_.margin * 2);
            measure(order, entry.box);
            const Box box = placement_.boxes[entry.box];
            area += (box.width + spacing_.gap.x) * (box.height + spacing_.gap.y);
        }
        if (parent != chart_.state_count()) room = std::min(room, static_cast<int>(std::sqrt(area * 4)));
        int taken = 0;
        for (Entry& entry : entries) {
            const int width = placement_.boxes[entry.box].width;
            entry.starts_line = taken + width > room;
            taken = (entry.starts_line ? 0 : taken) + width + spacing_.gap.x;
        }
    }

    /// About how many steps it takes to arrange the chart and to find the cost.
    [[nodiscard]] int work() const { return static_cast<int>(placement_.boxes.size() + links_.size()); }

    /// Of the last arrangement.
    [[nodiscard]] int cost() const {
        const int per_cell_too_wide = is_large(chart_) ? 2000 : 200;  // It has more arrows to outweigh.
        int total = std::max(0, placement_.size.x - most_width_) * per_cell_too_wide + placement_.size.y * 4;
        for (const Link link : links_) total += cost_of(link);
        return total;
    }

private:
    [[nodiscard]] Point margins() const { return {spacing_.margin, spacing_.margin}; }
    [[nodiscard]] bool is_parent(int box) const { return box < chart_.state_count() && !chart_.is_leaf(box); }

    /// Sizes a state's children and places them from its own corner. Gives the room that they take.
    Point pack(const Order& order, int parent, int least_width) {
        const std::vector<Entry>& entries = order[parent];
        Point size{least_width, 0};
        for (const Entry entry : entries) measure(order, entry.box);
        if (has_regions(chart_, parent)) return pack_regions(entries, least_width);
        for_each_line(entries,
                      [&](std::span<const Entry> line) { size.x = std::max(size.x, extent(line).x); });
        for_each_line(entries, [&](std::span<const Entry> line) {
            const Point taken = extent(line);
            const int spare = size.x - taken.x;
            const int extra = spare / static_cast<int>(line.size() + 1);
            int x = (spare - extra * static_cast<int>(line.size() - 1)) / 2;
            for (const Entry entry : line) {
                Box& box = placement_.boxes[entry.box];
                box.x = x;
                box.y = size.y;
                x = box.right() + spacing_.gap.x + extra;
            }
            size.y += taken.y + spacing_.gap.y;
        });
        return {size.x, size.y - spacing_.gap.y};
    }

    /// Regions stand close together in one line, and those with children are equally tall.
    Point pack_regions(std::span<const Entry> regions, int least_width) {
        constexpr int gap = 2;
        const int height = extent(regions).y;
        int x = 0;
        for (const Entry region : regions) {
            Box& box = placement_.boxes[region.box];
            box.x = x;
            if (!chart_.is_leaf(region.box)) box.height = height;
            x = box.right() + gap;
        }
        return {std::max(x - gap, least_width), height};
    }

    void measure(const Order& order, int box) {
        Point size{caption_widths_[box], caption_cells};
        if (is_parent(box)) {
            size = pack(order, box, size.x - spacing_.margin * 2) + margins() + margins();
            size.y += caption_cells;
        }
        placement_.boxes[box] = {0, 0, size.x, size.y};
    }

    void shift_children(const Order& order, int parent, Point by) {
        for (const Entry entry : order[parent]) {
            Box& box = placement_.boxes[entry.box];
            box.x += by.x;
            box.y += by.y;
            if (entry.box < chart_.state_count())
                shift_children(order, entry.box, Point{box.x, box.y + caption_cells} + margins());
        }
    }

    static void for_each_line(std::span<const Entry> entries, const auto& visit) {
        while (!entries.empty()) {
            const auto length =
                std::ranges::find(entries.subspan(1), true, &Entry::starts_line) - entries.begin();
            visit(entries.first(length));
            entries = entries.subspan(length);
        }
    }

    [[nodiscard]] Point extent(std::span<const Entry> line) const {
        Point size{-spacing_.gap.x, 0};
        for (const Entry entry : line) {
            size.x += placement_.boxes[entry.box].width + spacing_.gap.x;
            size.y = std::max(size.y, placement_.boxes[entry.box].height);
        }
        return size;
    }

    /// About how long its arrow will be, with something more for a bend and for each box in its way.
    [[nodiscard]] int cost_of(Link link) const {
        const auto [across, down] = placement_.boxes[link.from].gap_to(placement_.boxes[link.to]);
        constexpr int bend = 5;
        constexpr int shared_for_a_straight_line = -2;
        const bool straight = std::min(across, down) <= shared_for_a_straight_line;
        const bool hops = down > spacing_.gap.y + caption_cells || across > spacing_.gap.x * 3;
        return std::max(across, 0) + std::max(down, 0) + (straight ? 0 : bend) + (hops ? bend * 2 : 0);
    }

    const Listing& chart_;
    const std::vector<int>& caption_widths_;
    int most_width_;
    std::vector<Link> links_;
    Spacing spacing_;
    Placement placement_;
};

/// Sets each state's children out in lines, and searches for the order and the line breaks that keep linked
/// boxes close and in line with each other. `caption_widths` has one for each box.
[[nodiscard]] inline Placement place_boxes(const Listing& chart, const std::vector<int>& caption_widths,
                                           Spacing spacing, int most_width, int seed) {
    const int boxes = static_cast<int>(caption_widths.size());
    const auto family_of = [&](int box) {
        return box == any_state_box(chart) || chart.parent(box) == none ? chart.state_count()
                                                                        : chart.parent(box);
    };
    Order order(chart.state_count() + 1);
    for (int box = 0; box < boxes; ++box) order[family_of(box)].push_back({box, true});
    for (int state = 0; state < chart.state_count(); ++state) {
        if (!has_regions(chart, state)) continue;
        order[state].clear();
        for (const int region : chart.children(state)) order[state].push_back({region, false});
    }

    // Annealing: early on, a change for the worse is kept too, so that it can climb out of a poor order.
    Arranger arranger{chart, caption_widths, spacing, most_width};
    int tries = boxes * 150;
    int first_slack = 40;
    if (is_large(chart)) {
        // There is no time to climb, so it starts from full lines and only improves on them.
        constexpr int most_work = 3'000'000;
        arranger.wrap(order, chart.state_count(), most_width - spacing.margin * 2);
        tries = std::min(tries, most_work / arranger.work());
        first_slack = 0;
    }
    Chance random{static_cast<std::uint64_t>(seed)};
    arranger.arrange(order);
    int cost = arranger.cost();
    for (int left = tries; left > 0; --left) {
        const int family = family_of(random.below(boxes));
        if (has_regions(chart, family)) continue;  // Their order means something, so it stays as written.
        std::vector<Entry>& entries = order[family];
        const std::vector<Entry> before = entries;
        Entry& entry = entries[random.below(static_cast<int>(entries.size()))];
        Entry& other = entries[random.below(static_cast<int>(entries.size()))];
        if (random.below(2) == 0) {
            std::swap(entry.box, other.box);
        } else {
            entry.starts_line = !entry.starts_line;
            if (random.below(2) == 0) other.starts_line = !other.starts_line;
        }
        arranger.arrange(order);
        if (const int changed = arranger.cost();
            changed <= cost + random.below(1 + first_slack * left / tries)) {
            cost = changed;
        } else {
            entries = before;
        }
    }
    return arranger.arrange(order);
}

}  // namespace fsm::layout::detail
