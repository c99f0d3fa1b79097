#include "game/screens/language_loader.hpp"

#include <utility>

#include "engine/formats/words.hpp"

namespace screens {

LanguageLoader::LanguageLoader(const content::Assets& assets, content::Catalogue& catalogue, Notices& notices,
                               const std::vector<std::string>& system_languages)
    : assets_{assets}, catalogue_{catalogue}, notices_{notices}, system_languages_{system_languages} {
    for (const std::filesystem::path& root : assets_.roots()) {
        for (const std::filesystem::path& file : content::files_under(root / "text")) files_.watch(file);
    }
    load();  // So far it is only the built-in English.
}

void LanguageLoader::choose(const std::string& language) {
    if (std::exchange(chosen_, language) != language) load();
}

bool LanguageLoader::reload_edited_files() {
    for (const std::filesystem::path& root : assets_.roots()) {
        for (const std::filesystem::path& file : content::files_under(root / "text")) files_.notice(file);
    }
    if (!files_.has_settled_change()) return false;
    if (load()) notices_.tell(catalogue_.text("notice.reloaded"));
    return true;
}

bool LanguageLoader::load() {
    formats::Findings findings;
    try {
        catalogue_ = content::Catalogue{assets_, chosen_, formats::Reporter{findings}};
    } catch (const formats::InputError& error) {
        notices_.warn(error.what());
        return false;
    }
    if (formats::lower_case(catalogue_.language()) != formats::lower_case(chosen_))
        notices_.warn_once(catalogue_.text("notice.no_language", {{"language", chosen_}}));
    if (!findings.faults.empty()) notices_.warn(findings.faults.front().what());
    return findings.faults.empty();
}

}  // namespace screens
