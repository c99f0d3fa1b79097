#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "game/content/mods/needs.hpp"
#include "game/headless/command.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

// The other way from script.hpp: values as the lines of a tick script, each with its line break.

namespace headless {

/// The version line and all that sets up this start. A map's path is written from `folder`, where the script
/// will lie; with none, it is written in full.
[[nodiscard]] std::string start_text(const sim::RoomStart& start, const std::filesystem::path& folder = {},
                                     std::span<const content::NeededMod> mods = {});

/// The same with the mods that a game on these assets needs. A map inside one is named from that mod.
[[nodiscard]] std::string start_text(sim::RoomStart start, const content::Assets& assets,
                                     const std::filesystem::path& folder = {});

[[nodiscard]] std::string command_text(const Command& command);
[[nodiscard]] std::string wait_text(int ticks);
[[nodiscard]] std::string checkpoint_text(std::uint64_t hash);
[[nodiscard]] std::string fingerprint_text(const sim::Rules& rules);

// The same onto the end of a text, for a recorder, which must not allocate.
void append_change(std::string& text, input::Change change);
void append_wait(std::string& text, int ticks);
void append_checkpoint(std::string& text, std::uint64_t hash);

}  // namespace headless
