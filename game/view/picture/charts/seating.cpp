#include "game/view/picture/charts/seating.hpp"

#include <algorithm>
#include <array>

#include <glm/geometric.hpp>

#include "game/view/picture/charts/arrangement.hpp"

namespace view::charts {
namespace {

/// All the arrows between two states.
struct Link {
    int one;
    int other;
    gfx::Point words{};  ///< The room that their conditions need.

    [[nodiscard]] bool touches(int state) const { return one == state || other == state; }
};

float shortfall(float value, float least) { return std::max(0.0F, least - value); }

float shared_area(gfx::Rect one, gfx::Rect other) {
    const gfx::Rect both = gfx::overlap(one, other);
    return static_cast<float>(both.width * both.height);
}

class Seating {
public:
    Seating(const Chart& chart, const gfx::Font& font, gfx::Rect room,
            std::span<const gfx::Point> given_seats)
        : chart_{chart},
          font_{font},
          radius_{badge_radius(chart.size)},
          line_height_{font.line_height()},
          room_{room} {
        for (int state = 0; state < std::ssize(chart.states); ++state)
            (chart.is_a_box(state) ? boxes_ : badges_).push_back(state);
        for (const Arrow& arrow : chart.arrows) {
            if (chart.holds(arrow.from, arrow.to) || chart.holds(arrow.to, arrow.from)) continue;
            auto link = std::ranges::find_if(links_, [&](const Link& known) {
                return known.touches(arrow.from) && known.touches(arrow.to);
            });
            const int between = link == links_.end() ? 0 : 18;
            if (link == links_.end()) link = links_.insert(link, {arrow.from, arrow.to});
            constexpr int widest_line = 90;
            const int lines = font.width(arrow.condition) > widest_line ? 2 : 1;
            const gfx::Point size = size_of(font, even_lines(font, arrow.condition, lines));
            link->words = {std::max(link->words.x, size.x), link->words.y + between + size.y};
        }
        for (const State& state : chart.states) name_widths_.push_back(font.width(state.name));

        seats_.assign(given_seats.begin(), given_seats.end());
        if (!seats_.empty()) return;
        // Enough seats for any chart, however crowded it then is.
        const gfx::Point seats{9, std::max(5, static_cast<int>(chart.states.size()) / 6 + 1)};
        const gfx::Point margin{radius_ + 16, radius_ + line_height_ + 2};
        const gfx::Point step = glm::max((room.size() - margin * 2) / (seats - 1), 1);
        for (int seat = 0; seat < seats.x * seats.y; ++seat)
            seats_.push_back(room.corner() + margin + step * gfx::Point{seat % seats.x, seat / seats.x});
    }

    /// Moves a state at a time. At first it accepts a slightly worse seat, so as not to stick in a poor plan.
    std::vector<gfx::Point> search(sim::Random random) {
        const int count = static_cast<int>(name_widths_.size());
        const int seat_count = static_cast<int>(seats_.size());
        for (int seat = 0; seat < count; ++seat)
            std::swap(seats_[seat], seats_[seat + random.below(seat_count - seat)]);
        const int moves = std::min(160 * count, 1200);
        float now = cost();
        for (int move = 0; move < moves; ++move) {
            gfx::Point& one = seats_[random.below(count)];
            gfx::Point& other = seats_[random.below(seat_count)];
            std::swap(one, other);
            const float then = cost();
            const float patience = 1 - progress_of(share_of(move, moves), 0, 0.7F);
            if (then <= now + 120 * patience * patience) {
                now = then;
            } else {
                std::swap(one, other);
            }
        }
        return {seats_.begin(), seats_.begin() + count};
    }

private:
    [[nodiscard]] std::array<Pixels, 2> line_of(const Link& link) const {
        return {Pixels{end_of(link.one, link.other)}, Pixels{end_of(link.other, link.one)}};
    }

    /// A line to a box ends a little inside it, as one to a badge does.
    [[nodiscard]] gfx::Point end_of(int state, int other) const {
        if (box_of_[state].empty()) return seats_[state];
        const gfx::Rect inside = box_of_[state].grown(-radius_);
        const gfx::Point toward = box_of_[other].empty() ? seats_[other] : middle_of(box_of_[other]);
        return glm::clamp(toward, inside.corner(), inside.corner() + inside.size());
    }

    [[nodiscard]] gfx::Rect words_of(const Link& link) const {
        return rect_round((end_of(link.one, link.other) + end_of(link.other, link.one)) / 2, link.words + 6);
    }

    [[nodiscard]] gfx::Rect room_of(int state) const {
        return rect_round(seats_[state],
                          {std::max(name_widths_[state], radius_ * 2) + 8, radius_ * 2 + line_height_});
    }

    [[nodiscard]] float cost_of(const Link& link) const {
        const std::array line = line_of(link);
        const Pixels run = glm::abs(line[1] - line[0]);
        const float length = glm::length(run);
        const gfx::Rect words = words_of(link);
        // Words that must all be shown need an arrow that is longer than they are.
        const int between = chart_.keeps_all_words ? std::max(60, link.words.x + 16) : 52;
        const auto least = static_cast<float>(radius_ * 2 + between);
        float cost = shortfall(length, least) * 4 + std::abs(length - least * 1.5F) * 0.25F;
        cost +=
            run.y == 0 ? 0 : 8 + 14 * run.y / std::max(1.0F, length);  // Words go best along a level arrow.
        cost += (shared_area(words, words) - shared_area(words, room_)) * 0.1F;
        for (const int state : badges_) {
            cost += shared_area(words, room_of(state)) * 0.1F;
            if (!chart_.holds(link.one, state) && !chart_.holds(link.other, state))
                cost +=
                    shortfall(distance_to(line, Pixels{seats_[state]}), static_cast<float>(radius_ + 26)) *
                    14;
        }
        return cost;
    }

    [[nodiscard]] float cost_between(const Link& first, const Link& second) const {
        const float crowding = shared_area(words_of(first), words_of(second)) * 0.1F;
        if (!second.touches(first.one) && !second.touches(first.other))
            return crowding + (cross(line_of(first), line_of(second)) ? 600 : 0);
        const int shared = second.touches(first.one) ? first.one : first.other;
        const auto way = [&](const Link& link) {
            const int other = link.one + link.other - shared;
            return sim::unit_or(Pixels{end_of(other, shared) - end_of(shared, other)}, {});
        };
        return crowding + shortfall(0.6F, glm::dot(way(first), way(second))) * 300;
    }

    /// A box must be small, lie in the room, and hold nothing that is not its own.
    [[nodiscard]] float cost_of_box(int state) const {
        const gfx::Rect box = box_of_[state];
        float cost = shared_area(box, box) * 1.01F - shared_area(box, room_);
        for (int other = 0; other < std::ssize(name_widths_); ++other) {
            if (!chart_.holds(state, other) && !chart_.holds(other, state))
                cost += shared_area(box.grown(6), box_of_[other].empty() ? room_of(other) : box_of_[other]);
        }
        return cost;
    }

    [[nodiscard]] float cost() {
        for (const int state : boxes_) box_of_[state] = box_round(chart_, font_, seats_, state);
        float sum = static_cast<float>(seats_[badges_.front()].x - room_.x) * 0.08F;
        // The dot of the first state needs the left side.
        for (const int state :
             chart_.states[badges_.front()].is_initial ? std::span{badges_} : std::span<int>{})
            sum += seats_[state].x < seats_[badges_.front()].x ? 40 : 0;
        for (const int state : boxes_) sum += cost_of_box(state);
        for (std::size_t link = 0; link < links_.size(); ++link) {
            sum += cost_of(links_[link]);
            for (std::size_t other = 0; other < link; ++other)
                sum += cost_between(links_[link], links_[other]);
        }
        for (const int state : badges_) {
            for (const int other : std::span{badges_.begin(), std::ranges::find(badges_, state)})
                sum += shared_area(room_of(state).grown(10), room_of(other).grown(10)) * 0.2F;
        }
        return sum;
    }

    const Chart& chart_;
    const gfx::Font& font_;
    std::vector<int> badges_;
    std::vector<int> boxes_;
    std::vector<gfx::Rect> box_of_ = std::vector<gfx::Rect>(chart_.states.size());
    int radius_;
    int line_height_;
    gfx::Rect room_;
    std::vector<Link> links_;
    std::vector<int> name_widths_;
    std::vector<gfx::Point> seats_;  ///< Those of the states, and then the free ones.
};

}  // namespace

gfx::Rect box_round(const Chart& chart, const gfx::Font& font, std::span<const gfx::Point> centres,
                    int state) {
    const int radius = badge_radius(chart.size);
    gfx::Rect all{};
    for (int child = 0; child < std::ssize(chart.states); ++child) {
        if (chart.states[child].parent != state) continue;
        const int half = std::max(radius + 8, font.width(chart.states[child].name) / 2 + 2);
        const gfx::Rect part = chart.is_a_box(child)
                                   ? box_round(chart, font, centres, child)
                                   : gfx::Rect{centres[child].x - half, centres[child].y - radius, half * 2,
                                               radius * 2 + font.line_height()};
        all = all.empty() ? part : all.joined(part);
    }
    // Its name and its histories lie on its upper edge.
    const int above = chart.states[state].histories.empty() ? 10 : 13;
    return {all.x - 3, all.y - above, all.width + 6, all.height + above + 3};
}

std::vector<gfx::Point> seat_states(const Chart& chart, const gfx::Font& font, gfx::Rect room,
                                    std::span<const gfx::Point> seats, int attempt) {
    if (chart.states.empty()) return {};
    return Seating{chart, font, room, seats}.search(sim::Random{static_cast<std::uint64_t>(attempt)});
}

}  // namespace view::charts
