#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/content/monsters/cpp_notes.hpp"
#include "game/content/monsters/cpp_stubs.hpp"

namespace content::monsters {

/// A chart in the core's words, with all that must be declared before it.
struct CppChart {
    std::vector<std::string> states;
    std::vector<std::string> tags;
    std::vector<std::string> events;  ///< By number. Empty for one that the chart has no use for.
    CppStubs stubs;
    bool has_weights = false;  ///< The text then names a function `roll`.
    std::string statements;    ///< They fill in a variable named `chart`.

    /// The constant `chart`, of that type.
    [[nodiscard]] std::string definition(std::string_view type, std::string_view name) const;
};

enum class CppDetail : std::uint8_t {
    /// Only what a puzzle's player sees: no events, tags, coroutines, actions of rows, or beat.
    sketch,
    whole,
};

[[nodiscard]] CppChart cpp_chart(const CppNotes& notes, CppDetail detail);

}  // namespace content::monsters
