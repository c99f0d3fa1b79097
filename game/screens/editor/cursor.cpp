#include "game/screens/editor/cursor.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/view/picture/room/ground.hpp"

namespace screens {

using content::puzzles::Edit;
using content::puzzles::EditKind;

void ChartCursor::offer(std::vector<Spot> spots) {
    choices_ = std::move(spots);
    std::ranges::stable_sort(choices_, {}, [this](const Spot& spot) {
        return std::pair{middle_of(spot).x, middle_of(spot).y};
    });
    goes_in_turn_ = false;
    goes_in_turn_ = !all_reach_each_other();
}

/// They do if the first reaches all, and all reach the first.
bool ChartCursor::all_reach_each_other() const {
    using Links = std::vector<std::vector<std::size_t>>;
    Links forward(choices_.size());
    Links backward(choices_.size());
    for (std::size_t from = 0; from < choices_.size(); ++from) {
        for (const EditorKey way : {EditorKey::left, EditorKey::right, EditorKey::up, EditorKey::down}) {
            const std::size_t to =
                std::ranges::find(choices_, neighbour(choices_[from], way)) - choices_.begin();
            forward[from].push_back(to);
            backward[to].push_back(from);
        }
    }
    const auto leads_to_all = [](const Links& links) {
        std::vector<std::size_t> reached{0};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const std::size_t choice : links[reached[next]]) {
                if (std::ranges::count(reached, choice) == 0) reached.push_back(choice);
            }
        }
        return reached.size() == links.size();
    };
    return choices_.empty() || (leads_to_all(forward) && leads_to_all(backward));
}

void ChartCursor::refresh() {
    std::vector<Spot> spots;
    for (const EditKind kind : {EditKind::actions, EditKind::arrow, EditKind::conditions}) {
        for (const content::puzzles::Place place : board_.open_places(kind)) spots.push_back({kind, place});
    }
    offer(std::move(spots));
    held_.reset();
    if (spot_) spot_->end.reset();
    if (spot_ && go_to(*spot_)) return;
    spot_ = choices_.empty() ? std::nullopt : std::optional{choices_.front()};
}

ChartCursor::Spot ChartCursor::neighbour(const Spot& from, EditorKey way) const {
    const bool is_across = way == EditorKey::left || way == EditorKey::right;
    const int sign = way == EditorKey::left || way == EditorKey::up ? -1 : 1;
    if (is_across && goes_in_turn_) {
        const int place = static_cast<int>(std::ranges::find(choices_, from) - choices_.begin());
        return choices_[view::wrap(place + sign, static_cast<int>(choices_.size()))];
    }
    Spot nearest = from;
    int least = std::numeric_limits<int>::max();
    for (const Spot& choice : choices_) {
        const gfx::Point offset = middle_of(choice) - middle_of(from);
        int ahead = sign * (is_across ? offset.x : offset.y);
        constexpr int level = 6;
        if (is_across && ahead <= -level)
            ahead += view::canvas_width * 2;  // It comes round from the other side.
        const int cost = ahead + std::abs(is_across ? offset.y : offset.x) * 3;
        if (ahead < level || cost >= least || (!is_across && choice.place.chart != from.place.chart))
            continue;
        least = cost;
        nearest = choice;
    }
    return nearest;
}

bool ChartCursor::move(EditorKey way) {
    if (!spot_) return false;
    const Spot before = *spot_;
    spot_ = neighbour(before, way);
    return spot_ != before;
}

std::optional<ChartCursor::Spot> ChartCursor::choice_at(gfx::Point point) const {
    const auto distance = [&](const Spot& spot) {
        const gfx::Rect area = view_.area_of(spot);
        return glm::length(
            view::Pixels{point - glm::clamp(point, area.corner(), area.corner() + area.size())});
    };
    constexpr float near_enough = 6;
    const auto nearest = std::ranges::min_element(choices_, {}, distance);
    if (nearest == choices_.end() || distance(*nearest) > near_enough) return std::nullopt;
    return *nearest;
}

bool ChartCursor::move_to(gfx::Point point) {
    const std::optional<Spot> choice = choice_at(point);
    return choice && go_to(*choice);
}

bool ChartCursor::go_to(const Spot& spot) {
    const bool is_a_choice = std::ranges::count(choices_, spot) > 0;
    if (is_a_choice) spot_ = spot;
    return is_a_choice;
}

void ChartCursor::pick_up() {
    held_ = spot_;
    if (held_->kind == EditKind::arrow) spot_->end = board_.end_of(held_->place);
    std::vector<Spot> spots{*spot_};
    for (const Edit& edit : board_.possible_edits()) {
        if (edit.kind != held_->kind) continue;
        const bool is_a_swap = edit.kind != EditKind::arrow;
        if (edit.one == held_->place)
            spots.push_back(is_a_swap ? Spot{edit.kind, edit.other} : Spot{edit.kind, edit.one, edit.to});
        if (is_a_swap && edit.other == held_->place) spots.push_back({edit.kind, edit.one});
    }
    offer(std::move(spots));
}

std::optional<Edit> ChartCursor::edit() const {
    if (spot_->end) {
        if (*spot_->end == board_.end_of(held_->place)) return std::nullopt;
        return Edit{.kind = EditKind::arrow, .one = held_->place, .to = *spot_->end};
    }
    if (spot_ == held_) return std::nullopt;
    return Edit{held_->kind, std::min(held_->place, spot_->place), std::max(held_->place, spot_->place)};
}

}  // namespace screens
