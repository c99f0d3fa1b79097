#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "game/sim/basics/actor_id.hpp"
#include "game/sim/basics/hasher.hpp"

namespace sim {

/// The signal that the game sends where the hero swings or dashes, his Lance ends, or a pot or a crate is
/// hit.
inline constexpr std::string_view noise_signal = "noise";

/// Whether two actors of those groups have to do with each other. One with no group has to do with all.
[[nodiscard]] inline bool groups_meet(std::string_view one, std::string_view other) {
    return one.empty() || other.empty() || one == other;
}

/// The named signals of one tick. They are heard as the tick ends, so the order of the actors does not
/// matter.
class Signals {
public:
    /// Its texts must last until the tick's end.
    struct Sent {
        std::string_view name;
        std::string_view group;
        ActorId sender;
        Vec place{};
    };

    /// A listener looks at no more senders of one signal than this.
    static constexpr int most_senders = 100;

    void send(const Sent& sent) { sent_.push_back(sent); }

    /// Call once when all have been sent. A sender counts once, however often it sent.
    void sort();
    /// Visits those of that name that a listener of that group can hear.
    void visit(std::string_view name, std::string_view group, const auto& visit_one) const {
        for (const Sent& sent : among(name, group)) visit_one(sent);
        if (group.empty()) return;
        for (const Sent& sent : with_no_group(name)) visit_one(sent);
    }
    void clear() { sent_.clear(); }

private:
    /// Of any group, if that one is empty.
    [[nodiscard]] std::span<const Sent> among(std::string_view name, std::string_view group) const;
    [[nodiscard]] std::span<const Sent> with_no_group(std::string_view name) const;

    std::vector<Sent> sent_;
};

}  // namespace sim
