#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace screens {

inline constexpr std::string_view discoveries_file_name = "bestiary.toml";

/// What the player has found, over all his games. It holds names, so a kind that is not installed is kept.
struct Discoveries {
    using Names = std::set<std::string, std::less<>>;

    Names met;                        ///< Kinds.
    Names cut;                        ///< Moves.
    std::string first_move;           ///< The one that his runs begin with. Empty for none.
    bool has_had_lesson = false;      ///< He has cleared the teaching room.
    bool has_had_old_lesson = false;  ///< That of 0.2.0, which had no trade.

    /// Takes in all that the other has found. The choice of a move stays.
    void add(const Discoveries& other);

    friend bool operator==(const Discoveries&, const Discoveries&) = default;
};

/// Throws `formats::InputError` or `NewerVersion`.
[[nodiscard]] Discoveries parse_discoveries(std::string_view text, const std::filesystem::path& file);
[[nodiscard]] std::string to_text(const Discoveries& discoveries);

}  // namespace screens
