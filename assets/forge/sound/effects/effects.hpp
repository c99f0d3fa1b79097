#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "assets/forge/sound/effects/foley.hpp"

namespace forge {

/// The places in the mix, in LUFS over an effect's loudest 200 ms. The music is near -23.
namespace level {
inline constexpr float faint = -32;
inline constexpr float quiet = -25;
inline constexpr float plain = -21;
inline constexpr float firm = -18;
inline constexpr float tell = -15;
inline constexpr float huge = -14;
}  // namespace level

struct Effect {
    std::string_view name;
    int takes;
    float loudness;
    Signal (*make)(Foley& f);
};

[[nodiscard]] std::vector<Effect> hero_effects();
[[nodiscard]] std::vector<Effect> sever_effects();
[[nodiscard]] std::vector<Effect> combat_effects();
[[nodiscard]] std::vector<Effect> monster_effects();
[[nodiscard]] std::vector<Effect> vault_monster_effects();
[[nodiscard]] std::vector<Effect> warden_effects();
[[nodiscard]] std::vector<Effect> boss_effects();
[[nodiscard]] std::vector<Effect> dungeon_effects();
[[nodiscard]] std::vector<Effect> menu_effects();
[[nodiscard]] std::vector<Effect> puzzle_monster_effects();
[[nodiscard]] std::vector<Effect> device_effects();
[[nodiscard]] std::vector<Effect> editor_effects();

/// Writes every take of every effect, and the index that lists them.
void bake_effects(const std::filesystem::path& assets);

}  // namespace forge
