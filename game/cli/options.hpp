#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/words.hpp"
#include "game/headless/output_file.hpp"
#include "game/screens/launch.hpp"

// What several commands share. A bad option throws `std::invalid_argument`.

namespace cli {

/// The path `-` is standard output. Throws `formats::InputError`.
inline void write_whole(const std::filesystem::path& file, std::string_view bytes) {
    headless::OutputFile output{file};
    output.write(bytes);
    output.flush();
}

[[nodiscard]] inline std::uint64_t seed_from(std::string_view typed) {
    if (const std::optional<std::uint64_t> seed = formats::parse_unsigned(typed)) return *seed;
    throw std::invalid_argument{fmt::format("--seed takes a whole number from 0 to {}, not {}", UINT64_MAX,
                                            formats::in_quotes(typed))};
}

template <class Enum>
[[nodiscard]] Enum choice_from(std::string_view what, std::string_view typed) {
    const auto& names = fsm::names<Enum>;
    const auto found = std::ranges::find(names, formats::lower_case(typed));

    if (found == names.end()) throw std::invalid_argument{formats::unknown_word(what, typed, names)};
    return static_cast<Enum>(found - names.begin());
}

/// Runs the game in its window, on the player's own files. A fault in the map, or an output that would
/// destroy something, is thrown as `formats::InputError` before any window opens.
void open_window(const content::Assets& assets, screens::Launch launch);

}  // namespace cli
