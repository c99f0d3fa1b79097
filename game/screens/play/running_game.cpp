#include "game/screens/play/running_game.hpp"

#include "game/content/rules_files.hpp"

namespace screens {

RunningGame::RunningGame(const view::Art& art, const view::Preferences& preferences,
                         const sim::RoomStart& start)
    : RunningGame{art, preferences, start, content::load_rules(art.assets, start)} {}

RunningGame::RunningGame(const view::Art& art, const view::Preferences& preferences,
                         const sim::RoomStart& start, std::shared_ptr<const sim::Rules> rules)
    : art_{art},
      preferences_{preferences},
      timeline_{std::move(rules), start},
      view_{make_view(timeline_.rooms().front())} {
    view_->picture.show(world());
}

bool RunningGame::step() {
    if (is_scanning() && now() == timeline_.length()) scan_one_tick();
    if (scan_ && at_end()) return false;
    const bool is_new = is_live();
    view_->step();
    if (is_new) timeline_.add_tick(session());
    return true;
}

void RunningGame::truncate() {
    // The script's commands for this tick, such as its spawns, must still happen.
    if (is_scanning() && now() == timeline_.length()) scan_one_tick();
    scan_.reset();
    timeline_.truncate(now());
}

sim::RoomStart RunningGame::start_of_next_room() const {
    headless::Playhead ahead{timeline_, timeline_.room_at(now())};
    while (ahead.now() <= now()) ahead.step();
    return ahead.session().world().start();
}

std::unique_ptr<SessionView> RunningGame::make_view(const headless::Timeline::Room& room) const {
    return std::make_unique<SessionView>(timeline_, room, art_, preferences_);
}

}  // namespace screens
