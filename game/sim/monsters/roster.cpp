#include "game/sim/monsters/roster.hpp"

#include <algorithm>
#include <array>

#include "game/sim/monsters/archer.hpp"
#include "game/sim/monsters/bat.hpp"
#include "game/sim/monsters/brute.hpp"
#include "game/sim/monsters/mite.hpp"
#include "game/sim/monsters/sentinel.hpp"
#include "game/sim/monsters/skeleton.hpp"
#include "game/sim/monsters/slime.hpp"
#include "game/sim/monsters/warden.hpp"

namespace sim {

std::span<const Species* const> roster() {
    static constexpr std::array all{
        &slime::species, &skeleton::species, &sentinel::species, &archer::species,
        &bat::species,   &brute::species,    &warden::species,   &mite::species,
    };
    return all;
}

const Species* find_species(std::string_view name) {
    const auto found = std::ranges::find(roster(), name, &Species::name);
    return found == roster().end() ? nullptr : *found;
}

}  // namespace sim
