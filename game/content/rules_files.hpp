#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "game/content/assets.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace content {

struct MonsterFiles;

/// The map whose layers and props dress the rooms that code makes. It is not a room itself.
inline constexpr std::string_view ground_map = "ground.tmx";

[[nodiscard]] bool is_map_file(const std::filesystem::path& file);

/// The map that a room's id stands for: one inside a mod, an absolute path as it is, or any other under the
/// assets' `rooms`.
[[nodiscard]] std::filesystem::path room_path(const Assets& assets, std::string_view id);

/// The id for a map of a player's own.
[[nodiscard]] std::string room_id(const std::filesystem::path& file);

/// Reads the tuning, and whichever rooms play from this start could reach. Throws `formats::InputError`.
[[nodiscard]] std::shared_ptr<const sim::Rules> load_rules(const Assets& assets, const sim::RoomStart& start);
/// The same, with monster files that have been read already.
[[nodiscard]] std::shared_ptr<const sim::Rules> load_rules(const Assets& assets, const MonsterFiles& monsters,
                                                           const sim::RoomStart& start);

}  // namespace content
