#include "game/screens/play/resume.hpp"

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/sim/dungeon/rules_met.hpp"

namespace screens {
namespace {

/// Whether the keys still lead to the saved checkpoint. Under other rules they often do, as long as the room
/// has not yet met the difference.
bool play_again(const std::string& played, RunningGame& game) {
    try {
        const headless::Script script =
            headless::parse_script(fmt::format("tellblade {}\n{}", headless::script_version, played),
                                   run_file_name(1), game.world().rules().roster);
        for (const headless::Statement& statement : script.statements) {
            if (const auto* command = std::get_if<headless::Command>(&statement.meaning)) game.add(*command);
            const auto* wait = std::get_if<headless::Wait>(&statement.meaning);
            for (int left = wait != nullptr ? wait->ticks : 0; left > 0; --left) {
                game.step();
                game.view().picture.follow(game.world());
            }
            const auto* checkpoint = std::get_if<headless::Checkpoint>(&statement.meaning);
            if (checkpoint != nullptr && checkpoint->hash != game.world().hash()) return false;
        }
        return true;
    } catch (const formats::InputError&) {
        return false;
    } catch (const headless::BadCommand&) {
        return false;
    }
}

}  // namespace

bool are_built_in(const sim::Rules& rules, const sim::RoomStart& start, const content::Assets& assets) {
    if (assets.mods().empty()) return true;
    try {
        const auto built_in = content::load_rules(content::Assets{assets.roots().front()}, start);
        return sim::fingerprint_of_rules_met(*built_in, start) == sim::fingerprint_of_rules_met(rules, start);
    } catch (const formats::InputError&) {
        return false;  // Such as a room that only the overlay has.
    }
}

std::string missing_for(const sim::RoomStart& start, const content::Assets& assets) {
    try {
        const sim::Roster roster = content::load_monsters(assets).roster;
        for (const std::string_view move : start.blade.usable_moves()) {
            if (sim::find_move(roster, move)) continue;
            const std::string_view kind = move.substr(0, move.find('/'));
            return std::string{roster.find(kind) == nullptr ? kind : move};
        }
    } catch (const formats::InputError&) {
        return {};  // A monster's file is there, and broken.
    }
    std::error_code unseen;
    return exists(content::room_path(assets, start.room), unseen) ? "" : start.room;
}

bool tell_of_mods_that_are_off(const SavedRun& saved, const Services& services) {
    const std::string names = names_of(content::missing_mods(services.art.assets, saved.mods));
    if (names.empty()) return false;
    services.notices.warn(services.art.catalogue.text("notice.mod_is_off", {{"name", names}}));
    return true;
}

ResumedRun resume(SavedRun saved, const std::shared_ptr<const sim::Rules>& rules, const Services& services) {
    // Or the new recording would name them, and could not be read.
    for (auto* moves : {&saved.start.blade.ever_cut, &saved.start.blade.ever_traded})
        std::erase_if(*moves, [&](const std::string& move) { return !sim::find_move(rules->roster, move); });
    const auto at_the_door = [&] { return std::make_unique<RunningGame>(services, saved.start, rules); };

    ResumedRun resumed{at_the_door()};
    RunChanges& changes = resumed.changes;
    changes.restarts_room = !play_again(saved.played, *resumed.game);
    if (changes.restarts_room) resumed.game = at_the_door();
    if (saved.eligibility.sets_records) {
        // It had the built-in rules. If it has them again, any difference is only that of a new release.
        changes.ends_records = changes.has_other_rules =
            !are_built_in(*rules, saved.start, services.art.assets);
    } else {
        changes.has_other_rules = saved.rules
                                      ? saved.rules != sim::fingerprint_of_rules_met(*rules, saved.start)
                                      : changes.restarts_room;
    }
    return resumed;
}

}  // namespace screens
