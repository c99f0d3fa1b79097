#include "game/view/insight/placement.hpp"

#include <algorithm>
#include <span>

#include "game/sim/random.hpp"

namespace view::insight {
namespace {

struct Seat {
    int box = 0;
    bool starts_line = false;
};

/// The children of each state in order, and last, those at the top.
using Seating = std::vector<std::vector<Seat>>;

class Arranger {
public:
    Arranger(const fsm::Listing& chart, const std::vector<int>& caption_widths, Spacing spacing,
             int most_width)
        : chart_{chart},
          caption_widths_{caption_widths},
          most_width_{most_width},
          links_{links_of(chart)},
          spacing_{spacing} {
        placement_.boxes.resize(caption_widths.size());
    }

    const Placement& arrange(const Seating& seating) {
        placement_.size = pack(seating, chart_.state_count(), 0) + spacing_.margin * 2;
        shift_children(seating, chart_.state_count(), gfx::Point{spacing_.margin});
        return placement_;
    }

    /// Of the last arrangement.
    [[nodiscard]] int cost() const {
        constexpr int per_cell_too_wide = 200;
        int total = std::max(0, placement_.size.x - most_width_) * per_cell_too_wide + placement_.size.y * 4;
        for (const Link link : links_) total += cost_of(link);
        return total;
    }

private:
    /// Sizes a state's children and places them from its own corner. Gives the room that they take.
    gfx::Point pack(const Seating& seating, int parent, int least_width) {
        const std::vector<Seat>& seats = seating[parent];
        gfx::Point size{least_width, 0};
        for (const Seat seat : seats) measure(seating, seat.box);
        for_each_line(seats, [&](std::span<const Seat> line) { size.x = std::max(size.x, extent(line).x); });
        for_each_line(seats, [&](std::span<const Seat> line) {
            const gfx::Point taken = extent(line);
            const int spare = size.x - taken.x;
            const int extra = spare / static_cast<int>(line.size() + 1);
            int x = (spare - extra * static_cast<int>(line.size() - 1)) / 2;
            for (const Seat seat : line) {
                gfx::Rect& box = placement_.boxes[seat.box];
                box.x = x;
                box.y = size.y;
                x = box.right() + spacing_.gap.x + extra;
            }
            size.y += taken.y + spacing_.gap.y;
        });
        return {size.x, size.y - spacing_.gap.y};
    }

    void measure(const Seating& seating, int box) {
        gfx::Point size{caption_widths_[box], caption_cells};
        if (box < chart_.state_count() && !chart_.is_leaf(box)) {
            size = pack(seating, box, size.x - spacing_.margin * 2) + spacing_.margin * 2;
            size.y += caption_cells;
        }
        placement_.boxes[box] = {0, 0, size.x, size.y};
    }

    void shift_children(const Seating& seating, int parent, gfx::Point by) {
        for (const Seat seat : seating[parent]) {
            gfx::Rect& box = placement_.boxes[seat.box];
            box.x += by.x;
            box.y += by.y;
            if (seat.box < chart_.state_count())
                shift_children(seating, seat.box, gfx::Point{box.x, box.y + caption_cells} + spacing_.margin);
        }
    }

    static void for_each_line(std::span<const Seat> seats, const auto& visit) {
        while (!seats.empty()) {
            const auto length = std::ranges::find(seats.subspan(1), true, &Seat::starts_line) - seats.begin();
            visit(seats.first(length));
            seats = seats.subspan(length);
        }
    }

    [[nodiscard]] gfx::Point extent(std::span<const Seat> line) const {
        gfx::Point size{-spacing_.gap.x, 0};
        for (const Seat seat : line) {
            size.x += placement_.boxes[seat.box].width + spacing_.gap.x;
            size.y = std::max(size.y, placement_.boxes[seat.box].height);
        }
        return size;
    }

    /// About how long its arrow will be, with something more for a bend and for each box in its way.
    [[nodiscard]] int cost_of(Link link) const {
        const gfx::Rect from = placement_.boxes[link.from];
        const gfx::Rect to = placement_.boxes[link.to];
        const int across = std::max(from.x, to.x) - std::min(from.right(), to.right());
        const int down = std::max(from.y, to.y) - std::min(from.bottom(), to.bottom());
        constexpr int bend = 5;
        constexpr int shared_for_a_straight_line = -2;
        const bool straight = std::min(across, down) <= shared_for_a_straight_line;
        const bool hops = down > spacing_.gap.y + caption_cells || across > spacing_.gap.x * 3;
        return std::max(across, 0) + std::max(down, 0) + (straight ? 0 : bend) + (hops ? bend * 2 : 0);
    }

    const fsm::Listing& chart_;
    const std::vector<int>& caption_widths_;
    int most_width_;
    std::vector<Link> links_;
    Spacing spacing_;
    Placement placement_;
};

}  // namespace

std::vector<Link> links_of(const fsm::Listing& chart) {
    std::vector<Link> links;
    for (const fsm::RowInfo& row : chart.rows) {
        for (int from = 0; from <= any_state_box(chart) && row.to != fsm::none; ++from) {
            const bool leaves = from == any_state_box(chart) ? row.any_state() : row.from.has(from);
            if (leaves && std::ranges::count(links, Link{from, row.to}) == 0) links.push_back({from, row.to});
        }
    }
    return links;
}

Placement place_boxes(const fsm::Listing& chart, const std::vector<int>& caption_widths, Spacing spacing,
                      int most_width, int seed) {
    const int boxes = static_cast<int>(caption_widths.size());
    const auto family_of = [&](int box) {
        return box == any_state_box(chart) || chart.parent(box) == fsm::none ? chart.state_count()
                                                                             : chart.parent(box);
    };
    Seating seating(chart.state_count() + 1);
    for (int box = 0; box < boxes; ++box) seating[family_of(box)].push_back({box, true});

    // Annealing: early on, a change for the worse is kept too, so that it can climb out of a poor seating.
    Arranger arranger{chart, caption_widths, spacing, most_width};
    sim::Random random{static_cast<std::uint64_t>(seed)};
    arranger.arrange(seating);
    int cost = arranger.cost();
    const int tries = boxes * 150;
    for (int left = tries; left > 0; --left) {
        std::vector<Seat>& seats = seating[family_of(random.below(boxes))];
        const std::vector<Seat> before = seats;
        Seat& seat = seats[random.below(static_cast<int>(seats.size()))];
        Seat& other = seats[random.below(static_cast<int>(seats.size()))];
        if (random.below(2) == 0) {
            std::swap(seat.box, other.box);
        } else {
            seat.starts_line = !seat.starts_line;
            if (random.below(2) == 0) other.starts_line = !other.starts_line;
        }
        arranger.arrange(seating);
        constexpr int first_slack = 40;
        if (const int changed = arranger.cost();
            changed <= cost + random.below(1 + first_slack * left / tries)) {
            cost = changed;
        } else {
            seats = before;
        }
    }
    return arranger.arrange(seating);
}

}  // namespace view::insight
