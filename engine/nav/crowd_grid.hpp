#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace nav {

/// Keeps a crowd spread out without a contact for every pair. It is filled afresh each tick.
class CrowdGrid {
public:
    CrowdGrid(glm::vec2 low, glm::vec2 high);

    void reserve(std::size_t members) { members_.reserve(members); }
    void clear();

    /// `space` is the radius that the member likes to have to itself. Gives the member's number.
    [[gnu::always_inline]] int add(glm::vec2 position, float space) {
        const int number = static_cast<int>(members_.size());
        int& first = first_in_cell_[index_of(cell_of(position))];
        members_.push_back({position, space, std::exchange(first, number)});
        widest_space_ = std::max(widest_space_, space);
        return number;
    }

    /// Bends a member's wish to move, of length 1 or less, away from its neighbours, and slows it behind
    /// those in its way. Alone, it gets its wish exactly.
    [[nodiscard]] glm::vec2 steer(int member, glm::vec2 wish) const;

private:
    static constexpr float cell_size = 1;
    static constexpr int nobody = -1;

    struct Member {
        glm::vec2 position;
        float space;
        int next_in_cell;
    };

    [[nodiscard]] glm::ivec2 cell_of(glm::vec2 point) const {
        return glm::clamp((point - origin_) / cell_size, glm::vec2{0}, last_cell_);
    }
    [[nodiscard]] int index_of(glm::ivec2 cell) const { return cell.y * columns_ + cell.x; }

    glm::vec2 origin_;
    glm::vec2 last_cell_;
    int columns_;
    std::vector<int> first_in_cell_;
    std::vector<Member> members_;
    float widest_space_ = 0;
};

}  // namespace nav
