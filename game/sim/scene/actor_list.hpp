#pragma once

#include <compare>
#include <span>
#include <vector>

#include "game/sim/basics/geometry.hpp"

namespace sim {

class Actor;

/// Actors in the order they came. It finds those near a place without looking at thousands that are not.
class ActorList {
public:
    ActorList() { all_.reserve(few * 4); }

    [[nodiscard]] std::span<Actor* const> all() const { return all_; }

    /// Call this to change the list, and whenever its actors have moved.
    std::vector<Actor*>& edit() {
        by_cell_.clear();
        searches_ = 0;
        return all_;
    }

    /// Visits, in order, all whose bodies are within `reach` of the place. It may visit others too.
    void visit_near(Vec place, float reach, const auto& visit) const {
        // Sorting them into cells pays only if there are many, and they are searched often.
        constexpr int searches_before_sorting = 16;
        if (all_.size() <= few || ++searches_ <= searches_before_sorting) {
            for (Actor* actor : all_) visit(*actor);
        } else {
            for (const int index : indices_near(place, reach)) visit(*all_[index]);
        }
    }

private:
    static constexpr std::size_t few = 64;

    struct Entry {
        int row;
        int column;
        int index;  ///< In `all_`.

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    [[nodiscard]] std::vector<int> indices_near(Vec place, float reach) const;

    std::vector<Actor*> all_;
    // A cache. What it holds changes no result.
    mutable std::vector<Entry> by_cell_;
    mutable float widest_radius_ = 0;
    mutable int searches_ = 0;
};

}  // namespace sim
