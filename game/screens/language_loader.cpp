#include "game/screens/language_loader.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/words.hpp"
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
    load();  // So far it is only the built-in English.
}

void LanguageLoader::choose(const std::string& language) {
    const std::string wanted = language == system_language ? best_system_language() : language;
    if (std::exchange(chosen_, wanted) != wanted) load();
}

std::string LanguageLoader::best_system_language() const {
    const std::vector<std::string>& known = art_.catalogue.languages();
    for (const std::string& language : system_languages_) {
        const auto found = std::ranges::find(known, formats::lower_case(language), formats::lower_case);
        if (found != known.end()) return *found;
    }
    return std::string{content::english};
}

bool LanguageLoader::reload_edited_files() {
    for (const std::filesystem::path& root : art_.assets.roots()) {
        for (const std::filesystem::path& file : content::files_under(root / "text")) files_.notice(file);
    }
    if (!files_.has_settled_change()) return false;
    if (load()) notices_.tell(art_.catalogue.text("notice.reloaded"));
    return true;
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
        notices_.warn(error.what());
        return false;
    }
    if (formats::lower_case(art_.catalogue.language()) != formats::lower_case(chosen_))
        notices_.warn_once(art_.catalogue.text("notice.no_language", {{"language", chosen_}}));
    if (!findings.faults.empty()) notices_.warn(findings.faults.front().what());
    return findings.faults.empty();
}

}  // namespace screens
