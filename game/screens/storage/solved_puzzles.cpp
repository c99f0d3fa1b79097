#include "game/screens/storage/solved_puzzles.hpp"

#include <fmt/format.h>

#include "game/screens/storage/document.hpp"

namespace screens {

SolvedPuzzles parse_solved_puzzles(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file};
    SolvedPuzzles solved = read_names(document, "solved");
    verify_checksum(document, solved_puzzles_text(solved));
    document.finish();
    return solved;
}

std::string solved_puzzles_text(const SolvedPuzzles& solved) {
    return with_checksum(fmt::format("version = {}\n{}", stored_version, names_line("solved", solved)));
}

}  // namespace screens
