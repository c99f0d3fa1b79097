#include "engine/platform/languages.hpp"

#include <memory>

#include <SDL.h>
#include <fmt/format.h>

namespace platform {

std::vector<std::string> system_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    std::vector<std::string> languages;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        if (locale->country != nullptr)
            languages.push_back(fmt::format("{}-{}", locale->language, locale->country));
        languages.emplace_back(locale->language);
    }
    return languages;
}

}  // namespace platform
