#include "game/screens/mods/mods_page.hpp"

#include <algorithm>

#include "engine/platform/host.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace screens {
namespace {

constexpr int widest_name = 230;

}  // namespace

void ModsPage::open() {
    lines_.clear();
    for (const KeptMod& mod : services_.mods.all()) lines_.push_back({mod, services_.mods.is_a_zip(mod)});
    asks_to_remove_.reset();
}

void ModsPage::follow_cursor(int line) {
    if (line >= std::ssize(lines_) || lines_[line].mod != asks_to_remove_) asks_to_remove_.reset();
}

Menu ModsPage::menu() {
    Menu items;
    for (const Line& line : lines_) items.push_back(item_for(line));
    for (const std::string& name : services_.launch.given_mods) {
        items.push_back({.label = view::fitted(services_.art.large_font, name, widest_name),
                         .help = catalogue_.text("mods.given.help"),
                         .value = catalogue_.text("value.on")});
    }
    const auto tell_where = [this] {
        const auto& folder = services_.launch.user_folder;
        if (folder && platform::host::traits().can_quit)
            services_.notices.tell(catalogue_.text("mods.folder", {{"folder", (*folder / "mods").string()}}));
        open();
    };
    items.push_back({catalogue_.text("mods.add"), tell_where, catalogue_.text("mods.add.help")});
    items.push_back({catalogue_.text("options.back"), services_.navigation.go_back});
    return items;
}

MenuItem ModsPage::item_for(const Line& line) {
    const KeptMod& mod = line.mod;
    const std::vector<KeptMod>& on = services_.mods.switched_on();
    const auto place = std::ranges::find(on, mod);
    const bool is_on = place != on.end();
    const std::string file = std::filesystem::path{mod.path}.filename().string();
    const char* help = asks_to_remove_ == mod ? "mods.remove.help"
                       : mod.is_own_work()    ? "mods.own.help"
                       : line.is_a_zip        ? "mods.zip.help"
                                              : "mods.folder.help";
    MenuItem item{.label = view::fitted(services_.art.large_font, file, widest_name),
                  .help = catalogue_.text(help),
                  .value = catalogue_.text(!is_on           ? "value.off"
                                           : on.size() == 1 ? "value.on"
                                                            : "mods.on_as",
                                           {{"place", place - on.begin() + 1}})};
    item.adjust = [this, mod, is_on](int /*step*/) {
        is_on ? services_.mods.switch_off(mod) : services_.mods.switch_on(mod);
        return true;
    };
    if (line.is_a_zip) item.erase = [this, mod] { remove(mod); };
    return item;
}

void ModsPage::remove(const KeptMod& mod) {
    if (std::exchange(asks_to_remove_, mod) != mod) return;
    services_.notices.attempt([&] { services_.mods.remove(mod); });
    open();
}

}  // namespace screens
