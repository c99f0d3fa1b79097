#include "game/screens/language_loader.hpp"

#include <algorithm>
#include <utility>

#include "game/content/text/language_files.hpp"
#include "game/screens/storage/options.hpp"

namespace screens {
namespace {

bool lacks_its_font(const view::Art& art) {
    const bool is_legible = std::ranges::all_of(
        art.catalogue.translated(), [&](const auto& entry) { return art.font.can_draw(entry.second); });
    return !is_legible && !art.unicode_font->fault().empty();
}

}  // namespace

LanguageLoader::LanguageLoader(view::Art& art, Notices& notices,
                               const std::vector<std::string>& system_languages)
    : art_{art}, notices_{notices}, system_languages_{system_languages} {
    for (const std::filesystem::path& root : art_.assets.roots()) {
        for (const std::filesystem::path& file : content::files_under(root / "text")) files_.watch(file);
    }
    if (!art_.assets.mods().empty()) load();  // So far it is only the built-in English.
}

void LanguageLoader::choose(const std::string& language) {
    option_ = language;
    const std::string wanted = wanted_language(art_.catalogue.languages());
    if (std::exchange(chosen_, wanted) != wanted) load();
    if (!std::exchange(has_chosen_, true)) tell_of_unused_files();  // Now that the player can read it.
}

std::string LanguageLoader::wanted_language(const std::vector<std::string>& known) const {
    if (option_ != system_language) return option_;
    for (const std::string& language : system_languages_) {
        if (const std::optional<std::string> found = content::nearest_language(language, known))
            return *found;
    }
    return std::string{content::english};
}

void LanguageLoader::tell_of_unused_files() {
    const content::LanguageFiles files{art_.assets};
    for (const formats::InputError& unused : files.unused())
        notices_.warn_once(art_.catalogue.text("notice.unused_text", {{"file", unused.file()}}));
}

bool LanguageLoader::reload_edited_files() {
    for (const std::filesystem::path& root : art_.assets.roots()) {
        for (const std::filesystem::path& file : content::files_under(root / "text")) files_.notice(file);
    }
    if (!files_.has_settled_change()) return false;
    chosen_ = wanted_language(content::LanguageFiles{art_.assets}.names());  // There may be a new file.
    if (load()) notices_.tell(art_.catalogue.text("notice.reloaded"));
    tell_of_unused_files();
    return true;
}

void LanguageLoader::fall_back_on_built_in_text() {
    if (art_.catalogue.language() != content::english) return;  // That is the last good text.
    try {
        content::Catalogue built_in{content::Assets{art_.assets.roots().front()}, chosen_};
        if (built_in.language() == content::english) return;
        std::swap(art_.catalogue, built_in);
        if (lacks_its_font(art_)) std::swap(art_.catalogue, built_in);
    } catch (const formats::InputError&) {
        return;  // The built-in file is the broken one.
    }
}

bool LanguageLoader::load() {
    formats::Findings findings;
    try {
        art_.catalogue = content::Catalogue{art_.assets, chosen_, formats::Reporter{findings}};
        if (lacks_its_font(art_)) {
            art_.catalogue = content::Catalogue{art_.assets};
            notices_.warn(art_.catalogue.text(
                "notice.no_font", {{"language", chosen_}, {"fault", art_.unicode_font->fault()}}));
            return false;
        }
    } catch (const formats::InputError& error) {
        fall_back_on_built_in_text();
        notices_.warn(error);
        return false;
    }
    if (!content::nearest_language(chosen_, art_.catalogue.languages()))
        notices_.warn_once(art_.catalogue.text("notice.no_language", {{"language", chosen_}}));
    if (!findings.faults.empty()) notices_.warn(findings.faults.front());
    // One unknown key is for `check` to tell of. With nothing else, the whole file is of no use.
    if (art_.catalogue.language() != content::english && art_.catalogue.translated().empty() &&
        !findings.warnings.empty()) {
        const auto& [about, seen] = *findings.warnings.begin();
        notices_.warn(formats::InputError{about.first, seen.first_line, about.second});
        return false;
    }
    return findings.faults.empty();
}

}  // namespace screens
