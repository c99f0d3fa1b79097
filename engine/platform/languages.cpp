#include "engine/platform/languages.hpp"

#include <sstream>

#include <fmt/format.h>

#include "engine/platform/sdl.hpp"

namespace platform {
namespace {

std::string variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// In gettext's order. SDL reads only two of these, the wrong way round, and drops a script such as `@latin`.
std::vector<std::string> languages_in_environment() {
    std::vector<std::string> languages;
    std::istringstream listed{variable("LANGUAGE")};
    for (std::string language; std::getline(listed, language, ':');) languages.push_back(language);
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) languages.push_back(variable(name));
    std::erase(languages, "");
    for (std::string& language : languages) {
        if (const std::size_t encoding = language.find('.'); encoding != std::string::npos)
            language.erase(encoding, language.find('@', encoding) - encoding);
    }
    return languages;
}

}  // namespace

std::vector<std::string> system_languages() {
    std::vector<std::string> languages = languages_in_environment();
    const Owned<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        languages.push_back(locale->country != nullptr
                                ? fmt::format("{}-{}", locale->language, locale->country)
                                : locale->language);
    }
    return languages;
}

}  // namespace platform
