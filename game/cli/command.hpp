#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/content/assets.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace cli {

enum class ExitCode : int { success = 0, failed_expectation = 1, bad_input = 2 };

/// What a command does once its arguments are parsed. It may throw `formats::InputError`.
using Action = std::function<ExitCode(const content::Assets&)>;

// Each command declares its options on the parser that it is given, and lives in a file of its own.

[[nodiscard]] Action declare_play(CLI::App& parser);
[[nodiscard]] Action declare_run(CLI::App& parser);
[[nodiscard]] Action declare_replay(CLI::App& parser);
[[nodiscard]] Action declare_machines(CLI::App& parser);
[[nodiscard]] Action declare_bot(CLI::App& parser);
[[nodiscard]] Action declare_balance(CLI::App& parser);
[[nodiscard]] Action declare_solve(CLI::App& parser);
[[nodiscard]] Action declare_check(CLI::App& parser);
[[nodiscard]] Action declare_words(CLI::App& parser);
[[nodiscard]] Action declare_tuning(CLI::App& parser);
[[nodiscard]] Action declare_map(CLI::App& parser);

/// The whole program. The arguments do not include its name.
[[nodiscard]] ExitCode dispatch(std::vector<std::string> arguments);

}  // namespace cli
