#include "game/view/insight/diagram.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <glm/common.hpp>

#include "game/view/insight/look.hpp"

namespace view::insight {
namespace {

constexpr int cell_side = 4;
constexpr int first_mark_width = 4;

std::string_view name_of_box(const fsm::Listing& chart, int box) {
    return box == any_state_box(chart) ? "any" : chart.state(box).name;
}

/// Whether it is where its parent, or the chart, begins.
bool comes_first(const fsm::Listing& chart, int box) {
    if (box == any_state_box(chart)) return false;
    return box ==
           (chart.parent(box) == fsm::none ? chart.initial : chart.state(chart.parent(box)).initial_child);
}

void draw_route(gfx::Image& canvas, gfx::Point corner, const Arrow& arrow, gfx::Color color) {
    const gfx::Point way = (arrow.points.back() - arrow.points[arrow.points.size() - 2]) / cell_side;
    const gfx::Point tip = corner + arrow.points.back() - way;
    for (std::size_t index = 1; index < arrow.points.size(); ++index) {
        const bool last = index + 1 == arrow.points.size();
        gfx::line(canvas, corner + arrow.points[index - 1], last ? tip : corner + arrow.points[index],
                  {color});
    }
    for (const int back : {1, 2}) {
        const gfx::Point side = gfx::Point{way.y, way.x} * back;
        gfx::line(canvas, tip - way * back - side, tip - way * back + side, {color});
    }
}

Spacing roomiest_spacing(const fsm::Listing& chart, const std::vector<int>& caption_widths, gfx::Point most) {
    for (const Spacing spacing : {Spacing{{9, 6}, 3}, Spacing{{6, 4}, 3}}) {
        const gfx::Point size = place_boxes(chart, caption_widths, spacing, most.x, 1).size;
        if (size.x <= most.x && size.y <= most.y) return spacing;
    }
    return {{4, 3}, 2};
}

}  // namespace

Diagram::Diagram(const fsm::Listing& chart, const gfx::Font& font, gfx::Point most) : chart_{chart} {
    const int count =
        chart.state_count() + (std::ranges::any_of(chart.rows, &fsm::RowInfo::any_state) ? 1 : 0);
    for (int box = 0; box < count; ++box) {
        constexpr int padding = 6;
        const int width =
            font.width(name_of_box(chart, box)) + padding + (comes_first(chart, box) ? first_mark_width : 0);
        caption_widths_.push_back((width + cell_side - 1) / cell_side);
    }

    const gfx::Point most_cells = most / cell_side;
    const Spacing spacing = roomiest_spacing(chart, caption_widths_, most_cells);

    // Only routing shows how good a placement really is, so try a few.
    constexpr int attempts = 6;
    constexpr int per_cell_too_large = 1000;
    int least_cost = std::numeric_limits<int>::max();
    for (int seed = 1; seed <= attempts; ++seed) {
        const Placement placement = place_boxes(chart, caption_widths_, spacing, most_cells.x, seed);
        Routes routes = route_arrows(chart, placement, caption_widths_);
        const gfx::Point excess = glm::max(placement.size - most_cells, 0);
        const int cost = routes.cost + placement.size.y * 12 + (excess.x + excess.y) * per_cell_too_large;
        if (cost >= least_cost) continue;
        least_cost = cost;
        boxes_ = placement.boxes;
        arrows_ = std::move(routes.arrows);
        size_ = placement.size * cell_side + 1;
    }
    for (gfx::Rect& box : boxes_)
        box = {box.x * cell_side, box.y * cell_side, box.width * cell_side + 1, box.height * cell_side + 1};
    for (Arrow& arrow : arrows_) {
        for (gfx::Point& point : arrow.points) point *= cell_side;
    }
}

gfx::Rect Diagram::caption(int box) const {
    return {boxes_[box].x, boxes_[box].y, caption_widths_[box] * cell_side + 1,
            caption_cells * cell_side + 1};
}

int Diagram::state_at(gfx::Point point) const {
    int found = fsm::none;
    for (int state = 0; state < chart_.state_count(); ++state) {
        if (boxes_[state].contains(point) && (found == fsm::none || chart_.contains(found, state)))
            found = state;
    }
    return found;
}

void Diagram::draw(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int current,
                   std::span<const Highlight> highlights) const {
    // From the outside in, since a parent's floor would cover its children.
    for (int depth = 0, drawn = 0; drawn < std::ssize(boxes_); ++depth) {
        for (int box = 0; box < std::ssize(boxes_); ++box) {
            if ((box == any_state_box(chart_) ? 0 : chart_.depth(box)) != depth) continue;
            draw_box(canvas, corner, font, box, current);
            ++drawn;
        }
    }
    // Where arrows are many, the ones that matter now show only if the rest keep back.
    const gfx::Color unlit = arrows_.size() > boxes_.size() * 5 / 2 ? colors::dim : look::arrow;
    for (const Arrow& arrow : arrows_) draw_route(canvas, corner, arrow, unlit);
    for (const Highlight& highlight : highlights) {
        const auto arrow =
            std::ranges::find(arrows_, Link{highlight.from, chart_.row(highlight.row).to}, &Arrow::link);
        if (arrow != arrows_.end()) draw_route(canvas, corner, *arrow, highlight.color);
    }
}

void Diagram::draw_box(gfx::Image& canvas, gfx::Point corner, const gfx::Font& font, int box,
                       int current) const {
    const gfx::Rect rect{corner.x + boxes_[box].x, corner.y + boxes_[box].y, boxes_[box].width,
                         boxes_[box].height};
    const gfx::Point middle{rect.x + caption(box).width / 2, rect.y + 1};
    if (box == any_state_box(chart_)) {
        look::dotted_frame(canvas, rect, colors::muted);
        font.draw(canvas, name_of_box(chart_, box), middle, {colors::muted, gfx::Align::centre});
        return;
    }
    const fsm::StateInfo& state = chart_.state(box);
    const bool lit = chart_.contains(box, current);
    const bool leaf = chart_.is_leaf(box);
    const gfx::Color words = lit ? (leaf ? colors::ink : colors::gold) : leaf ? colors::text : colors::muted;
    if (leaf) {
        look::rounded_box(canvas, rect, {lit ? colors::gold : look::leaf},
                          lit ? colors::white : colors::steel[2]);
    } else {
        look::rounded_box(canvas, rect, {lit ? colors::gold : colors::muted, 14},
                          lit ? look::lit_edge : look::edge);
    }
    if (state.final)
        gfx::frame(canvas, {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, {colors::steel[1]});

    const int indent = comes_first(chart_, box) ? first_mark_width / 2 : 0;
    font.draw(canvas, state.name, middle + gfx::Point{indent, 0}, {words, gfx::Align::centre});
    if (indent > 0) gfx::fill(canvas, {rect.x + 3, rect.y + 6, 2, 2}, {words});
    gfx::Rect stripe{rect.x + 1, rect.y, rect.width - 2, 2};
    for (int tag = 0; tag < std::ssize(chart_.tag_names); ++tag) {
        if (!state.tags.has(tag)) continue;
        gfx::fill(canvas, stripe, {tag_color(tag)});
        stripe.width /= 2;
    }
}

gfx::Color tag_color(int tag) {
    constexpr std::array palette{colors::danger, colors::cyan, colors::violet[1], colors::green};
    return palette.at(tag % palette.size());
}

int source_of(const fsm::Listing& chart, int row, int state) {
    const fsm::RowInfo& info = chart.row(row);
    if (chart.state(state).final) return fsm::none;
    for (int outer = state; outer != fsm::none; outer = chart.parent(outer)) {
        if (info.from.has(outer)) return outer;
        if (info.any_state() && (info.except.has(outer) || (info.to == outer && !info.reenter)))
            return fsm::none;
    }
    return info.any_state() ? any_state_box(chart) : fsm::none;
}

}  // namespace view::insight
