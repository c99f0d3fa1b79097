#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace screens {

inline constexpr std::string_view solved_puzzles_file_name = "puzzles.toml";

/// By name, so one that is not installed is kept.
using SolvedPuzzles = std::set<std::string, std::less<>>;

/// Throws `formats::InputError` or `NewerVersion`.
[[nodiscard]] SolvedPuzzles parse_solved_puzzles(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] std::string solved_puzzles_text(const SolvedPuzzles& solved);

}  // namespace screens
