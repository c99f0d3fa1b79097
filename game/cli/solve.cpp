#include <chrono>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/cli/output_guard.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/puzzles/solver.hpp"
#include "game/headless/script_writer.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;
namespace puzzles = content::puzzles;

struct SolveOptions {
    std::vector<std::string> puzzles;
    fs::path record;
    bool json = false;
};

std::vector<fs::path> files_asked_for(const content::Assets& assets, const SolveOptions& options) {
    std::vector<fs::path> files;
    files.reserve(options.puzzles.size());
    for (const std::string& name : options.puzzles) files.push_back(puzzles::find_puzzle(assets, name));
    if (!files.empty()) return files;
    std::vector<puzzles::Heading> all;
    for (const fs::path& file : puzzles::puzzle_files(assets)) all.push_back(puzzles::read_heading(file));
    puzzles::sort_as_played(all);
    for (const puzzles::Heading& heading : all) files.push_back(heading.file);
    return files;
}

/// After the first second, it says once a second how far it has got.
void search(headless::Solver& solver, std::string_view name) {
    using Clock = std::chrono::steady_clock;
    for (Clock::time_point told = Clock::now(); !solver.is_finished();) {
        solver.step();
        if (Clock::now() - told < std::chrono::seconds{1}) continue;
        told = Clock::now();
        fmt::print(stderr, "{}: tried {} of {}\n", name, solver.tried(), solver.size());
    }
}

/// A name needs no escapes in JSON.
std::string json_line(const puzzles::Puzzle& puzzle, const headless::Solver& solver) {
    const auto& answers = solver.answers();
    return fmt::format(R"({{"name":"{}","chapter":{},"allowed":{},"least":{},"tried":{},"solutions":{}}})"
                       "\n",
                       puzzle.name, puzzle.chapter, puzzle.allowed,
                       answers.empty() ? "null" : std::to_string(answers.front().size()), solver.tried(),
                       answers.size());
}

std::string report(const puzzles::Puzzle& puzzle, const headless::Solver& solver) {
    constexpr std::size_t most_shown = 10;
    const auto& answers = solver.answers();
    std::string text = fmt::format("{}: {} of {} results win", puzzle.name, answers.size(), solver.tried());
    if (answers.empty()) return text + ", so it has no answer\n";
    if (std::ssize(answers.front()) < puzzle.allowed)
        text += fmt::format(". It allows {} and needs only {}", puzzle.allowed, answers.front().size());
    text += '\n';
    for (const headless::Solver::Answer& answer :
         std::span{answers}.first(std::min(answers.size(), most_shown))) {
        std::vector<std::string> edits;
        for (const puzzles::Edit& edit : answer) edits.push_back(to_text(puzzle, edit));
        text += edits.empty() ? "  no edit\n" : fmt::format("  {}\n", fmt::join(edits, "; "));
    }
    return text;
}

std::string answer_script(const puzzles::Puzzle& puzzle, const headless::Solver::Answer& answer,
                          const content::Assets& assets, const SolveOptions& options) {
    puzzles::Board board{puzzle};
    for (const puzzles::Edit& edit : answer) board.make(edit);
    sim::RoomStart start = start_of(board);
    if (fs::path{options.puzzles.front()} == puzzle.file) start.room = content::room_id(puzzle.file);
    const fs::path folder = options.record == "-" ? fs::path{} : fs::absolute(options.record).parent_path();
    return fmt::format("{}until room.state won max {}\nexpect room.state won\n",
                       headless::start_text(start, assets, folder), puzzle.ticks + sim::ticks_per_second);
}

ExitCode solve(const content::Assets& assets, const SolveOptions& options) {
    if (!options.record.empty() && options.puzzles.size() != 1)
        throw std::invalid_argument{"--record works on one puzzle, which must be named"};
    OutputGuard{assets}.check(OutputKind::recording, options.record);
    const std::shared_ptr<const sim::Rules> usual = content::load_rules(assets, {});
    ExitCode outcome = ExitCode::success;
    for (const fs::path& file : files_asked_for(assets, options)) {
        const puzzles::Puzzle puzzle = puzzles::read_puzzle(file, assets);
        const puzzles::RuleMaker maker{puzzle, assets, *usual};
        headless::Solver solver{puzzle, maker};
        search(solver, puzzle.name);
        const auto& answers = solver.answers();
        if (answers.empty() || std::ssize(answers.front()) != puzzle.allowed)
            outcome = ExitCode::failed_expectation;
        if (!options.record.empty() && !answers.empty())
            write_whole(options.record, answer_script(puzzle, answers.front(), assets, options));
        if (options.record != "-")
            write_whole("-", options.json ? json_line(puzzle, solver) : report(puzzle, solver));
    }
    return outcome;
}

}  // namespace

Action declare_solve(CLI::App& parser) {
    const auto options = std::make_shared<SolveOptions>();
    parser.add_option("PUZZLE", options->puzzles, "Names or .toml files; with none, every puzzle");
    parser.add_option("--record", options->record, "Write one puzzle's answer as a tick script")
        ->type_name("FILE");
    parser.add_flag("--json", options->json, "Print a line of JSON for each puzzle");
    return [options](const content::Assets& assets) { return solve(assets, *options); };
}

}  // namespace cli
