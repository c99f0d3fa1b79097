#pragma once

#include <string>

#include "game/content/monsters/monster_text.hpp"

namespace content::monsters {

/// Such as `{ do = "turn", degrees = 90 }`, with its keys in the order in which a person would write them.
[[nodiscard]] std::string inline_table(const Table& table);

/// The same with a key to a line.
[[nodiscard]] std::string keys_text(const Table& table);

/// All of it, as a file or within a `table` such as "actors.toad.". A state that would need a longer line is
/// a table of its own, with comments.
[[nodiscard]] std::string whole_text(const MonsterText& text, std::string_view table,
                                     std::size_t longest_line);

/// The text of a monster file. It leaves out the states that nothing leads to, their rows, and the senses
/// that nothing asks for, so that it can be read as a kind of the run.
[[nodiscard]] std::string file_text(MonsterText text);

}  // namespace content::monsters
