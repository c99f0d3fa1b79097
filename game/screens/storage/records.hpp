#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/sim/scene/combat_tuning.hpp"

namespace screens {

inline constexpr std::string_view records_file_name = "records.toml";

/// The best results at one difficulty. 0 is none yet.
struct Best {
    int wins = 0;
    int fastest_win_ticks = 0;
    int deepest_room = 0;
    int longest_horde_ticks = 0;
    int most_horde_kills = 0;

    /// Each takes in a result, and says whether it beat a record. A first loss has none to beat.
    /// A run that was slowed has no time.
    bool add_run(bool won, std::optional<int> ticks, int room);
    bool add_horde(int ticks, int kills);

    friend bool operator==(Best, Best) = default;
};

/// One whose rules were so different that its records cannot be compared with today's.
enum class OldRelease : std::uint8_t {
    v0_1,  ///< Its run was shorter, and its Horde had no rounds.
    v0_2,  ///< It had no trade.
};

struct Records {
    using ByDifficulty = std::array<Best, 3>;

    ByDifficulty by_difficulty;
    std::array<ByDifficulty, 2> old;  ///< By release. Nothing changes them.

    [[nodiscard]] const Best& old_at(OldRelease release, sim::Difficulty difficulty) const {
        return old.at(static_cast<std::size_t>(release)).at(static_cast<std::size_t>(difficulty));
    }

    [[nodiscard]] Best& at(sim::Difficulty difficulty) {
        return by_difficulty.at(static_cast<std::size_t>(difficulty));
    }
    [[nodiscard]] const Best& at(sim::Difficulty difficulty) const {
        return by_difficulty.at(static_cast<std::size_t>(difficulty));
    }

    friend bool operator==(const Records&, const Records&) = default;
};

/// Throws `formats::InputError` or `NewerVersion`.
[[nodiscard]] Records parse_records(std::string_view text, const std::filesystem::path& file);

[[nodiscard]] std::string to_text(const Records& records);

}  // namespace screens
