#include "game/screens/puzzles/cursor.hpp"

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
    goes_in_turn_ = !std::ranges::all_of(choices_, [this](const Spot& spot) { return reaches_all(spot); });
}

bool ChartCursor::reaches_all(const Spot& from) const {
    std::vector<Spot> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const PuzzleKey way : {PuzzleKey::left, PuzzleKey::right, PuzzleKey::up, PuzzleKey::down}) {
            if (const Spot spot = neighbour(reached[next], way); std::ranges::count(reached, spot) == 0)
                reached.push_back(spot);
        }
    }
    return reached.size() == choices_.size();
}

void ChartCursor::refresh() {
    std::vector<Spot> spots;
    for (const EditKind kind : {EditKind::actions, EditKind::arrow, EditKind::conditions}) {
        for (const content::puzzles::Place place : board_.open_places(kind)) spots.push_back({kind, place});
    }
    offer(std::move(spots));
    held_.reset();
    if (spot_) spot_->end.reset();
    if (!spot_ && !choices_.empty()) spot_ = choices_.front();
}

ChartCursor::Spot ChartCursor::neighbour(const Spot& from, PuzzleKey way) const {
    const bool is_across = way == PuzzleKey::left || way == PuzzleKey::right;
    const int sign = way == PuzzleKey::left || way == PuzzleKey::up ? -1 : 1;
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

bool ChartCursor::move(PuzzleKey way) {
    if (!spot_) return false;
    const Spot before = *spot_;
    spot_ = neighbour(before, way);
    return spot_ != before;
}

bool ChartCursor::move_to(gfx::Point point) {
    const auto distance = [&](const Spot& spot) {
        const gfx::Rect area = view_.area_of(spot);
        return glm::length(
            view::Pixels{point - glm::clamp(point, area.corner(), area.corner() + area.size())});
    };
    constexpr float near_enough = 6;
    const auto nearest = std::ranges::min_element(choices_, {}, distance);
    if (nearest == choices_.end() || distance(*nearest) > near_enough) return false;
    spot_ = *nearest;
    return true;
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
