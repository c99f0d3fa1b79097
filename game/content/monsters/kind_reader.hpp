#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/content/assets.hpp"
#include "game/content/monsters/monster_text.hpp"
#include "game/sim/monsters/species.hpp"

namespace content::monsters {

struct Kind {
    sim::Look look;
    std::optional<sim::Species> species;  ///< After a fault it may be missing, and must never be played.
    sim::Numbers numbers;                 ///< By whole key. Those that it takes from its parent are left out.
};

/// A state that no row leads to is a slip in a monster file, often the point of a puzzle, and in the Workshop
/// only not finished yet.
enum class Setting : std::uint8_t { run, puzzle, workshop };

/// What a kind that is like no other has for that key, if its file does not give it.
[[nodiscard]] double usual_basic(std::string_view key);

/// `text` has inherited already, if its parent is a file too. `kinds` names all that there are.
/// Throws `formats::InputError`.
[[nodiscard]] Kind read_kind(const std::string& name, MonsterText text, const sim::Species* parent,
                             std::span<const std::string_view> kinds, const Assets& assets,
                             formats::Reporter reporter, Setting setting = Setting::run);

}  // namespace content::monsters
