#include <map>
#include <memory>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/cli/command.hpp"
#include "game/cli/output_guard.hpp"
#include "game/content/monster_files.hpp"
#include "game/content/rules_files.hpp"
#include "game/headless/output_file.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_mods.hpp"
#include "game/headless/trace.hpp"
#include "game/view/picture/game_view.hpp"

namespace cli {
namespace {

using Shots = std::multimap<std::uint64_t, std::string>;

Shots parse_shots(const std::vector<std::string>& arguments) {
    Shots shots;
    for (const std::string& argument : arguments) {
        const std::size_t equals = argument.find('=');
        const auto tick = formats::parse_unsigned(argument.substr(0, equals));
        if (tick.value_or(0) == 0 || equals == std::string::npos || equals + 1 == argument.size()) {
            throw std::invalid_argument{
                fmt::format("--shot takes TICK=FILE.png, with ticks counted from 1, not {}",
                            formats::in_quotes(argument))};
        }
        shots.emplace(*tick, argument.substr(equals + 1));
    }
    return shots;
}

/// A script, and what it runs on.
struct ReadScript {
    content::Assets assets;
    std::shared_ptr<const content::MonsterFiles> monsters;
    headless::Script script;
};

std::vector<ReadScript> read_scripts(const content::Assets& given, const std::vector<std::string>& files) {
    std::vector<ReadScript> scripts;
    for (const std::string& file : files) {
        content::Assets assets = headless::assets_for_script(file, given);
        auto monsters = !scripts.empty() && scripts.back().assets.roots() == assets.roots()
                            ? scripts.back().monsters
                            : std::make_shared<const content::MonsterFiles>(content::load_monsters(assets));
        headless::Script script = headless::read_script(file, monsters->roster);
        scripts.push_back({std::move(assets), std::move(monsters), std::move(script)});
    }
    return scripts;
}

void guard_outputs(const content::Assets& assets, const std::vector<ReadScript>& scripts,
                   const std::filesystem::path& trace, const Shots& shots) {
    if (trace.empty() && shots.empty()) return;
    OutputGuard guard{assets};
    for (const ReadScript& read : scripts) {
        guard.reads(read.script.file);
        guard.reads_room_of(read.script.start, read.assets);
    }
    guard.check(OutputKind::trace, trace);
    for (const auto& [tick, file] : shots) guard.check(OutputKind::picture, file);
}

/// Follows a session as the window would, and saves the frames that were asked for.
class Photographer {
public:
    Photographer(const content::Assets& assets, const Shots& shots, float shake)
        : shots_{shots}, art_{assets}, preferences_{.shake = shake} {}

    void follow(const headless::Session& session) {
        view_.follow(session.world());
        const auto [first, last] = shots_.equal_range(session.ticks());
        for (auto shot = first; shot != last; ++shot) {
            gfx::Image canvas{view::canvas_width, view::canvas_height};
            view_.draw(canvas, session.world(), 1);
            save_picture(gfx::opaque(std::move(canvas)), shot->second);
        }
    }

private:
    const Shots& shots_;
    view::Art art_;
    view::Preferences preferences_;
    view::GameView view_{art_, preferences_};
};

void run_script(const content::Assets& assets, const content::MonsterFiles& monsters,
                const headless::Script& script, const Shots& shots, float shake,
                headless::OutputFile* trace) {
    headless::Session session{content::load_rules(assets, monsters, script.start), script.start};
    std::optional<Photographer> photographer;
    if (!shots.empty()) photographer.emplace(assets, shots, shake);

    const auto after_tick = [&] {
        if (trace != nullptr) trace->write(headless::trace_line(session));
        if (photographer) photographer->follow(session);
    };
    headless::Runner{script, session, after_tick}.run();

    if (!shots.empty() && std::cmp_greater(shots.rbegin()->first, session.ticks())) {
        throw formats::InputError{
            script.file,
            fmt::format("--shot must name a tick from 1 to {}, where the script ends", session.ticks())};
    }
}

}  // namespace

Action declare_run(CLI::App& parser) {
    struct Options {
        std::vector<std::string> scripts;
        std::string trace;
        std::vector<std::string> shots;
        bool steady = false;
    };
    const auto options = std::make_shared<Options>();
    parser.add_option("SCRIPT", options->scripts, "Tick scripts, run one after another")->required();
    parser.add_option("--trace", options->trace, "Write a line of JSON for each tick; - is standard output")
        ->type_name("FILE");
    parser.add_option("--shot", options->shots, "Save the frame that a player would see; may be repeated")
        ->type_name("TICK=FILE.png")
        ->allow_extra_args(false);
    parser.add_flag("--steady", options->steady, "Take the shots with screen shake off");

    return [options](const content::Assets& assets) {
        const Shots shots = parse_shots(options->shots);
        if (!shots.empty() && options->scripts.size() > 1)
            throw std::invalid_argument{"--shot works on one script at a time"};
        // All are read before the trace is opened, so a slip in the arguments overwrites nothing.
        const std::vector<ReadScript> scripts = read_scripts(assets, options->scripts);
        guard_outputs(assets, scripts, options->trace, shots);
        std::optional<headless::OutputFile> trace;
        if (!options->trace.empty()) trace.emplace(options->trace);

        ExitCode outcome = ExitCode::success;
        for (const auto& [its_assets, monsters, script] : scripts) {
            try {
                run_script(its_assets, *monsters, script, shots, options->steady ? 0 : 1,
                           trace ? &*trace : nullptr);
                if (options->trace != "-") fmt::print("{}: ok\n", script.file.string());
            } catch (const headless::FailedExpectation& failure) {
                fmt::print(stderr, "{}\n", failure.what());
                outcome = ExitCode::failed_expectation;
            }
        }
        if (trace) trace->flush();
        return outcome;
    };
}

}  // namespace cli
