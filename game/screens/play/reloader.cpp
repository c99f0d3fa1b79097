#include "game/screens/play/reloader.hpp"

#include "engine/formats/input_error.hpp"
#include "game/content/floors_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/content/waves_file.hpp"

namespace screens {
namespace {

std::vector<std::filesystem::path> rule_files(const content::Assets& assets) {
    std::vector<std::filesystem::path> files = content::tuning_files(assets);
    std::ranges::copy(content::monster_files(assets), std::back_inserter(files));
    for (const std::string_view name : {content::floors_file, content::waves_file})
        files.push_back(assets.find(name));
    return files;
}

}  // namespace

bool Reloader::look(Play& play) {
    if (watched_room_ != play.world().plan().id) watch_files(play);
    // Not by watching their folder, where an editor's every swap file would start the room again.
    for (const std::filesystem::path& file : rule_files(art_.assets)) rules_.notice(file);
    const bool sprites_changed = sprites_.has_settled_change();
    const bool rules_changed = rules_.has_settled_change();
    if (sprites_changed) {
        sprite_fault_ = fault_in([&] {
            view::Art fresh{art_.assets, art_.catalogue};
            fresh.verify();
            fresh.prepare_for(play.world());
            art_ = std::move(fresh);
            play.reload_picture();
        });
    }
    if (rules_changed)
        rules_fault_ = fault_in([&] {
            content::require_music(content::read_floors(art_.assets.find(content::floors_file)), art_.assets);
            play.reload_rules();
        });
    if (!sprites_changed && !rules_changed) return false;

    const std::optional<formats::InputError>& fault = rules_fault_ ? rules_fault_ : sprite_fault_;
    fault ? notices_.set_file_fault(*fault) : notices_.set_file_fault({});
    if (!fault) notices_.tell(art_.catalogue.text("notice.reloaded"));
    watch_files(play);
    return true;
}

void Reloader::watch_files(const Play& play) {
    watched_room_ = play.world().plan().id;
    for (const std::filesystem::path& root : art_.assets.roots()) {
        sprites_.watch(root / "sprites");
        for (const std::filesystem::path& file : content::files_under(root / "sprites")) sprites_.watch(file);
        sprites_.watch(root / view::effects::table_file);
    }
    for (const std::filesystem::path& file : rule_files(art_.assets)) rules_.watch(file);
    // A game reads a later room at its door, but a script has already run through it.
    for (const sim::RoomPlan& room : play.world().rules().rooms) {
        if (play.is_watching()) rules_.watch(content::room_path(art_.assets, room.id));
    }
    for (const std::filesystem::path& file : play.game().view().picture.scenery()->sources()) {
        rules_.watch(file);
        rules_.watch(art_.assets.redirect(file));
    }
}

}  // namespace screens
