#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/input_error.hpp"
#include "game/screens/input/bindings.hpp"
#include "game/screens/storage/options.hpp"

namespace screens {

inline constexpr std::string_view settings_file_name = "settings.toml";

/// The player's keys, and a member for each option in options.hpp.
struct Settings {
    Bindings bindings;

#define TELLBLADE_MEMBER(name, Kind, ...) decltype(Kind::usual) name = Kind{__VA_ARGS__}.usual;
    TELLBLADE_OPTIONS(TELLBLADE_MEMBER)
#undef TELLBLADE_MEMBER

    /// The tuning values that the options override.
    [[nodiscard]] sim::Numbers overrides() const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Calls `visit(name, kind, member)` for each option, where `member` points into `Settings`.
void for_each_option(const auto& visit) {
#define TELLBLADE_VISIT(name, Kind, ...) visit(std::string_view{#name}, Kind{__VA_ARGS__}, &Settings::name);
    TELLBLADE_OPTIONS(TELLBLADE_VISIT)
#undef TELLBLADE_VISIT
}

/// The tuning keys that the options can override.
[[nodiscard]] std::vector<std::string_view> tuning_keys_of_options();

/// Throws `std::logic_error` if an option names a key that is not among these tuning values.
void check_tuning_keys(const sim::Numbers& tuning);

/// What could be read from a file with mistakes in it. An option with a mistake keeps its usual value.
struct RecoveredSettings {
    Settings settings;
    std::vector<formats::InputError> faults;  ///< As `FILE:LINE: cause`.
    bool keys_clash = false;
    bool lists_sever = false;  ///< If not, its keys follow from which are free.
};

/// Throws `NewerVersion`, or `formats::InputError` if the text is hardly TOML at all.
[[nodiscard]] RecoveredSettings recover_settings(std::string_view text, const std::filesystem::path& file);

/// Throws `NewerVersion`, or `formats::InputError` at the first mistake.
[[nodiscard]] Settings parse_settings(std::string_view text, const std::filesystem::path& file);

[[nodiscard]] std::string to_text(const Settings& settings);

/// The player's own text, with only those values changed in which `after` differs from `before`.
[[nodiscard]] std::string with_changes(std::string text, const Settings& before, const Settings& after,
                                       const std::filesystem::path& file);

}  // namespace screens
