#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/words.hpp"

// What several commands' options share. Each throws `std::invalid_argument`.

namespace cli {

[[nodiscard]] inline std::uint64_t seed_from(std::string_view typed) {
    if (const std::optional<std::uint64_t> seed = formats::parse_unsigned(typed)) return *seed;
    throw std::invalid_argument{fmt::format("--seed takes a whole number from 0 to {}, not {}", UINT64_MAX,
                                            formats::in_quotes(typed))};
}

template <class Enum>
[[nodiscard]] Enum choice_from(std::string_view what, std::string_view typed) {
    const auto& names = fsm::names<Enum>;
    const auto found =
        std::ranges::find(names, formats::lower_case(typed));  // NOLINT(readability-qualified-auto)
    if (found == names.end()) throw std::invalid_argument{formats::unknown_word(what, typed, names)};
    return static_cast<Enum>(found - names.begin());
}

}  // namespace cli
