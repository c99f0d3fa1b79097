#include <tuple>

#include "engine/platform/folders.hpp"
#include "engine/platform/languages.hpp"
#include "game/cli/options.hpp"
#include "game/cli/output_guard.hpp"
#include "game/content/rules_files.hpp"
#include "game/screens/launch.hpp"

namespace cli {

void open_window(const content::Assets& assets, screens::Launch launch) {
    OutputGuard guard{assets};
    if (launch.replay) guard.reads(launch.replay->file);
    if (const auto start = launch.replay ? std::optional{launch.replay->start} : launch.straight_into) {
        std::ignore = content::load_rules(assets, *start);
        guard.reads_room_of(*start, assets);
    }
    launch.system_languages = platform::system_languages();
    launch.user_folder = platform::user_folder("tellblade");
    if (launch.user_folder) guard.reads_profile(*launch.user_folder);
    guard.check(OutputKind::recording, launch.record);
    guard.check(OutputKind::trace, launch.trace);

    screens::run_in_window(assets, launch);
}

}  // namespace cli
