#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <optional>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include <fsm/layout/placement.hpp>

// The second half of laying a chart out: the way of each arrow between the boxes.
namespace fsm::layout::detail {

struct Routes {
    std::vector<Arrow> arrows;
    int cost = 0;  ///< Grows with their length, their bends and their crossings.
};

/// Clockwise, so that even ways run across and odd ones up or down.
inline constexpr std::array<Point, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

namespace price {
inline constexpr int step = 2;
inline constexpr int beside_a_box = 1;
inline constexpr int bend = 7;
inline constexpr int crossing = 12;
inline constexpr int overlap = 150;  ///< Costly, but allowed, so that there is always a way.
}  // namespace price

inline constexpr int unreached = std::numeric_limits<int>::max();
inline constexpr int unlimited = std::numeric_limits<int>::max();

[[nodiscard]] constexpr int distance_between(Box one, Box other) {
    const Point gap = one.gap_to(other);
    return std::max(0, gap.x) + std::max(0, gap.y);
}

/// A place on a box's edge, and the way out of the box from there.
struct Port {
    Point at;
    int way;
    int price;  ///< Least in the middle of a side.
};

inline std::vector<Port> ports_of(Box box) {
    std::vector<Port> ports;
    for (int x = 1; x < box.width; ++x) {
        const int off_centre = std::min(3, std::abs(x * 2 - box.width) / 3);
        ports.push_back({{box.x + x, box.bottom()}, 1, off_centre});
        ports.push_back({{box.x + x, box.y}, 3, off_centre});
    }
    for (int y = 1; y < box.height; ++y) {
        ports.push_back({{box.right(), box.y + y}, 0, 0});
        ports.push_back({{box.x, box.y + y}, 2, 0});
    }
    return ports;
}

/// Finds each arrow's way over the grid, avoiding those that are there already. That is the cheapest way, by
/// Dijkstra's method; in a large chart the search leans towards the target, and finds a cheap one.
class Router {
public:
    Router(const Listing& chart, const Placement& placement, const std::vector<int>& caption_widths)
        : chart_{chart},
          boxes_{placement.boxes},
          caption_widths_{caption_widths},
          size_{placement.size + Point{1, 1}},
          cells_(size_.x * size_.y),
          nodes_(cells_.size() * ways.size()) {
        for (int box = 0; box < std::ssize(boxes_); ++box) mark(box);
    }

    void add(Link link) {
        link_ = link;
        open_ = ancestors_of(link.from) | ancestors_of(link.to);
        if (!is_large(chart_)) {
            route(0, unlimited);
            return;
        }
        // Where arrows crowd, a search for a free way would cover the whole chart. So its steps are counted,
        // and each further try avoids the other arrows less.
        const int steps = 600 + 12 * distance_between(boxes_[link.from], boxes_[link.to]);
        if (!route(price::step * 2, steps) && !route(price::crossing * 2, steps))
            route(price::overlap * 2, unlimited);
    }

    /// Takes an arrow whose way is known.
    void keep(Arrow arrow) {
        for (std::size_t index = 1; index < arrow.points.size(); ++index) {
            const int axis = arrow.points[index].x == arrow.points[index - 1].x ? 1 : 0;
            for (const Point at : {arrow.points[index - 1], arrow.points[index]}) {
                cell_at(at).used.at(axis) = true;
                cell_at(at).arrow = static_cast<int>(routes_.arrows.size());
            }
        }
        routes_.arrows.push_back(std::move(arrow));
    }

    [[nodiscard]] Routes take() { return std::move(routes_); }

private:
    struct Cell {
        int box = none;                         ///< Whose edge or caption it is part of.
        std::array<int, 2> beside{none, none};  ///< The boxes that it lies just outside.
        bool in_caption = false;
        std::array<bool, 2> on_edge{};  ///< Of that box, running across or down. It may only be crossed.
        std::array<bool, 2> used{};     ///< By an arrow, running across or down.
        int arrow = -1;                 ///< The last to use it.
        int goal_way = -1;              ///< The way in which the current arrow may end here.
        int goal_price = 0;
    };

    struct Node {
        int cost = unreached;
        int came_from = -1;
        bool settled = false;
    };

    /// A node of the search is a cell, and the way in which it was come to.
    [[nodiscard]] int node_of(Point at, int way) const { return (at.y * size_.x + at.x) * 4 + way; }
    [[nodiscard]] Point place_of(int node) const { return {node / 4 % size_.x, node / 4 / size_.x}; }
    [[nodiscard]] Cell& cell_at(Point at) { return cells_[at.y * size_.x + at.x]; }

    [[nodiscard]] bool encloses(int outer, int inner) const {
        return outer < chart_.state_count() && ancestors_of(inner).has(outer);
    }

    [[nodiscard]] Set ancestors_of(int box) const {
        Set found;
        if (box == any_state_box(chart_)) return found;
        for (int outer = chart_.parent(box); outer != none; outer = chart_.parent(outer)) found.add(outer);
        return found;
    }

    /// No arrow gets past the edge of a solid box, so what lies within needs no marks.
    void mark(int number) {
        const Box box = boxes_[number];
        for (int y = box.y; y <= box.y + caption_cells; ++y) {
            for (int x = box.x; x <= box.x + caption_widths_[number]; ++x) {
                cell_at({x, y}).box = number;
                cell_at({x, y}).in_caption = true;
            }
        }
        go_round(box, [&](Point at) {
            cell_at(at).box = number;
            cell_at(at).on_edge = {at.y == box.y || at.y == box.bottom(),
                                   at.x == box.x || at.x == box.right()};
        });
        go_round({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, [&](Point at) {
            cell_at(at).beside = {number, cell_at(at).beside[0]};
        });
    }

    static void go_round(Box box, const auto& visit) {
        Point at{box.x, box.y};
        for (const Point way : ways) {
            for (int left = way.x != 0 ? box.width : box.height; left > 0; --left) visit(at = at + way);
        }
    }

    /// To the current arrow.
    [[nodiscard]] bool is_solid(int box) const {
        return box != none && (box == any_state_box(chart_) || !open_.has(box));
    }
    [[nodiscard]] bool is_closed(const Cell& cell) const { return cell.in_caption || is_solid(cell.box); }
    [[nodiscard]] bool is_by_a_box(const Cell& cell) const {
        return is_solid(cell.box) || is_solid(cell.beside[0]) || is_solid(cell.beside[1]);
    }

    /// False if it found no way in that many steps.
    bool route(int lean, int most_steps) {
        lean_ = lean;
        open_ports();
        const std::optional<int> end = search(most_steps);
        if (end) {
            keep(arrow_to(*end));
            routes_.cost += nodes_[*end].cost;
        }
        for (const Port& port : ports_of(boxes_[link_.to])) cell_at(port.at).goal_way = -1;
        for (const int node : reached_) nodes_[node] = {};
        reached_.clear();
        return end.has_value();
    }

    /// A row between a parent and its own child meets the parent's edge from inside. One from a state to
    /// itself goes round a corner.
    void open_ports() {
        const bool loops = link_.from == link_.to;
        frontier_ = {};
        for (const Port& port : ports_of(boxes_[link_.from])) {
            if (loops && port.way % 2 == 0) continue;
            const bool inward = encloses(link_.from, link_.to);
            if (inward && is_closed(cell_at(port.at))) continue;
            const int taken = cell_at(port.at).arrow >= 0 ? price::overlap : 0;
            reach(node_of(port.at, (port.way + (inward ? 2 : 0)) % 4), port.price + taken, -1);
        }
        for (const Port& port : ports_of(boxes_[link_.to])) {
            if (loops && port.way % 2 == 1) continue;
            cell_at(port.at).goal_way = (port.way + (encloses(link_.to, link_.from) ? 0 : 2)) % 4;
            cell_at(port.at).goal_price = port.price;
        }
    }

    /// What the rest of the way is taken to cost: it grows with the distance to the target's edge.
    [[nodiscard]] int guess_from(int node) const {
        if (lean_ == 0) return 0;
        const Point at = place_of(node);
        const Box goal = boxes_[link_.to];
        const int across = std::max(goal.x - at.x, at.x - goal.right());
        const int down = std::max(goal.y - at.y, at.y - goal.bottom());
        return lean_ * (goal.holds(at) ? -std::max(across, down) : std::max(across, 0) + std::max(down, 0));
    }

    void reach(int node, int cost, int from) {
        if (cost >= nodes_[node].cost || nodes_[node].settled) return;
        if (nodes_[node].cost == unreached) reached_.push_back(node);
        nodes_[node].cost = cost;
        nodes_[node].came_from = from;
        frontier_.emplace(-cost - guess_from(node), node);
    }

    [[nodiscard]] bool joins_at(Point at) {
        const Cell& cell = cell_at(at);
        if (cell.arrow < 0 || link_.from == link_.to || is_closed(cell) || cell.on_edge[0] || cell.on_edge[1])
            return false;
        const Arrow& other = routes_.arrows[cell.arrow];
        const bool under_its_head = at == other.points[other.points.size() - 2];
        return other.link.to == link_.to && other.link.from != other.link.to && !under_its_head &&
               !boxes_[other.link.from].holds(at) && !boxes_[other.link.to].holds(at);
    }

    /// Gives the node at which the arrow ends.
    std::optional<int> search(int most_steps) {
        for (int steps = 0; steps < most_steps && !frontier_.empty(); ++steps) {
            const int node = frontier_.top().second;
            frontier_.pop();
            if (std::exchange(nodes_[node].settled, true)) continue;
            const Point at = place_of(node);
            const bool at_start = nodes_[node].came_from < 0;
            if (!at_start && (cell_at(at).goal_way == node % 4 || joins_at(at))) return node;
            step(node, node % 4);
            if (at_start || cell_at(at).on_edge[0] || cell_at(at).on_edge[1]) continue;
            step(node, (node + 1) % 4);
            step(node, (node + 3) % 4);
        }
        return std::nullopt;
    }

    void step(int node, int way) {
        const Point at = place_of(node) + ways.at(way);
        if (!Box{0, 0, size_.x - 1, size_.y - 1}.holds(at)) return;
        const Cell& cell = cell_at(at);
        const int axis = way % 2;
        const bool arrives = cell.goal_way == way;
        if (!arrives && (is_closed(cell) || cell.on_edge.at(axis))) return;

        int cost = nodes_[node].cost + price::step + (is_by_a_box(cell) ? price::beside_a_box : 0);
        if (way != node % 4) {
            // A bend just under the head leaves no room to see which way the arrow points. Without the lean's
            // share, a hasty search would draw stairs.
            cost += price::bend * (arrives ? 2 : 1) + lean_;
            if (cell_at(place_of(node)).arrow >= 0) cost += price::overlap;
        }
        if (arrives) cost += cell.goal_price;
        if (arrives && cell_at(place_of(node)).arrow >= 0) cost += price::crossing * 3;
        if (!joins_at(at))
            cost += cell.used.at(axis) ? price::overlap : cell.used.at(1 - axis) ? price::crossing : 0;
        reach(node_of(at, way), cost, node);
    }

    [[nodiscard]] Arrow arrow_to(int end) {
        Arrow arrow{link_, {}};
        for (int node = end; node >= 0; node = nodes_[node].came_from) arrow.points.push_back(place_of(node));
        std::ranges::reverse(arrow.points);
        if (const Point last = arrow.points.back(); cell_at(last).goal_way != end % 4) {
            const std::vector<Point>& joined = routes_.arrows[cell_at(last).arrow].points;
            arrow.points.insert(arrow.points.end(), std::ranges::find(joined, last) + 1, joined.end());
        }
        return arrow;
    }

    const Listing& chart_;
    const std::vector<Box>& boxes_;
    const std::vector<int>& caption_widths_;
    Point size_;
    std::vector<Cell> cells_;
    Routes routes_;

    // Of the current arrow.
    Link link_;
    Set open_;      ///< The parents that it may run in.
    int lean_ = 0;  ///< What the search takes each cell that is left to cost.
    std::vector<Node> nodes_;
    std::vector<int> reached_;
    std::priority_queue<std::pair<int, int>> frontier_;  ///< With negated costs, so the cheapest is on top.
};

/// No arrow passes through a leaf, a caption, or a parent that holds neither of its ends. Arrows to one state
/// may join. Those of `earlier` whose boxes are still linked keep their ways.
[[nodiscard]] inline Routes route_arrows(const Listing& chart, const Placement& placement,
                                         const std::vector<int>& caption_widths,
                                         std::span<const Arrow> earlier = {}) {
    std::vector<Link> links = links_of(chart);
    std::vector<Set> unrouted(placement.boxes.size());
    for (const Link link : links) unrouted[link.from].add(link.to);
    Router router{chart, placement, caption_widths};
    for (const Arrow& arrow : earlier) {
        if (unrouted[arrow.link.from].has(arrow.link.to)) router.keep(arrow);
        unrouted[arrow.link.from].remove(arrow.link.to);
    }
    std::erase_if(links, [&](Link link) { return !unrouted[link.from].has(link.to); });

    // Short arrows first: they have the least choice, and long ones can go round them.
    std::ranges::stable_sort(links, {}, [&](Link link) {
        return distance_between(placement.boxes[link.from], placement.boxes[link.to]);
    });
    for (const Link link : links) router.add(link);
    return router.take();
}

}  // namespace fsm::layout::detail
