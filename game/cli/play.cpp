#include "game/cli/command.hpp"
namespace cli {
Action declare_play(CLI::App&) {
    return [](const content::Assets&) { return ExitCode::success; };
}
}  // namespace cli
