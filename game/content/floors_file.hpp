#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/assets.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace content {

inline constexpr std::string_view floors_file = "floors.toml";
inline constexpr int most_floors = 9;

/// Throws `formats::InputError`.
[[nodiscard]] std::vector<sim::Floor> read_floors(const std::filesystem::path& file,
                                                  formats::Reporter reporter = {});

/// Throws `formats::InputError` if a floor's music is not among the assets.
void require_music(const std::vector<sim::Floor>& floors, const Assets& assets);

}  // namespace content
