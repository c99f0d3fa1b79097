#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <fsm/layout.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace fsm_test::laid_out {
namespace {

using fsm::layout::Box;
using fsm::layout::Point;
using testing::ElementsAre;

/// A listing, made by hand.
struct Sketch {
    std::vector<fsm::StateInfo> states;
    std::vector<fsm::RowInfo> rows;
    int initial = 0;

    /// It comes before its elder siblings, so the order written is not the order of the numbers.
    int add(int parent) {
        const int state = static_cast<int>(states.size());
        states.push_back({.name = "state", .parent = parent});
        if (parent != fsm::none)
            states.back().next_sibling = std::exchange(states[parent].initial_child, state);
        return state;
    }

    [[nodiscard]] fsm::Listing listing() const {
        return {.states = states, .rows = rows, .initial = initial};
    }
};

Sketch sketch_by_chance(unsigned seed, int states) {
    std::minstd_rand random{seed};
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    Sketch sketch;
    for (int state = 0; state < states; ++state)
        sketch.add(state == 0 || below(3) == 0 ? fsm::none : below(state));
    for (fsm::StateInfo& state : sketch.states)
        state.parallel = state.initial_child != fsm::none && below(3) == 0;
    for (int row = 0; row < states; ++row) {
        const fsm::Set from = below(8) == 0 ? fsm::Set{} : fsm::Set::of(below(states));
        sketch.rows.push_back({.from = from, .to = below(states + 1) - 1});
    }
    return sketch;
}

fsm::Layout layout_of(const fsm::Listing& chart) {
    return {chart, [](int box) { return 2 + box * 5 % 7; }, {70, 60}, 1};
}

bool is_within(Point point, Box box) {
    return Box{box.x + 1, box.y + 1, box.width - 2, box.height - 2}.holds(point);
}
bool is_on_edge(Point point, Box box) { return box.holds(point) && !is_within(point, box); }

bool encloses(const fsm::Listing& chart, int outer, int inner) {
    return outer != inner && std::max(outer, inner) < chart.state_count() && chart.contains(outer, inner);
}

void expect_nested_or_apart(const fsm::Listing& chart, const fsm::Layout& layout) {
    const auto boxes = layout.boxes();
    for (int one = 0; one < std::ssize(boxes); ++one) {
        const Box box = boxes[one];
        const auto lies_in = [&](Box outer) {
            return is_within({box.x, box.y}, outer) && is_within({box.right(), box.bottom()}, outer);
        };
        EXPECT_TRUE(lies_in({0, 0, layout.size().x, layout.size().y})) << one;
        for (int other = 0; other < std::ssize(boxes); ++other) {
            if (other == one || encloses(chart, one, other)) continue;
            const bool nested = encloses(chart, other, one);
            EXPECT_EQ(lies_in(boxes[other]), nested) << one << " in " << other;
            const Point gap = box.gap_to(nested ? layout.caption(other) : boxes[other]);
            EXPECT_GT(std::max(gap.x, gap.y), 0) << one << " touches " << other;
        }
    }
}

void expect_regions_side_by_side(const fsm::Listing& chart, const fsm::Layout& layout) {
    for (int state = 0; state < chart.state_count(); ++state) {
        const int next = chart.state(state).next_sibling;
        if (!fsm::layout::is_region(chart, state) || next == fsm::none) continue;
        EXPECT_EQ(layout.boxes()[state].y, layout.boxes()[next].y);
        EXPECT_LT(layout.boxes()[state].right(), layout.boxes()[next].x);
    }
}

void expect_a_clear_way(const fsm::Listing& chart, const fsm::Layout& layout, fsm::layout::Link link) {
    SCOPED_TRACE(std::to_string(link.from) + " to " + std::to_string(link.to));
    const fsm::layout::Arrow* arrow = layout.arrow(link);
    ASSERT_NE(arrow, nullptr);
    const std::vector<Point>& points = arrow->points;
    ASSERT_GE(points.size(), 2U);
    EXPECT_TRUE(is_on_edge(points.front(), layout.boxes()[link.from]));
    EXPECT_TRUE(is_on_edge(points.back(), layout.boxes()[link.to]));
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Point step = points[index] - points[index - 1];
        ASSERT_EQ(std::abs(step.x) + std::abs(step.y), 1);
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    for (int box = 0; box < std::ssize(layout.boxes()); ++box) {
        const Point gap = layout.boxes()[box].gap_to({left.x, top.y, right.x - left.x, bottom.y - top.y});
        if (std::max(gap.x, gap.y) > 0) continue;
        const bool may_enter = encloses(chart, box, link.from) || encloses(chart, box, link.to);
        const Box closed = may_enter ? layout.caption(box) : layout.boxes()[box];
        EXPECT_TRUE(std::ranges::none_of(points, [&](Point at) { return is_within(at, closed); }))
            << "through " << box;
    }
}

void expect_sound(const fsm::Listing& chart, const fsm::Layout& layout) {
    expect_nested_or_apart(chart, layout);
    expect_regions_side_by_side(chart, layout);
    for (const fsm::RowInfo& row : chart.rows) {
        const int from = row.any_state() ? fsm::layout::any_state_box(chart) : row.from.lowest();
        if (row.to != fsm::none) expect_a_clear_way(chart, layout, {from, row.to});
    }
    EXPECT_EQ(layout.arrows().size(), fsm::layout::links_of(chart).size());
}

void expect_sound(const fsm::Listing& chart) { expect_sound(chart, layout_of(chart)); }

std::vector<Point> corners_of(const fsm::Layout& layout) {
    std::vector<Point> points{layout.size()};
    for (const Box box : layout.boxes())
        points.insert(points.end(), {{box.x, box.y}, {box.width, box.height}});
    return points;
}

TEST(Layout, OfRandomChartsHasBoxesNestedOrApartAndAClearArrowForEachRow) {
    for (int seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        expect_sound(sketch_by_chance(seed, 1 + seed % 12).listing());
    }
}

TEST(Layout, HoldsTheLargestChart) { expect_sound(sketch_by_chance(7, fsm::max_states).listing()); }

TEST(Layout, OfALargeFlatChartFillsTheWidthAndFindsAWayThroughACrowdOfArrows) {
    constexpr int states = 60;
    Sketch sketch;
    for (int state = 0; state < states; ++state) {
        sketch.add(fsm::none);
        for (const int stride : {1, 7, 11, 13})
            sketch.rows.push_back({.from = fsm::Set::of(state), .to = (state * stride + 1) % states});
    }
    const fsm::Layout layout = layout_of(sketch.listing());
    expect_sound(sketch.listing(), layout);
    EXPECT_LE(layout.size().x, 70);
    EXPECT_LT(layout.size().y, 100);
}

TEST(Layout, KeepsItsBoxesAndOtherArrowsWhenARowGetsANewTarget) {
    for (int seed = 1; seed <= 10; ++seed) {
        SCOPED_TRACE(seed);
        Sketch sketch = sketch_by_chance(seed, 8);
        const fsm::Layout before = layout_of(sketch.listing());
        sketch.rows[0].to = (sketch.rows[0].to + 3) % 8;
        sketch.rows[1].to = fsm::none;
        fsm::Layout after = before;
        after.reroute(sketch.listing());

        expect_sound(sketch.listing(), after);
        EXPECT_EQ(corners_of(after), corners_of(before));
        for (const auto& [link, points] : after.arrows()) {
            const fsm::layout::Arrow* earlier = before.arrow(link);
            EXPECT_TRUE(earlier == nullptr || earlier->points == points);
        }
    }
}

TEST(Layout, IsTheSameEachTime) {
    const Sketch sketch = sketch_by_chance(3, 10);
    const auto points_of = [](const fsm::Layout& layout) {
        std::vector<Point> points = corners_of(layout);
        for (const auto& arrow : layout.arrows())
            points.insert(points.end(), arrow.points.begin(), arrow.points.end());
        return points;
    };
    EXPECT_EQ(points_of(layout_of(sketch.listing())), points_of(layout_of(Sketch{sketch}.listing())));
}

TEST(Layout, NamesTheRowsAndFirstStatesOfRegionsAsAMachineTakesThem) {
    Sketch sketch;
    const int off = sketch.add(fsm::none);
    const int on = sketch.add(fsm::none);
    const int gun = sketch.add(on);
    const int legs = sketch.add(on);
    const int firing = sketch.add(gun);
    const int ready = sketch.add(gun);
    sketch.states[on].parallel = true;
    sketch.initial = gun;
    sketch.rows = {{.from = fsm::Set::of(on), .to = off},
                   {.to = firing},
                   {.from = fsm::Set::of(gun), .trigger = fsm::Trigger::timer}};
    const fsm::Listing chart = sketch.listing();

    EXPECT_THAT(fsm::layout::rows_leaving(chart, ready), ElementsAre(2, 1, 0));
    EXPECT_THAT(fsm::layout::rows_leaving(chart, legs), ElementsAre(0));
    EXPECT_EQ(fsm::layout::source_of(chart, 0, ready), on);
    EXPECT_EQ(fsm::layout::source_of(chart, 1, ready), fsm::layout::any_state_box(chart));
    EXPECT_EQ(fsm::layout::source_of(chart, 1, legs), fsm::none);
    for (const int state : {on, gun, legs, ready})
        EXPECT_TRUE(fsm::layout::is_initial(chart, state)) << state;
    for (const int state : {off, firing}) EXPECT_FALSE(fsm::layout::is_initial(chart, state)) << state;
}

}  // namespace
}  // namespace fsm_test::laid_out
