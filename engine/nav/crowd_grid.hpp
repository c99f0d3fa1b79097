#pragma once

#include <vector>

#include <glm/vec2.hpp>

namespace nav {

/// Keeps a crowd spread out without a contact for every pair. It is filled afresh each tick.
class CrowdGrid {
public:
    CrowdGrid(glm::vec2 low, glm::vec2 high);

    void reserve(std::size_t members) { members_.reserve(members); }
    void clear();

    /// `space` is the radius that the member likes to have to itself. Gives the member's number.
    int add(glm::vec2 position, float space);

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

    [[nodiscard]] glm::ivec2 cell_of(glm::vec2 point) const;
    [[nodiscard]] int index_of(glm::ivec2 cell) const { return cell.y * size_.x + cell.x; }

    glm::vec2 origin_;
    glm::ivec2 size_;
    std::vector<int> first_in_cell_;
    std::vector<Member> members_;
    float widest_space_ = 0;
};

}  // namespace nav
