#include "game/screens/puzzles/listings.hpp"

#include <algorithm>

#include "game/content/monsters/cpp_writer.hpp"
#include "game/content/monsters/monster_writer.hpp"

namespace screens {

std::vector<CodePage::Listing> listings_of(const Attempt& attempt) {
    std::vector<CodePage::Listing> listings;
    const content::puzzles::Board& board = attempt.board();
    const content::puzzles::Board first_board{attempt.puzzle()};
    const std::shared_ptr<const sim::Rules> first_rules = attempt.first_rules();
    for (const bool wants_edited : {true, false}) {
        for (int chart = 0; chart < std::ssize(board.charts()); ++chart) {
            const auto is_in_it = [&](const content::puzzles::Edit& edit) {
                return edit.one.chart == chart ||
                       (edit.kind != content::puzzles::EditKind::arrow && edit.other.chart == chart);
            };
            if (std::ranges::any_of(board.edits(), is_in_it) != wants_edited) continue;
            const std::string& name = board.charts()[chart].name;
            listings.push_back({name + ".toml", content::monsters::file_text(text_of(board, chart)),
                                content::monsters::file_text(text_of(first_board, chart))});
            listings.push_back({name + ".cpp",
                                content::monsters::cpp_text(*attempt.world().rules().roster.find(name)),
                                content::monsters::cpp_text(*first_rules->roster.find(name))});
        }
    }
    return listings;
}

}  // namespace screens
