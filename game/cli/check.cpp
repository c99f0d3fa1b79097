#include <memory>
#include <set>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/cli/command.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/headless/runner.hpp"
#include "game/screens/storage/settings.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/monster.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/view/picture/stage.hpp"
#include "game/view/sound/soundscape.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

void check_map(const view::Art& art, const fs::path& file) {
    const view::Stage stage{art, file.filename() == content::ground_map ? content::read_backdrop(file)
                                                                        : content::read_room(file)};
}

void check_tileset(const view::Art& art, const fs::path& file) {
    const formats::Tileset tileset = formats::read_tileset(file);
    if (tileset.image) art.load_image(tileset.image->file);
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile.image) art.load_image(tile.image->file);
    }
}

/// One that is named for a creature must have all of that creature's clips.
void check_sheet(const view::Art& art, const fs::path& file) {
    gfx::Sheet sheet{file, art.load_image};
    sheet.image();
    const std::string name = file.stem().string();
    if (name == "hero") {
        const view::Costume costume{std::move(sheet), sim::hero_listing(), nullptr};
    } else if (const sim::Species* species = sim::find_species(name.substr(0, name.rfind("_ally")))) {
        const view::Costume costume{std::move(sheet), *species->chart, &fsm::listing<sim::condition::chart>};
    }
}

/// As far as it goes without time passing, which finds misplaced spawns and walls too.
void check_script(const content::Assets& assets, const fs::path& file) {
    const headless::Script script = headless::read_script(file);
    headless::Session session{content::load_rules(assets, script.start), script.start};
    headless::Runner runner{script, session};
    for (const headless::Statement& statement : script.statements) {
        if (!std::holds_alternative<headless::Command>(statement.meaning)) break;
        runner.carry_out(statement);
    }
}

/// Tiled and Aseprite both save as .json, so the keys tell what one is.
void check_json(const view::Art& art, const fs::path& file) {
    const std::string text = formats::read_file(file);
    const auto has_key = [&](std::string_view key) {
        return text.find(fmt::format("\"{}\"", key)) != std::string::npos;
    };
    if (has_key("meta") || !has_key("tilewidth")) return check_sheet(art, file);
    return has_key("tilesets") ? check_map(art, file) : check_tileset(art, file);
}

/// False if it is of no kind that the game reads.
bool check_file(const view::Art& art, const fs::path& file) {
    const std::string extension = formats::lower_case(file.extension().string());
    if (content::is_map_file(file)) {
        check_map(art, file);
    } else if (extension == ".tsx" || extension == ".tsj") {
        check_tileset(art, file);
    } else if (extension == ".json") {
        check_json(art, file);
    } else if (file.filename() == screens::settings_file_name) {
        std::ignore = screens::parse_settings(formats::read_file(file), file);
    } else if (extension == ".toml") {
        std::ignore = content::read_tuning_file(file);
    } else if (extension == ".tick") {
        check_script(art.assets, file);
    } else if (extension == ".png") {
        art.load_image(file);
    } else {
        return false;
    }
    return true;
}

/// Every file of a folder, and its sounds if it is a folder of assets.
void check_folder(const view::Art& art, const fs::path& folder,
                  const std::function<void(const std::function<bool()>&)>& attempt) {
    for (const fs::path& file : content::files_under(folder)) attempt([&] { return check_file(art, file); });
    if (!fs::is_directory(folder / "sounds")) return;
    attempt([&] {
        const content::Assets laid_over{art.assets.roots().front(), folder};
        view::check_sounds([&](const fs::path& sound) { return laid_over.find(sound); });
        return false;
    });
}

}  // namespace

Action declare_check(CLI::App& parser) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    parser.add_option("PATH", *paths, "Files, or folders to look through")->required();

    return [paths](const content::Assets& assets) {
        const view::Art art{content::Assets{assets.roots().front()}};
        int sound = 0;
        std::set<std::string> faults;
        const auto attempt = [&](const std::function<bool()>& check) {
            try {
                sound += check() ? 1 : 0;
            } catch (const formats::InputError& error) {
                // A broken tileset is found again through every map that uses it.
                if (faults.insert(error.what()).second) fmt::print(stderr, "{}\n", error.what());
            }
        };
        for (const fs::path path : *paths) {
            std::error_code error;
            if (fs::is_directory(path, error)) {
                check_folder(art, path, attempt);
                continue;
            }
            attempt([&] {
                if (check_file(art, path)) return true;
                throw formats::InputError{
                    path, fs::exists(path, error)
                              ? "this is not a map, tileset, sheet, picture, tuning file or tick script"
                              : "there is no such file or folder"};
            });
        }
        fmt::print("{} ok, {} with faults\n", sound, faults.size());
        return faults.empty() ? ExitCode::success : ExitCode::bad_input;
    };
}

}  // namespace cli
