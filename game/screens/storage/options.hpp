#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/sim/world/tuning.hpp"

// Every option, in the order of the menu: its name, its kind, and its values. One line makes the member of
// `Settings`, the key in settings.toml and the line in the menu. Its text is `option.NAME` and
// `option.NAME.help` in the catalogue.
// clang-format off
#define TELLBLADE_OPTIONS(OPTION)                                                          \
    OPTION(difficulty,       DifficultyOption, .tuning_key = "combat.difficulty")          \
    OPTION(speed_percent,    PercentOption,    .usual = 100, .least = 50)                  \
    OPTION(double_tap_ticks, DoubleTapOption,  .tuning_key = "hero.double_tap_ticks")      \
    OPTION(hold_to_attack,   SwitchOption,     .tuning_key = "hero.hold_to_attack")        \
    OPTION(music_percent,    PercentOption,    .usual = 80)                                \
    OPTION(effects_percent,  PercentOption,    .usual = 100)                               \
    OPTION(shake_percent,    PercentOption,    .usual = 100)                               \
    OPTION(flashes_percent,  PercentOption,    .usual = 100)                               \
    OPTION(rumble,           SwitchOption,     .usual = true)                              \
    OPTION(large_text,       SwitchOption,     .usual = false)                             \
    OPTION(language,         LanguageOption,   .usual = std::string{system_language})      \
    OPTION(fullscreen,       SwitchOption,     .usual = false)                             \
    OPTION(vsync,            SwitchOption,     .usual = true)                              \
    OPTION(whole_pixels,     SwitchOption,     .usual = false)
// clang-format on

// The kinds. An option with a `tuning_key` overrides that tuning value, unless it has its usual value.

namespace screens {

struct SwitchOption {
    bool usual = false;
    std::string_view tuning_key;
};

struct PercentOption {
    int usual = 100;
    int least = 0;
    std::string_view tuning_key;
};

struct DifficultyOption {
    sim::Difficulty usual = sim::Difficulty::normal;
    std::string_view tuning_key;
};

/// In ticks, and 0 is off. With no value, the tuning decides.
struct DoubleTapOption {
    static constexpr int least = 6;
    static constexpr int most = 45;

    std::optional<int> usual;
    std::string_view tuning_key;
};

inline constexpr std::string_view system_language = "system";

/// The name of a file in `text/`, without `.json`, or `system_language`.
struct LanguageOption {
    std::string usual;
};

}  // namespace screens
