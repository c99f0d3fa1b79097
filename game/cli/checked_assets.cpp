#include "game/cli/checked_assets.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/puzzles/puzzle_rules.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/view/picture/actors/cast.hpp"

namespace cli {

void CheckedAssets::check_monster(const std::filesystem::path& file, formats::Reporter reporter) {
    if (!checker_) checker_.emplace(assets_);
    const content::MonsterChecker::Checked kind = checker_->check(file, reporter);
    if (kind.look.sprite.empty() || !check_look(kind.look, kind.species, kind.roster, reporter) ||
        kind.species == nullptr)
        return;
    if (!kind.species->hears.empty() && tuning() != nullptr)
        warn_of_silence(*kind.species, monsters().roster, file, reporter);
}

bool CheckedAssets::check_look(const sim::Look& look, const sim::Species* kind, const sim::Roster* roster,
                               formats::Reporter reporter) {
    for (const std::string& name : {look.sprite, look.sprite + "_ally"}) {
        const std::shared_ptr<const gfx::Sheet> worn = sheet(name);
        if (worn == nullptr) break;
        if (!view::check_named_clips(*worn, look, reporter)) return false;
        if (kind != nullptr) std::ignore = view::Costume{worn, *kind, *roster};
    }
    return true;
}

void CheckedAssets::warn_of_silence(const sim::Species& kind, const sim::Roster& roster,
                                    const std::filesystem::path& file, formats::Reporter reporter) {
    std::vector<std::string_view> sent{sim::noise_signal};
    sent.insert(sent.end(), kind.sends.begin(), kind.sends.end());
    for (const auto& other : roster.all()) sent.insert(sent.end(), other->sends.begin(), other->sends.end());
    std::ranges::sort(sent);
    sent.erase(std::ranges::unique(sent).begin(), sent.end());
    for (const std::string& signal : kind.hears) {
        if (std::ranges::count(sent, signal) == 0)
            reporter.warn({file, "no kind sends this: " + formats::unknown_word("signal", signal, sent)});
    }
}

void CheckedAssets::check_puzzle(std::filesystem::path file, formats::Reporter reporter) {
    namespace puzzles = content::puzzles;
    if (file.filename() == puzzles::common_file) {
        const std::vector<std::filesystem::path> all = puzzles::puzzle_files(assets_);
        if (all.empty()) return;
        file = all.front();
    }
    const puzzles::Puzzle puzzle = puzzles::read_puzzle(file, assets_, reporter);
    const std::shared_ptr<const sim::Rules> usual = content::load_rules(assets_, monsters(), {});
    puzzles::Board board{puzzle};
    formats::Findings found;
    const auto rules = puzzles::RuleMaker{puzzle, assets_, *usual, formats::Reporter{found}}.rules_for(board);
    for (const formats::InputError& fault : found.faults) reporter.fault(fault);
    if (!found.faults.empty()) return;
    for (const auto& kind : rules->roster.all()) {
        if (!kind->look.sprite.empty()) check_look(kind->look, kind.get(), &rules->roster, reporter);
    }
    warn_of_silence(*rules->roster.find(sim::goal_kind), rules->roster, file, reporter);

    const puzzles::RuleMaker maker{puzzle, assets_, *usual};
    const std::vector<puzzles::Edit> edits = board.possible_edits();
    if (edits.empty()) reporter.fault({file, 1, "every part is locked, so there is no edit to make"});
    for (const puzzles::Edit& edit : edits) {
        board.make(edit);
        try {
            std::ignore = maker.rules_for(board);
        } catch (const formats::InputError& error) {
            throw formats::InputError{
                error.file(), error.line(),
                fmt::format("after the edit `{}`: {}", to_text(puzzle, edit), error.cause())};
        }
        board.undo();
    }
}

const sim::Tuning* CheckedAssets::tuning() {
    if (tuning_) return tuning_->get();
    try {
        auto tuning = std::make_unique<sim::Tuning>(monsters().roster);
        tuning->set(content::load_numbers(assets_, monsters()));
        tuning_ = std::move(tuning);
    } catch (const formats::InputError&) {
        tuning_ = nullptr;
    }
    return tuning_->get();
}

std::shared_ptr<const gfx::Sheet> CheckedAssets::sheet(const std::string& name) {
    if (const auto open = sheets_.find(name); open != sheets_.end()) return open->second;
    const std::filesystem::path file = view::sheet_file(assets_, name);
    if (!exists(file)) return nullptr;
    return sheets_[name] =
               std::make_shared<const gfx::Sheet>(file, view::image_loader(assets_), assets_.read_options());
}

const content::MonsterFiles& CheckedAssets::monsters() {
    if (!monsters_) monsters_ = content::load_monsters(assets_);
    return *monsters_;
}

}  // namespace cli
