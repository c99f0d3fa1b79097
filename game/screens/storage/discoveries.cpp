#include "game/screens/storage/discoveries.hpp"

#include <vector>

#include <fmt/format.h>

#include "game/screens/storage/document.hpp"

namespace screens {
namespace {

Discoveries::Names read_names(Document& document, std::string_view key) {
    std::vector<std::string> names;
    document.read(key, names);
    return {names.begin(), names.end()};
}

/// Nothing for no names, since a document has no empty lists.
std::string names_line(std::string_view key, const Discoveries::Names& names) {
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : ", ") + content::toml_string(name);
    return names.empty() ? "" : fmt::format("{} = [{}]\n", key, list);
}

}  // namespace

void Discoveries::add(const Discoveries& other) {
    met.insert(other.met.begin(), other.met.end());
    cut.insert(other.cut.begin(), other.cut.end());
    has_had_lesson = has_had_lesson || other.has_had_lesson;
}

Discoveries parse_discoveries(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file};
    Discoveries discoveries{read_names(document, "met"), read_names(document, "cut")};
    document.read("first_move", discoveries.first_move);
    document.read("has_had_lesson", discoveries.has_had_lesson);
    verify_checksum(document, to_text(discoveries));
    document.finish();
    return discoveries;
}

std::string to_text(const Discoveries& discoveries) {
    return with_checksum(fmt::format("version = {}\nhas_had_lesson = {}\nfirst_move = {}\n{}{}",
                                     stored_version, discoveries.has_had_lesson,
                                     content::toml_string(discoveries.first_move),
                                     names_line("met", discoveries.met), names_line("cut", discoveries.cut)));
}

}  // namespace screens
