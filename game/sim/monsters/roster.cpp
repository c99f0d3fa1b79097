#include "game/sim/monsters/roster.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/monsters/attacks/attack.hpp"
#include "game/sim/monsters/kinds/kinds.hpp"

namespace sim {
namespace {

std::size_t place_of(std::span<const std::shared_ptr<const Species>> all, std::string_view name) {
    return std::ranges::find(all, name, &Species::name) - all.begin();
}

}  // namespace

Roster::Roster() {
    for (const auto describe : {slime::species, skeleton::species, sentinel::species, mite::species}) {
        add(describe());
        ++written_in_cpp_;
    }
}

void Roster::add(Species species) {
    const fsm::Listing& chart = *species.chart;
    species.moves = {};
    species.move_names.assign(chart.states.size(), "");
    for (int state = 0; state < chart.state_count(); ++state) {
        if (!chart.state(state).tags.has(static_cast<int>(Tag::tell))) continue;
        species.moves.add(state);
        species.move_names[state].append(species.name).append("/").append(chart.state(state).name);
    }
    std::erase_if(all_, [&](const auto& other) { return other->name == species.name; });
    const auto place = std::ranges::upper_bound(all_.begin() + written_in_cpp_, all_.end(), species.name, {},
                                                &Species::name);
    all_.insert(place, std::make_shared<const Species>(std::move(species)));
}

std::vector<std::string_view> Roster::names() const {
    std::vector<std::string_view> found(all_.size());
    std::ranges::transform(all_, found.begin(), &Species::name);
    return found;
}

const Species* Roster::find(std::string_view name) const {
    const std::size_t place = place_of(all_, name);
    return place < all_.size() ? all_[place].get() : nullptr;
}

void Roster::keep_only_for_their_looks() {
    looks_ = std::exchange(all_, {});
    written_in_cpp_ = 0;
}

const Species* Roster::find_look(std::string_view name) const {
    const std::size_t place = place_of(looks_, name);
    return place < looks_.size() ? looks_[place].get() : find(name);
}

RosterTuning::RosterTuning(const Roster& roster, const TuningTable& top) : roster_{roster} {
    for (const auto& species : roster.all())
        tunings_.push_back(species->make_tuning(top.table(species->name)));
}

const MonsterTuning& RosterTuning::of(std::string_view kind) const {
    return *tunings_.at(place_of(roster_.all(), kind));
}

Attack RosterTuning::attack(Move move) const {
    Attack found = of(move.species->name).attack_in(move.state);
    found.move = move;
    return found;
}

}  // namespace sim
