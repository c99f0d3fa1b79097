#include "game/sim/dungeon/carried_blade.hpp"

namespace sim {

std::vector<std::string_view> CarriedBlade::usable_moves() const {
    std::vector<std::string_view> moves;
    for (const Counted& graft : grafts) {
        if (!graft.move.empty()) moves.emplace_back(graft.move);
    }
    if (!stolen.move.empty()) moves.emplace_back(stolen.move);
    return moves;
}

CarriedBlade carried(const Blade& blade) {
    CarriedBlade named;
    if (blade.stolen) named.stolen = {std::string{blade.stolen->name()}, blade.uses};
    for (std::size_t trigger = 0; trigger < trigger_count; ++trigger) {
        if (const auto& graft = blade.grafts.at(trigger))
            named.grafts.at(trigger) = {std::string{graft->move.name()}, graft->stacks};
    }
    for (const Move move : blade.ever_cut) named.ever_cut.emplace_back(move.name());
    for (const Move move : blade.ever_traded) named.ever_traded.emplace_back(move.name());
    return named;
}

Blade blade_from(const CarriedBlade& named, const Roster& roster) {
    Blade blade{find_move(roster, named.stolen.move)};
    if (blade.stolen) blade.uses = named.stolen.count;
    for (std::size_t trigger = 0; trigger < trigger_count; ++trigger) {
        const auto& [name, stacks] = named.grafts.at(trigger);
        if (const auto move = find_move(roster, name)) blade.grafts.at(trigger) = {*move, stacks};
    }
    for (const std::string& name : named.ever_cut) {
        if (const auto move = find_move(roster, name)) blade.ever_cut.push_back(*move);
    }
    for (const std::string& name : named.ever_traded) {
        if (const auto move = find_move(roster, name)) blade.ever_traded.push_back(*move);
    }
    return blade;
}

}  // namespace sim
