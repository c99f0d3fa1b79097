#include "game/screens/launcher.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/mods/unpacked.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/script_mods.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;

/// The application reads the file again, and tells of any fault in the player's language.
std::vector<KeptMod> mods_on_in(const std::optional<fs::path>& user_folder) {
    std::vector<KeptMod> on;
    if (!user_folder) return on;
    const fs::path file = *user_folder / mods_file_name;
    std::ignore = fault_in([&] { on = parse_mods_on(formats::read_file(file), file); });
    return on;
}

/// Throws `formats::InputError` for a fault that the player would otherwise meet only later.
void check_playable(const content::Assets& assets) {
    const auto rules = content::load_rules(assets, {.mode = sim::Mode::dungeon});
    std::ignore = content::load_rules(assets, {.mode = sim::Mode::survival});
    std::ignore = content::load_rules(assets, {.mode = sim::Mode::map, .room = "title.tmx"});
    view::Art{assets}.dress(rules->roster);
}

}  // namespace

Launcher::Launcher(content::Assets given, Launch launch)
    : given_{std::move(given)}, launch_{std::move(launch)} {
    for (const content::Mod& mod : given_.mods()) launch_.given_mods.push_back(mod.name());
    // A recording was read with the given assets.
    start(launch_, launch_.replay ? std::vector<KeptMod>{} : mods_on_in(launch_.user_folder));
    launch_.english.reset();  // Its file may be edited before the next start.
}

fs::path Launcher::source_of(const KeptMod& kept) const {
    return launch_.user_folder.value_or("") / kept.path;
}

Launcher::UsedMod Launcher::open(const KeptMod& kept) const {
    if (!kept.is_own_work()) return {kept, content::Mod{source_of(kept)}};
    formats::Files files = content::files_of_mod(source_of(kept));
    return {kept, content::Mod{kept.name(), files}, files};
}

content::Assets Launcher::with_given(const std::vector<UsedMod>& mods) const {
    std::vector<content::Mod> all;
    for (const UsedMod& used : mods) {
        const auto is_same = [&](const content::Mod& given) { return given.is_called(used.mod.name()); };
        if (std::ranges::none_of(given_.mods(), is_same)) all.push_back(used.mod);
    }
    all.insert(all.end(), given_.mods().begin(), given_.mods().end());
    return {given_.roots().front(), std::move(all)};
}

Launch Launcher::to_title() const {
    Launch launch = launch_;
    launch.straight_into.reset();
    launch.replay.reset();
    launch.puzzle.clear();
    return launch;
}

void Launcher::start_with(const content::Assets& assets, const Launch& launch) {
    application_.emplace(assets, launch);
    ++starts_;
    is_loaded_ = false;
    has_a_recordings_mods_ = assets.roots() != with_given(used_).roots();
}

void Launcher::start(const Launch& launch, const std::vector<KeptMod>& on) {
    std::vector<std::pair<KeptMod, formats::InputError>> faults;
    std::vector<KeptMod> gone;
    used_.clear();
    for (const KeptMod& kept : on) {
        if (std::error_code error; !exists(source_of(kept), error)) {
            gone.push_back(kept);
        } else if (const auto fault = fault_in([&] { used_.push_back(open(kept)); })) {
            faults.emplace_back(kept, *fault);
        }
    }
    while (const auto fault = fault_in([&] { start_with(with_given(used_), launch); })) {
        if (used_.empty()) throw formats::InputError{*fault};
        faults.emplace_back(take_culprit(*fault), *fault);
    }
    if (!launch.replay) application_->services().mods.assume(on);
    for (const KeptMod& kept : gone) application_->services().mods.switch_off(kept);
    for (const auto& [kept, fault] : faults) switch_off(kept, fault);
}

KeptMod Launcher::take_culprit(const formats::InputError& error) {
    auto culprit = std::ranges::find_if(used_, [&](const UsedMod& used) {
        const fs::path file{error.file()};
        return *file.begin() == used.mod.source().filename() || !used.mod.path_inside(file).empty();
    });
    if (culprit == used_.end()) --culprit;
    KeptMod kept = culprit->kept;
    used_.erase(culprit);
    return kept;
}

void Launcher::switch_off(const KeptMod& mod, const formats::InputError& error) {
    const Services& services = application_->services();
    services.mods.switch_off(mod);
    services.notices.warn(services.art.catalogue.text(
        "mods.switched_off", {{"name", mod.name()}, {"fault", services.notices.explain(error)}}));
}

void Launcher::restart() {
    const bool shows_mods = application_->screen() == Screen::mods;
    const int line = application_->menus().cursor();
    const std::vector<KeptMod> on = application_->services().mods.switched_on();
    start(to_title(), on);
    if (shows_mods) application_->show_mods(line);
}

void Launcher::load_the_rest() {
    if (is_loaded_) return;
    const auto fault = fault_in([this] { is_loaded_ = application_->load_the_rest(); });
    if (!fault) return;
    if (has_a_recordings_mods_) {
        restart();
        return application_->refuse_replay(*fault);
    }
    if (used_.empty()) throw formats::InputError{*fault};
    const KeptMod culprit = take_culprit(*fault);
    application_->services().mods.switch_off(culprit);
    restart();
    switch_off(culprit, *fault);
}

bool Launcher::has_changed_work() const {
    return std::ranges::any_of(used_, [this](const UsedMod& used) {
        bool is_same = !used.kept.is_own_work();
        if (!is_same)
            std::ignore =
                fault_in([&] { is_same = content::files_of_mod(source_of(used.kept)) == used.own_work; });
        return !is_same;
    });
}

void Launcher::follow_mods() {
    const Screen screen = application_->screen();
    const bool was_in_the_workshop = std::exchange(was_in_the_workshop_, application_->workshop().is_open());
    if (screen != Screen::title && screen != Screen::mods) return;
    if (has_a_recordings_mods_ || (was_in_the_workshop && has_changed_work()) ||
        !std::ranges::equal(application_->services().mods.switched_on(), used_, {}, {}, &UsedMod::kept))
        restart();
}

void Launcher::drop(const fs::path& file) {
    if (application_->workshop().holds_unsaved_edits())
        return application_->services().notices.tell(
            application_->art().catalogue.text("workshop.keep_first"));
    std::error_code error;
    const bool is_a_mod =
        is_directory(file, error) || formats::lower_case(file.extension().string()) == ".zip";
    is_a_mod ? add_mod(file) : watch(file);
}

content::Assets Launcher::assets_for(const fs::path& recording) const {
    // Of the mods that are on, those stay that only change how it looks and sounds.
    std::vector<UsedMod> mods = used_;
    std::erase_if(mods, [this](const UsedMod& used) {
        return !content::needed_mods({given_.roots().front(), std::vector{used.mod}}).empty();
    });
    for (;;) {
        try {
            return headless::assets_for_script(recording, with_given(mods));
        } catch (const content::MissingMod& missing) {
            const std::optional<KeptMod> kept = application_->mods().find(missing.name());
            if (!kept || std::ranges::count(mods, *kept, &UsedMod::kept) > 0) throw;
            mods.push_back(open(*kept));
        }
    }
}

void Launcher::watch(const fs::path& recording) {
    Launch launch{.user_folder = launch_.user_folder,
                  .system_languages = launch_.system_languages,
                  .given_mods = launch_.given_mods};
    std::optional<content::Assets> assets;
    try {
        assets = assets_for(recording);
        launch.replay = headless::read_script(recording, content::load_monsters(*assets).roster);
        std::ignore = content::load_rules(*assets, launch.replay->start);
    } catch (const content::MissingMod& missing) {
        return application_->services().notices.warn(
            application_->art().catalogue.text("notice.recording_needs_mod", {{"name", missing.name()}}));
    } catch (const formats::InputError& error) {
        return application_->refuse_replay(error);
    }
    const std::vector<KeptMod> on = application_->mods().switched_on();
    if (const auto fault = fault_in([&] { start_with(*assets, launch); })) {
        // Such as a broken picture in a mod that the recording carries. That must not end the program.
        start(to_title(), on);
        return application_->refuse_replay(*fault);
    }
    application_->services().mods.assume(on);
}

void Launcher::add_mod(const fs::path& source) {
    formats::Files files;
    std::optional<KeptMod> kept;
    const auto fault = fault_in([&] {
        files = content::files_of_mod(source);
        // One that is just as the Workshop made it is played like its link.
        if (are_untouched(files) && application_->screen() != Screen::mods) return;
        const content::Mod mod{source.filename().string(), files};
        check_playable(with_given(used_).with(mod));
        kept = application_->services().mods.keep(content::mod_name_of(source), files);
    });
    if (fault)
        return application_->services().notices.warn(
            application_->services().notices.about("mods.refused", *fault));
    if (!kept) {
        if (application_->screen() != Screen::title && !application_->workshop().is_open()) restart();
        return application_->play_guest(files);
    }
    application_->services().mods.switch_on(*kept);
    restart();
    const std::vector<KeptMod> all = application_->mods().all();
    application_->show_mods(static_cast<int>(std::ranges::find(all, *kept) - all.begin()));
}

}  // namespace screens
