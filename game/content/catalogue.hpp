#pragma once

#include <concepts>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/assets.hpp"
#include "game/content/text/language_tag.hpp"

namespace content {

inline constexpr std::string_view english = "en";

/// The value of one `{name}` in a text.
struct TextArgument {
    TextArgument(std::string_view its_name, std::string_view its_value) : name{its_name}, value{its_value} {}
    TextArgument(std::string_view its_name, std::integral auto number)
        : name{its_name}, value{std::to_string(number)} {}

    std::string name;
    std::string value;
};

using TextArguments = std::vector<TextArgument>;
using Texts = std::map<std::string, std::string, std::less<>>;

/// All text that a player sees, in one language, from `text/LANGUAGE.json`. assets/README.md gives the
/// format.
class Catalogue {
public:
    /// Takes the nearest language that has a file, or else English. An overlay's file is merged key by key.
    /// Throws `formats::InputError` if a file is not JSON. An entry with a fault is reported and left out.
    explicit Catalogue(const Assets& assets, std::string_view language = english,
                       formats::Reporter reporter = {});

    /// In English if the language lacks it. A key that English lacks too is shown as it is.
    [[nodiscard]] std::string text(std::string_view key, const TextArguments& arguments = {}) const;

    /// The text of `GROUP.OWN_NAME`. Without one, as for a modder's room, it is the own name.
    [[nodiscard]] std::string name(std::string_view group, std::string_view own_name) const;

    [[nodiscard]] bool has(std::string_view key) const {
        return translated_.contains(key) || english_.contains(key);
    }

    [[nodiscard]] const std::string& language() const { return language_; }

    /// The entries of the language's own files. None for English.
    [[nodiscard]] const Texts& translated() const { return translated_; }

    /// What the language calls itself.
    [[nodiscard]] std::string language_name() const;

    /// All that have a file, sorted.
    [[nodiscard]] const std::vector<std::string>& languages() const { return languages_; }

    /// What a player calls his own kinds, by their names, while they are open in the Workshop.
    Texts monster_titles;

private:
    std::vector<std::string> languages_;
    std::string language_;
    LanguageTag tag_{english};
    Texts english_;
    Texts translated_;
};

/// Reports each wrong placeholder as a fault, and each entry that is never shown as a warning.
void check_text_file(const Assets& assets, const std::filesystem::path& file, formats::Reporter reporter);

/// Warns of each file under `text` that is never read, or that no system would choose.
void check_text_folder(const Assets& assets, formats::Reporter reporter);

}  // namespace content
