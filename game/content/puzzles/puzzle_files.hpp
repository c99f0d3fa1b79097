#pragma once

#include <string_view>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/assets.hpp"
#include "game/content/puzzles/puzzle.hpp"

// Whatever finds a fault in a puzzle's files throws `formats::InputError`.
namespace content::puzzles {

/// What all puzzles share. It lies among them, and is no puzzle itself.
inline constexpr std::string_view common_file = "common.toml";

inline constexpr std::size_t most_puzzles = 200;

/// The overlay's in place of the built-in ones of the same name.
[[nodiscard]] std::vector<std::filesystem::path> puzzle_files(const Assets& assets);

/// The file of the puzzle of that name among the assets, or else that path itself if it ends in `.toml`.
[[nodiscard]] std::filesystem::path find_puzzle(const Assets& assets, std::string_view name_or_path);

/// It lies beside the puzzle, and has its name.
[[nodiscard]] std::filesystem::path map_of(const Assets& assets, const std::filesystem::path& puzzle);

/// It reads no map, and looks at no chart.
[[nodiscard]] Heading read_heading(const std::filesystem::path& file);
/// By chapter and number. Those in no chapter come last.
void sort_as_played(std::vector<Heading>& headings);

/// A fault in a chart's words shows only when the puzzle is built. The reporter is for the map.
[[nodiscard]] Puzzle read_puzzle(const std::filesystem::path& file, const Assets& assets,
                                 formats::Reporter reporter = {});

/// The same from a text, in a room that has been read and places only the puzzle's kinds.
[[nodiscard]] Puzzle puzzle_from(std::string_view text, const std::filesystem::path& file,
                                 const sim::RoomPlan& plan, const Assets& assets);

}  // namespace content::puzzles
