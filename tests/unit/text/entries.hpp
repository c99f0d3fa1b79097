#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"
#include "game/content/catalogue.hpp"
#include "tests/unit/game_files.hpp"

namespace test {

inline std::vector<std::string> own_languages() { return content::Catalogue{game_assets()}.languages(); }

/// A language's file as it stands, with every plural form.
inline content::Texts entries_of(const std::string& language) {
    const std::filesystem::path file = game_assets().find("text/" + language + ".json");
    content::Texts entries;
    for (const formats::Node& entry : formats::parse_json(formats::read_file(file), file).children)
        entries[entry.name] = entry.scalar;
    return entries;
}

inline std::string without_plural(const std::string& key) {
    return key.ends_with("_one") || key.ends_with("_other") ? key.substr(0, key.rfind('_')) : key;
}

}  // namespace test
