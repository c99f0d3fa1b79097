#include "game/screens/puzzles/cursor.hpp"

#include <algorithm>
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

bool ChartCursor::move(PuzzleKey way) {
    if (!spot_) return false;
    const Spot before = *spot_;
    if (way == PuzzleKey::left || way == PuzzleKey::right) {
        const int place = static_cast<int>(std::ranges::find(choices_, before) - choices_.begin());
        spot_ = choices_[view::wrap(place + (way == PuzzleKey::left ? -1 : 1),
                                    static_cast<int>(choices_.size()))];
        return spot_ != before;
    }
    int least = 0;
    for (const Spot& choice : choices_) {
        const gfx::Point offset = middle_of(choice) - middle_of(before);
        const int ahead = way == PuzzleKey::up ? -offset.y : offset.y;
        const int cost = ahead + std::abs(offset.x) * 2;
        constexpr int level = 6;
        if (ahead < level || choice.place.chart != before.place.chart || (spot_ != before && cost >= least))
            continue;
        least = cost;
        spot_ = choice;
    }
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
