#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "game/content/assets.hpp"
#include "game/sim/tuning.hpp"

namespace content {

/// What is wrong with giving that key that value, if anything. `tuning` only supplies the list of keys.
[[nodiscard]] std::optional<std::string> setting_fault(const sim::Tuning& tuning, std::string_view key,
                                                       double value);

/// The values that one file gives, which need not be all. Throws `formats::InputError`.
[[nodiscard]] sim::Numbers read_tuning_file(const std::filesystem::path& file);

/// A value for every key: the built-in files', under the overlay's. Throws `formats::InputError`.
[[nodiscard]] sim::Numbers load_numbers(const Assets& assets);

}  // namespace content
