#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "game/sim/monsters/species.hpp"

namespace sim {

struct Move;

/// The kinds of monster that there are. Copies share them, so each keeps its address.
class Roster {
public:
    /// Starts with the kinds that are written in C++.
    Roster();

    /// It takes the place of an added kind of its name. Those stand in the order of their names, whichever
    /// came first, so that one more changes no other's place among them.
    void add(Species species);

    [[nodiscard]] std::span<const std::shared_ptr<const Species>> all() const { return all_; }
    [[nodiscard]] std::vector<std::string_view> names() const;
    /// Null if there is no such kind.
    [[nodiscard]] const Species* find(std::string_view name) const;

    /// Sets all its kinds aside. They can no longer be spawned, and their names are free.
    void keep_only_for_their_looks();
    [[nodiscard]] std::span<const std::shared_ptr<const Species>> looks() const { return looks_; }
    /// The kind whose sheet or sounds have that name, even if it was set aside. Null if there is none.
    [[nodiscard]] const Species* find_look(std::string_view name) const;

    /// Whether they share the very same kinds.
    friend bool operator==(const Roster&, const Roster&) = default;

private:
    std::vector<std::shared_ptr<const Species>> all_;
    std::vector<std::shared_ptr<const Species>> looks_;
    std::ptrdiff_t written_in_cpp_ = 0;  ///< These come first.
};

/// The numbers of each kind in a roster, which must outlive it.
class RosterTuning {
public:
    RosterTuning(const Roster& roster, const TuningTable& top);

    [[nodiscard]] const Roster& roster() const { return roster_; }
    /// The kind must be in the roster.
    [[nodiscard]] const MonsterTuning& of(std::string_view kind) const;
    /// The attack of that name, with the numbers that it has now.
    [[nodiscard]] Attack attack(Move move) const;

private:
    const Roster& roster_;
    std::vector<std::unique_ptr<MonsterTuning>> tunings_;  ///< In the roster's order.
};

}  // namespace sim
