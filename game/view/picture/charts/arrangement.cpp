#include "game/view/picture/charts/arrangement.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>

#include <glm/geometric.hpp>

#include "game/view/picture/charts/seating.hpp"

namespace view::charts {
namespace {

// A fault costs more than all that is only a matter of taste.
constexpr int crossing_cost = 30'000;
constexpr int fault_cost = 10'000;
constexpr int moving_cost = 150;

bool lies_in(gfx::Rect inner, gfx::Rect outer) {
    return inner.empty() || gfx::overlap(inner, outer) == inner;
}

/// Arrangements that were shifted differ a little in their rounding.
bool is_alike(const Path& one, const Path& other) {
    return std::ranges::equal(one, other, [](Pixels a, Pixels b) { return glm::distance(a, b) < 0.5F; });
}

int cost_of_hiding_an_end(const Path& path, gfx::Rect words, bool is_on_it) {
    if (!words.grown(7).contains(snapped(path.back())) && !words.grown(3).contains(snapped(path.front())))
        return 0;
    return is_on_it ? fault_cost : 20;
}

/// The second step of `arrange`. With the states seated, it gives each name, arrow and condition in turn the
/// best place that the others leave it.
class Router {
public:
    Router(const Chart& chart, const gfx::Font& font, gfx::Rect room, const Arrangement* before = nullptr)
        : chart_{chart}, room_{room}, radius_{badge_radius(chart.size)}, font_{font}, before_{before} {
        for (const State& state : chart.states) name_sizes_.push_back(size_of(font, std::array{state.name}));
        for (const Arrow& arrow : chart.arrows) {
            std::vector<Wrapping>& ways = wrappings_.emplace_back();
            for (int count = 1; count <= 3 && !arrow.condition.empty(); ++count) {
                std::vector<std::string> lines = even_lines(font, arrow.condition, count);
                // One that can be picked up has a plate, and may have a mark beside it.
                const gfx::Point size =
                    size_of(font, lines) + gfx::Point{chart.keeps_all_words ? words_margin * 2 : 0, 0};
                if (std::ssize(lines) == count) ways.push_back({std::move(lines), size});
            }
        }
    }

    /// Gives its cost.
    int route(std::span<const gfx::Point> centres, Arrangement& plan) const {
        plan = {.font = &font_, .size = chart_.size};
        for (const gfx::Point centre : centres) plan.states.push_back({centre});
        for (int state = 0; state < std::ssize(centres); ++state) {
            if (chart_.is_a_box(state)) place_box(plan, centres, state);
        }
        plan.arrows.resize(chart_.arrows.size());
        int cost = 0;
        // Lines first, since words can go round them more easily than they round words.
        for (const bool has_words : {false, false, true, true, true}) {
            cost = 0;
            for (int state = 0; state < std::ssize(centres) && has_words; ++state)
                cost += place_name(plan, state);
            for (int arrow = 0; arrow < std::ssize(plan.arrows); ++arrow)
                cost += place_arrow(plan, arrow, has_words);
        }
        if (!chart_.keeps_all_words) cost += drop_covered_words(plan);
        for (int state = 0; state < std::ssize(centres); ++state) {
            if (chart_.states[state].is_initial) place_dot(plan, state);
            cost += cost_of_box(plan, state);
        }
        plan.is_clear = cost < fault_cost;
        return cost;
    }

private:
    struct Wrapping {
        std::vector<std::string> lines;
        gfx::Point size;
    };

    void place_box(Arrangement& plan, std::span<const gfx::Point> centres, int state) const {
        Arrangement::StatePlace& place = plan.states[state];
        place.box = box_round(chart_, font_, centres, state);
        place.name = {place.box.x + 6, place.box.y - name_sizes_[state].y / 2, name_sizes_[state].x + 2,
                      name_sizes_[state].y};
        place.centre = middle_of(place.name);
    }

    [[nodiscard]] int cost_of_box(const Arrangement& plan, int state) const {
        const gfx::Rect box = plan.states[state].box;
        int cost = lies_in(box, room_) ? 0 : fault_cost;
        for (int other = 0; other < std::ssize(plan.states) && !box.empty(); ++other) {
            const gfx::Rect taken =
                plan.states[other].box.empty() ? plan.badge(other) : plan.states[other].box;
            if (!chart_.holds(state, other) && !chart_.holds(other, state) && meet(box, taken))
                cost += crossing_cost;
        }
        return cost;
    }

    /// On the first side where nothing else is.
    void place_dot(Arrangement& plan, int state) const {
        Arrangement::StatePlace& place = plan.states[state];
        for (const gfx::Point side : {gfx::Point{-1, 0}, {0, -1}, {1, 0}, {0, 1}}) {
            const gfx::Rect dot = rect_round(place.centre + side * (radius_ + 5), {9, 9});
            const auto is_there = [&](const Arrangement::ArrowPlace& arrow) {
                return passes_through(arrow.path, dot) || meet(arrow.words, dot);
            };
            if (meet(dot, place.name) || std::ranges::any_of(plan.arrows, is_there)) continue;
            place.toward_dot = side;
            return;
        }
    }

    /// The point that an arrow aims at. It stops a badge's radius short of that, which for a box is its edge.
    [[nodiscard]] Pixels end_of(const Arrangement& plan, int state, int other, float along) const {
        const gfx::Rect box = plan.states[state].box;
        if (box.empty()) return Pixels{plan.states[state].centre};
        const Arrangement::StatePlace& far = plan.states[other];
        const Pixels toward{far.box.empty() ? far.centre : middle_of(far.box)};
        const Pixels low{box.corner()};
        const Pixels high{box.corner() + box.size()};
        const auto radius = static_cast<float>(radius_ + 1);
        if (chart_.holds(state, other)) {
            // To its own child it comes from the further side.
            const bool is_left = toward.x - low.x > high.x - toward.x;
            return {is_left ? low.x - radius : high.x + radius,
                    glm::mix(low.y, high.y, along > 0 ? 0.9F : 0.1F)};
        }
        Pixels edge = glm::clamp(toward, low, high);
        edge = glm::clamp(edge + sim::sideways(sim::unit_or(toward - edge, {1, 0})) * along, low, high);
        return edge - sim::unit_or(toward - edge, {1, 0}) * radius;
    }

    /// A state's name, with the histories that follow it.
    [[nodiscard]] gfx::Rect label_of(const Arrangement& plan, int state) const {
        gfx::Rect label = plan.states[state].name;
        for (const fsm::History kind : chart_.states[state].histories)
            label = label.joined(plan.states[state].history(kind));
        return label;
    }

    /// Where an arrow has its knob or its lock. Empty if it has neither.
    [[nodiscard]] gfx::Rect grip_of(const Path& path, int arrow) const {
        return chart_.arrows[arrow].grip == Grip::none || path.empty() ? gfx::Rect{}
                                                                       : rect_round(knob_of(path), {11, 11});
    }

    /// Of words there. They may lie on their own arrow.
    [[nodiscard]] int cost_of_words(const Arrangement& plan, gfx::Rect words, int own_arrow) const {
        int cost = lies_in(words, room_) ? 0 : fault_cost;
        for (int number = 0; number < std::ssize(plan.states); ++number) {
            const Arrangement::StatePlace& state = plan.states[number];
            const gfx::Rect label = label_of(plan, number);
            const gfx::Point nearest =
                glm::clamp(state.centre, words.corner(), words.corner() + words.size());
            if (state.box.empty() &&
                glm::length(Pixels{nearest - state.centre}) < static_cast<float>(radius_))
                cost += fault_cost;
            if (meet(words, state.box) && !lies_in(words, state.box)) cost += 60;
            if (!meet(words.grown(5), label)) continue;
            cost += meet(words.grown(1), label) ? fault_cost : 25;
        }
        for (int number = 0; number < std::ssize(plan.arrows); ++number) {
            if (number != own_arrow) cost += cost_of_words_by(plan.arrows[number], number, words);
        }
        return cost;
    }

    [[nodiscard]] int cost_of_words_by(const Arrangement::ArrowPlace& arrow, int number,
                                       gfx::Rect words) const {
        int cost = 0;
        if (meet(words.grown(6), arrow.words)) cost += meet(words.grown(1), arrow.words) ? fault_cost : 30;
        // In a full chart, words on a line can still be read. Under other words they cannot.
        if (chart_.keeps_all_words && meet(words.grown(-1), arrow.words)) cost += 2 * crossing_cost;
        if (meet(words.grown(2), grip_of(arrow.path, number))) cost += 80;
        if (chart_.arrows[number].history != fsm::History::forget && !arrow.path.empty() &&
            meet(words, rect_round(history_mark_of(arrow.path), {19, 15})))
            cost += fault_cost;
        // Near another arrow, it might be taken for that one's.
        const int doubt_cost = chart_.keeps_all_words ? 90 : 30;
        if (passes_through(arrow.path, words.grown(8)))
            cost += passes_through(arrow.path, words.grown(2)) ? fault_cost : doubt_cost;
        return cost;
    }

    int place_name(Arrangement& plan, int state) const {
        constexpr auto sides =
            std::to_array<gfx::Point>({{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}});
        Arrangement::StatePlace& place = plan.states[state];
        if (!place.box.empty()) return 0;
        place.name = {};
        if (chart_.states[state].name.empty()) return 0;
        const gfx::Point size = name_sizes_[state];
        gfx::Rect best{};
        int least = std::numeric_limits<int>::max();
        for (int taste = 0;
             const gfx::Point side : std::span{sides}.first(chart_.is_crowded ? 1 : sides.size())) {
            const int gap = side.x != 0 && side.y != 0 ? radius_ * 3 / 4 + 1 : radius_ + 1;
            const gfx::Rect name = rect_round(place.centre + side * (size / 2 + gap), size);
            const int parent = chart_.states[state].parent;
            const bool strays = parent != fsm::none && !lies_in(name, plan.states[parent].box);
            const bool moves = before_ != nullptr && !name.contains(middle_of(before_->states[state].name));
            if (const int cost = cost_of_words(plan, name, fsm::none) + taste + (moves ? moving_cost : 0) +
                                 (strays ? 400 : 0);
                cost < least) {
                least = cost;
                best = name;
            }
            taste += 12;
        }
        place.name = best;
        return least;
    }

    [[nodiscard]] int cost_of_path(const Arrangement& plan, const Path& path, int own) const {
        const gfx::Rect bounds = bounds_of(path).grown(2);
        int cost = lies_in(bounds, room_) ? 0 : fault_cost + (chart_.keeps_all_words ? 3 * crossing_cost : 0);
        const Arrow& arrow = chart_.arrows[own];
        for (int state = 0; state < std::ssize(plan.states); ++state) {
            if (passes_through(path, label_of(plan, state))) cost += fault_cost;
            if (state == arrow.from || state == arrow.to || !plan.states[state].box.empty()) continue;
            const int gap = static_cast<int>(distance_to(path, Pixels{plan.states[state].centre})) - radius_;
            cost += gap < 3 ? crossing_cost : std::max(0, 12 - gap) * 4;
        }
        for (int number = 0; number < std::ssize(plan.arrows); ++number) {
            const Arrangement::ArrowPlace& other = plan.arrows[number];
            if (number == own || other.path.empty()) continue;
            if (!other.words.empty() && passes_through(path, other.words.grown(2))) cost += fault_cost;
            if (!meet(bounds.grown(6), bounds_of(other.path))) continue;
            if (cross(path, other.path)) cost += crossing_cost;
            for (const Pixels point : {path.front(), path[path.size() / 2], path.back()}) {
                const int gap = static_cast<int>(distance_to(other.path, point));
                cost += gap < 3 ? fault_cost : std::max(0, 9 - gap) * 14;
            }
        }
        return cost;
    }

    /// Beside the arrow, best on the outside of its bend and near its middle, or else on it.
    int place_words(const Arrangement& plan, int own, Arrangement::ArrowPlace& place, int to_beat) const {
        if (wrappings_[own].empty()) return 0;
        const Path& path = place.path;
        const gfx::Rect grip = grip_of(path, own);
        const bool was_there =
            before_ != nullptr && is_alike(path, before_->arrows[own].path) &&
            std::ranges::count(wrappings_[own], before_->arrows[own].lines, &Wrapping::lines) > 0;
        const int middle = static_cast<int>(path.size()) / 2;
        const Pixels bulge = path[middle] - (path.front() + path.back()) / 2.0F;
        for (const int along : {0, -1, 1, -2, 2, -3, 3}) {
            const int at = middle + along;
            Pixels out = sim::sideways(sim::unit_or(path[at + 1] - path[at - 1], {1, 0}));
            if (glm::dot(out, bulge) < 0) out = -out;
            for (const Wrapping& way : wrappings_[own]) {
                const float reach = glm::dot(glm::abs(out), Pixels{way.size} / 2.0F);
                for (const auto& [side, taste] : {std::pair{1.0F, 0}, {-1.0F, 16}, {0.0F, 45}}) {
                    // Beside a slanting arrow, wide words touch it with only a corner.
                    int cost = taste + std::abs(along) * 7 + static_cast<int>(reach * 0.7F) +
                               way.size.x / 12 + 12 * (static_cast<int>(way.lines.size()) / 3);
                    if (cost >= to_beat) continue;
                    const gfx::Rect words =
                        rect_round(snapped(path[at] + out * side * (reach + 3.5F)), way.size);
                    cost += cost_of_hiding_an_end(path, words, side == 0);
                    if (meet(words.grown(2), grip)) cost += 80;
                    if (was_there &&
                        glm::length(Pixels{middle_of(words) - middle_of(before_->arrows[own].words)}) > 2)
                        cost += moving_cost;
                    cost += cost_of_words(plan, words, own);
                    if (cost >= to_beat) continue;
                    to_beat = cost;
                    place.lines = way.lines;
                    place.words = words;
                }
            }
        }
        return to_beat;
    }

    int place_arrow(Arrangement& plan, int own, bool has_words) const {
        constexpr int pieces = 12;
        constexpr auto bends = std::to_array<float>({-11, 11, -6, 6, -18, 18, -28, 28, -42, 42});
        const Arrow& arrow = chart_.arrows[own];
        if (arrow.look == ArrowLook::hidden) return 0;
        const auto radius = static_cast<float>(radius_ + 1);
        // Upward, so that the condition is over a level arrow.
        const float flip =
            end_of(plan, arrow.to, arrow.from, 0).x >= end_of(plan, arrow.from, arrow.to, 0).x ? 1 : -1;
        Arrangement::ArrowPlace best;
        int least = std::numeric_limits<int>::max();
        for (int choice = 0; choice < std::ssize(bends); ++choice) {
            const Pixels way = sim::rotated({0, -1}, 360 * share_of(choice, bends.size()));
            const Pixels from = end_of(plan, arrow.from, arrow.to, bends.at(choice) * flip);
            const Pixels to = end_of(plan, arrow.to, arrow.from, -bends.at(choice) * flip);
            Arrangement::ArrowPlace place{
                arrow.from == arrow.to ? loop_on(from, radius, way, pieces)
                                       : curve_between(from, to, radius, bends.at(choice) * flip, pieces)};
            int cost = choice * 4 + cost_of_path(plan, place.path, own);
            if (before_ != nullptr && !is_alike(place.path, before_->arrows[own].path)) cost += moving_cost;
            if (cost < least && has_words) cost += place_words(plan, own, place, least - cost);
            if (cost >= least) continue;
            least = cost;
            best = std::move(place);
        }
        plan.arrows[own] = std::move(best);
        return least;
    }

    /// No words are better than words that cannot be read. Gives the cost of what is lost.
    int drop_covered_words(Arrangement& plan) const {
        int cost = 0;
        for (int number = static_cast<int>(plan.arrows.size()) - 1; number >= 0; --number) {
            Arrangement::ArrowPlace& arrow = plan.arrows[number];
            if (arrow.lines.empty() || cost_of_words(plan, arrow.words, number) < fault_cost) continue;
            arrow.lines.clear();
            arrow.words = {};
            cost += fault_cost;
        }
        return cost;
    }

    const Chart& chart_;
    gfx::Rect room_;
    int radius_;
    const gfx::Font& font_;
    const Arrangement* before_;
    std::vector<gfx::Point> name_sizes_;
    std::vector<std::vector<Wrapping>> wrappings_;  ///< By arrow.
};

}  // namespace

gfx::Rect Arrangement::bounds() const {
    if (states.empty()) return {};
    gfx::Rect all = states.front().box.empty() ? badge(0) : states.front().box;
    const auto add = [&](gfx::Rect part) { all = part.empty() ? all : all.joined(part); };
    for (const StatePlace& state : states) {
        add(state.box.empty() ? badge_bounds(state.centre, size) : state.box);
        add(state.name);
    }
    for (const ArrowPlace& arrow : arrows) {
        if (!arrow.path.empty()) add(bounds_of(arrow.path).grown(2));
        add(arrow.words);
    }
    return all;
}

void Arrangement::shift(gfx::Point by) {
    for (StatePlace& state : states)
        state = {state.centre + by, state.name.shifted(by), state.box.shifted(by), state.toward_dot};
    for (ArrowPlace& arrow : arrows) {
        for (Pixels& point : arrow.path) point += Pixels{by};
        arrow.words = arrow.words.shifted(by);
    }
}

std::optional<int> Arrangement::state_at(gfx::Point point) const {
    for (int state = 0; state < std::ssize(states); ++state) {
        if (badge(state).contains(point) || states[state].name.contains(point)) return state;
    }
    return std::nullopt;
}

std::optional<int> Arrangement::arrow_at(gfx::Point point) const {
    std::optional<int> found;
    float least = 5;
    for (int arrow = 0; arrow < std::ssize(arrows); ++arrow) {
        if (arrows[arrow].words.contains(point)) return arrow;
        if (const float distance = distance_to(arrows[arrow].path, Pixels{point}); distance < least) {
            least = distance;
            found = arrow;
        }
    }
    return found;
}

Arrangement arrange_among(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                          std::span<const gfx::Point> seats, Attempts attempts) {
    const Router router{chart, font, room};
    Arrangement best;
    int least = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < attempts.most && (attempt < attempts.least || !best.is_clear);
         ++attempt) {
        Arrangement plan;
        if (const int cost = router.route(seat_states(chart, font, room, seats, attempt), plan);
            cost < least) {
            least = cost;
            best = std::move(plan);
        }
    }
    return best;
}

Arrangement arrange(const Chart& chart, const gfx::Font& font, gfx::Rect room) {
    constexpr int least_attempts = 5;
    // A chart with many arrows is slow to try, and no attempt would be clear.
    const int most_attempts = chart.arrows.size() <= 12 ? 40 : 2;
    Arrangement best = arrange_among(chart, font, room, {}, {least_attempts, most_attempts});
    const gfx::Rect bounds = best.bounds();
    best.shift(room.corner() + (room.size() - bounds.size()) / 2 - bounds.corner());
    return best;
}

Arrangement arrange_at(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                       std::span<const gfx::Point> centres) {
    Arrangement plan;
    Router{chart, font, room}.route(centres, plan);
    return plan;
}

Arrangement arrange_like(const Chart& chart, const Arrangement& before, gfx::Rect room) {
    std::vector<gfx::Point> centres(before.states.size());
    std::ranges::transform(before.states, centres.begin(), &Arrangement::StatePlace::centre);
    Arrangement plan;
    Router{chart, *before.font, room, &before}.route(centres, plan);
    return plan;
}

std::vector<std::string> even_lines(const gfx::Font& font, std::string_view words, int count) {
    if (const std::size_t comma = words.find(", "); count > 1 && comma != std::string_view::npos) {
        const std::string_view first = words.substr(0, comma + 1);
        const std::string_view second = words.substr(comma + 2);
        const int for_first = font.width(first) > font.width(second) ? count - 1 : 1;
        std::vector<std::string> lines = even_lines(font, first, for_first);
        std::ranges::move(even_lines(font, second, count - for_first), std::back_inserter(lines));
        return lines;
    }
    // Any narrower, and a word would be broken. A script with no spaces may break anywhere.
    constexpr int longest_word = 110;
    int width = font.width(words) / count;
    for (std::string_view rest = words; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        width = std::max(width, std::min(font.width(word), longest_word));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    }
    std::vector<std::string_view> lines = font.wrap(words, width);
    while (std::ssize(lines) > count && width < canvas_width) lines = font.wrap(words, width += 4);
    return {lines.begin(), lines.end()};
}

gfx::Point size_of(const gfx::Font& font, std::span<const std::string> lines) {
    gfx::Point size{};
    for (const std::string& line : lines)
        size = {std::max(size.x, font.width(line) + 2), size.y + font.line_height(line)};
    return size;
}

}  // namespace view::charts
