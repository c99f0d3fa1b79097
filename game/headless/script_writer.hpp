#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "game/headless/command.hpp"
#include "game/sim/room_start.hpp"

// The other way from script.hpp: values as the lines of a tick script, each with its line break.

namespace headless {

/// The version line and all that sets up this start. A map's path is written from `folder`, where the script
/// will lie; with none, it is written in full.
[[nodiscard]] std::string start_text(const sim::RoomStart& start, const std::filesystem::path& folder = {});

[[nodiscard]] std::string command_text(const Command& command);
[[nodiscard]] std::string wait_text(int ticks);
[[nodiscard]] std::string checkpoint_text(std::uint64_t hash);
[[nodiscard]] std::string fingerprint_text(const sim::Rules& rules);

}  // namespace headless
