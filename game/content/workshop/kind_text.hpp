#pragma once

#include <string>
#include <vector>

#include "game/content/monsters/kind_reader.hpp"
#include "game/content/workshop/kind.hpp"

// Between a kind and the text of its file.

namespace content::workshop {

/// A monster always gets the state `dead`, and a puzzle's actor never. Throws `formats::InputError` for a
/// fault that no edit could make.
[[nodiscard]] Kind kind_from(std::string name, const monsters::MonsterText& text, monsters::Setting setting);

/// A monster's rows that differ only in their `from` are written as one, and a puzzle's never.
struct WrittenKind {
    monsters::MonsterText text;
    std::vector<int> rows;  ///< For each of the kind's, its place in the text.
};

[[nodiscard]] WrittenKind written(const Kind& kind, monsters::Setting setting);

}  // namespace content::workshop
