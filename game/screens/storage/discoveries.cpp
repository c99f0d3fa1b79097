#include "game/screens/storage/discoveries.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/screens/storage/document.hpp"

namespace screens {
namespace {

/// The lesson of version 1 is now the old one.
constexpr int discoveries_version = 2;

std::string discoveries_text(const Discoveries& discoveries, int version) {
    return with_checksum(fmt::format("version = {}\nhas_had_lesson = {}\n{}first_move = {}\n{}{}", version,
                                     discoveries.has_had_lesson,
                                     discoveries.has_had_old_lesson ? "has_had_old_lesson = true\n" : "",
                                     content::toml_string(discoveries.first_move),
                                     names_line("met", discoveries.met), names_line("cut", discoveries.cut)));
}

}  // namespace

void Discoveries::add(const Discoveries& other) {
    met.insert(other.met.begin(), other.met.end());
    cut.insert(other.cut.begin(), other.cut.end());
    has_had_lesson = has_had_lesson || other.has_had_lesson;
    has_had_old_lesson = has_had_old_lesson || other.has_had_old_lesson;
}

Discoveries parse_discoveries(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file, discoveries_version};
    Discoveries discoveries{read_names(document, "met"), read_names(document, "cut")};
    document.read("first_move", discoveries.first_move);
    document.read("has_had_lesson", discoveries.has_had_lesson);
    document.read("has_had_old_lesson", discoveries.has_had_old_lesson);
    verify_checksum(document, discoveries_text(discoveries, document.version()));
    document.finish();
    if (document.version() == 1)
        discoveries.has_had_old_lesson = std::exchange(discoveries.has_had_lesson, false);
    return discoveries;
}

std::string to_text(const Discoveries& discoveries) {
    return discoveries_text(discoveries, discoveries_version);
}

}  // namespace screens
