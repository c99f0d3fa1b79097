#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <tuple>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/png_size.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "engine/platform/mixer.hpp"
#include "engine/platform/png.hpp"
#include "game/cli/checked_assets.hpp"
#include "game/cli/command.hpp"
#include "game/content/catalogue.hpp"
#include "game/content/floors_file.hpp"
#include "game/content/puzzles/puzzle_files.hpp"
#include "game/content/room_warnings.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/content/waves_file.hpp"
#include "game/content/workshop/design_files.hpp"
#include "game/headless/runner.hpp"
#include "game/headless/script_mods.hpp"
#include "game/screens/mods/mod_shelf.hpp"
#include "game/screens/notices.hpp"
#include "game/screens/storage/discoveries.hpp"
#include "game/screens/storage/profile.hpp"
#include "game/screens/storage/window_memory.hpp"
#include "game/sim/hero/hero_chart.hpp"
#include "game/sim/monsters/roster.hpp"
#include "game/view/picture/room/scenery.hpp"
#include "game/view/sound/soundscape.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

/// Reads each file as the game would, and reports every fault and warning once.
class Checker {
public:
    /// It draws with the built-in sheets, so that a fault in a mod's sheets stops no other check.
    explicit Checker(const content::Assets& assets)
        : given_assets_{assets}, assets_{assets}, art_{content::Assets{assets.roots().front()}} {
        art_.load_image = [this](const fs::path& file) {
            return platform::load_image(assets_.redirect(file));
        };
    }
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    void check(const fs::path& path) {
        const int tried_before = tried_;
        std::error_code error;
        if (fs::is_directory(path, error)) {
            check_folder(path);
        } else if (formats::lower_case(path.extension().string()) == ".zip") {
            if (!check_zip(path)) return;
        } else {
            check_file(path);
        }
        if (tried_ > tried_before) return;
        report_fault({path, !fs::exists(path, error) ? "there is no such file or folder"
                            : fs::is_directory(path, error)
                                ? "this folder holds no file of a kind that the game reads"
                                : "this is not a map, tileset, sheet, picture, sound, TOML file or tick "
                                  "script, nor a zip of them"});
    }

    /// A warning is about something that has no effect, or is likely a slip. The game can use the file, so
    /// that is no failure.
    [[nodiscard]] ExitCode conclude() const {
        fmt::print("{} ok, {} with faults{}\n", passed_, faulty_files_.size(),
                   warnings_ == 0 ? "" : fmt::format(", {} warning{}", warnings_, warnings_ == 1 ? "" : "s"));
        return faulty_files_.empty() ? ExitCode::success : ExitCode::bad_input;
    }

private:
    using Check = void (Checker::*)(const fs::path&) const;

    /// Null if it is of no kind that the game reads.
    static Check check_for(const fs::path& file) {
        const std::string extension = formats::lower_case(file.extension().string());
        if (content::is_map_file(file)) return &Checker::check_map;
        if (extension == ".tsx" || extension == ".tsj") return &Checker::check_tileset;
        if (extension == ".json") return &Checker::check_json;
        if (extension == ".toml") return &Checker::check_toml;
        if (extension == ".tick") return &Checker::check_script;
        if (extension == ".png") return &Checker::check_picture;
        if (extension == ".wav" || extension == ".ogg") return &Checker::check_sound;
        return nullptr;
    }

    /// A broken tileset is found again through every map that uses it, perhaps by another path.
    bool print_once(const formats::InputError& error) {
        std::error_code unseen;
        const bool is_new =
            printed_.emplace(fs::weakly_canonical(error.file(), unseen), error.line(), error.cause()).second;
        if (is_new) fmt::print(stderr, "{}\n", error.what());
        return is_new;
    }

    void report_fault(const formats::InputError& error) {
        std::error_code unseen;
        faulty_files_.insert(fs::weakly_canonical(error.file(), unseen));
        print_once(error);
    }

    void report_findings() {
        const auto place = [](const formats::InputError& error) {
            return std::pair{error.file(), error.line()};
        };
        std::ranges::stable_sort(findings_.faults, {}, place);
        for (const formats::InputError& fault : findings_.faults) report_fault(fault);

        std::vector<formats::InputError> warnings;
        warnings.reserve(findings_.warnings.size());
        for (const auto& [about, seen] : findings_.warnings) {
            warnings.emplace_back(about.first, seen.first_line,
                                  fmt::format("warning: {}{}", about.second,
                                              seen.times > 1 ? fmt::format(" ({} times)", seen.times) : ""));
        }
        std::ranges::stable_sort(warnings, {}, place);
        for (const formats::InputError& warning : warnings) warnings_ += print_once(warning) ? 1 : 0;
    }

    /// False if it found a fault.
    bool attempt(const auto& run_check) {
        findings_ = {};
        if (const auto fault = screens::fault_in(run_check)) findings_.faults.push_back(*fault);
        report_findings();
        return findings_.faults.empty();
    }

    void check_file(const fs::path& file) {
        const Check how = check_for(file);
        if (how == nullptr) return;
        ++tried_;
        if (attempt([&] { (this->*how)(file); })) ++passed_;
    }

    /// False if it cannot be opened.
    bool check_zip(const fs::path& file) {
        std::optional<content::Mod> mod;
        if (!attempt([&] { mod.emplace(file); })) return false;
        check_folder(mod->folder());
        return true;
    }

    /// In a folder of assets the files must also fit together, with each other and with the built-in ones.
    void check_folder(const fs::path& folder) {
        std::error_code error;
        const auto has = [&](std::string_view name) { return fs::is_directory(folder / name, error); };
        std::vector<fs::path> files = content::files_under(folder);
        // A folder inside it that has monsters of its own, such as one of several mods, stands by itself.
        const auto part_of = [&](const fs::path& file) {
            return folder / *file.lexically_relative(folder).begin();
        };
        std::set<fs::path> mods;
        for (const fs::path& file : files) {
            if (file.parent_path() == part_of(file) / "monsters") mods.insert(part_of(file));
        }
        std::erase_if(files, [&](const fs::path& file) { return mods.contains(part_of(file)); });
        for (const fs::path& mod : mods) check_folder(mod);
        const auto has_files_in = [&](std::string_view name) {
            return !content::files_under(folder / name).empty();
        };
        if (has_files_in("rooms") || has_files_in("monsters") || exists(folder / content::floors_file))
            assets_ = laid_over(folder);
        for (const fs::path& file : files) check_file(file);
        assets_ = given_assets_;
        const auto all = [&] { return laid_over(folder); };
        if (has("sprites")) attempt([&] { view::Art{all()}.verify(); });
        if (has("text")) attempt([&] { content::check_text_folder(all(), reporter_); });
        if (has("sounds"))
            attempt([&] { view::check_sounds(std::bind_front(&content::Assets::find, all())); });
        if (has("rooms") || has("monsters"))
            attempt([&] { return content::load_rules(all(), {.mode = sim::Mode::dungeon}); });
    }

    [[nodiscard]] content::Assets laid_over(const fs::path& folder) const {
        return given_assets_.with(content::Mod{folder});
    }

    void check_map(const fs::path& file) const {
        if (const fs::path puzzle = fs::path{file}.replace_extension(".toml");
            exists(puzzle) && is_puzzle_file(puzzle)) {
            const view::Scenery scenery{art_, content::read_backdrop(file, assets_, reporter_)};
            return;  // What it places is checked with its puzzle.
        }
        content::RoomFile room = file.filename() == content::ground_map
                                     ? content::read_backdrop(file, assets_, reporter_)
                                     : content::read_room(file, assets_, reporter_);
        if (room.plan.role != sim::RoomRole::none && !content::is_map_file(file))
            reporter_.warn({file, "a run draws only on maps whose names end in .tmx or .tmj"});
        if (findings_.faults.empty() && file.filename() != content::ground_map) {
            if (const sim::Tuning* tuning = checked_assets(assets_.roots().back()).tuning())
                content::warn_of_missing_ways(room, *tuning, reporter_);
        }
        const view::Scenery scenery{art_, std::move(room)};
    }

    void check_tileset(const fs::path& file) const {
        const formats::Tileset tileset = formats::read_tileset(file, assets_.read_options(reporter_));
        const auto check_image = [&](const std::optional<formats::ImageSource>& image) {
            if (image && !image->missing) reporter_.attempt([&] { check_picture(image->file); });
        };
        check_image(tileset.image);
        for (const auto& [id, tile] : tileset.tiles) check_image(tile.image);
    }

    void check_picture(const fs::path& file) const { std::ignore = platform::load_image(file); }

    void check_sheet(const fs::path& file) const {
        gfx::Sheet sheet{file, art_.load_image, assets_.read_options(reporter_)};
        if (!sheet.layout().image.empty()) reporter_.attempt([&] { check_sheet_picture(sheet); });
        // A tag that could not be read would be reported again, as missing.
        if (findings_.faults.empty()) check_clips(std::move(sheet));
    }

    void check_sheet_picture(const gfx::Sheet& sheet) const {
        sheet.image();
        const glm::uvec2 stated{sheet.layout().image_size};
        const glm::uvec2 found = formats::png_size(assets_.redirect(sheet.layout().image)).value_or(stated);
        if (found == stated) return;
        reporter_.warn({sheet.file(),
                        fmt::format("the sheet says that its image is {} x {}, but it is {} x {}; the rest "
                                    "is not used",
                                    stated.x, stated.y, found.x, found.y)});
    }

    /// One that is named for a sheet of the game's must have the clips that the game asks of that one.
    void check_clips(gfx::Sheet sheet) const {
        const fs::path file = sheet.file();
        const std::string name = file.stem().string();
        const sim::Roster& kinds = roster();
        const std::string_view wearer = std::string_view{name}.substr(0, name.rfind("_ally"));
        const auto species =
            std::ranges::find(kinds.all(), wearer, [](const auto& kind) { return kind->look.sprite; });
        std::error_code error;
        const bool is_redrawn = fs::exists(assets_.roots().front() / "sprites" / file.filename(), error);
        if (name == "hero" || species != kinds.all().end()) {
            const auto worn = std::make_shared<gfx::Sheet>(std::move(sheet));
            const view::Costume costume = name == "hero" ? view::Costume{worn, sim::hero_listing()}
                                                         : view::Costume{worn, **species, kinds};
            if (is_redrawn && !costume.missing().empty())
                reporter_.warn({file, fmt::format("other clips are shown for those that the sheet lacks: {}",
                                                  fmt::join(costume.missing(), ", "))});
        } else if (fs::absolute(file).lexically_normal().parent_path().filename() == "sprites") {
            if (!is_redrawn)
                return reporter_.warn({file, "the game has no sheet of this name, so this one is not used"});
            view::require_clips(sheet, name);
            if (name.starts_with("font")) std::ignore = gfx::Font{sheet};
        }
    }

    /// Tiled, Aseprite and translators all save as .json, so the keys tell what one is.
    void check_json(const fs::path& file) const {
        const formats::Node root = formats::parse_json(formats::read_file(file), file);
        const bool is_text =
            fs::absolute(file).parent_path().filename() == "text" ||
            (!root.children.empty() && root.children.front().name.find('.') != std::string::npos);
        if (is_text) return content::check_text_file(assets_, file, reporter_);
        if (root.find("tilewidth") == nullptr) return check_sheet(file);
        return root.find("orientation") != nullptr ? check_map(file) : check_tileset(file);
    }

    /// As far as it goes without time passing, which finds misplaced spawns and walls too.
    void check_script(const fs::path& file) const {
        const content::Assets assets = headless::assets_for_script(file, assets_);
        const bool carries_mods = assets.roots() != assets_.roots();
        const headless::Script script = headless::read_script(
            file, carries_mods ? content::load_monsters(assets).roster : roster(), reporter_);
        if (!findings_.faults.empty()) return;
        headless::Session session{content::load_rules(assets, script.start), script.start};
        headless::Runner runner{script, session};
        for (const headless::Statement& statement : script.statements) {
            if (std::holds_alternative<headless::Wait>(statement.meaning) ||
                std::holds_alternative<headless::Until>(statement.meaning))
                break;
            if (std::holds_alternative<headless::Command>(statement.meaning))
                reporter_.attempt([&] { runner.carry_out(statement); });
        }
    }

    void check_toml(const fs::path& file) const {
        const fs::path name = file.filename();
        if (name == screens::settings_file_name) {
            std::ignore = screens::parse_settings(formats::read_file(file), file);
        } else if (name == screens::window_file_name) {
            std::ignore = screens::parse_window_shape(formats::read_file(file), file);
        } else if (screens::run_slot_of(file)) {
            std::ignore = screens::parse_saved_run(formats::read_file(file), file);
        } else if (name == screens::records_file_name) {
            std::ignore = screens::parse_records(formats::read_file(file), file);
        } else if (name == screens::discoveries_file_name) {
            std::ignore = screens::parse_discoveries(formats::read_file(file), file);
        } else if (name == screens::solved_puzzles_file_name) {
            std::ignore = screens::parse_solved_puzzles(formats::read_file(file), file);
        } else if (name == screens::mods_file_name) {
            std::ignore = screens::parse_mods_on(formats::read_file(file), file);
        } else if (name == view::effects::table_file) {
            const view::effects::Table table{assets_, file};
        } else if (name == content::floors_file) {
            std::ignore = content::read_floors(file, reporter_);
        } else if (name == content::waves_file) {
            std::ignore = content::read_waves(file, roster(), reporter_);
        } else if (exists(file.parent_path() / "room.tmx") && file.parent_path().filename() == "workshop") {
            std::ignore = content::workshop::read_kind_file(file, assets_);
        } else if (is_puzzle_file(file)) {
            check_puzzle(file);
        } else if (is_monster_file(file)) {
            check_monster(file);
        } else {
            std::ignore = content::read_tuning_file(file, roster(), reporter_);
        }
    }

    /// By its folder or, where that says nothing, by what only a monster file has.
    static bool is_monster_file(const fs::path& file) {
        const fs::path folders = fs::absolute(file).lexically_normal().parent_path();
        if (folders.filename() == "monsters" || folders.filename() == "tuning")
            return folders.filename() == "monsters";
        const auto keys = content::parse_toml(formats::read_file(file, content::max_toml_bytes), file,
                                              content::TomlTables::listed);
        return keys.contains("like") || keys.contains("states");
    }

    /// The same for a puzzle. Its map has its name.
    static bool is_puzzle_file(const fs::path& file) {
        const fs::path folder = fs::absolute(file).lexically_normal().parent_path().filename();
        if (folder == "puzzles" || folder == "monsters" || folder == "tuning") return folder == "puzzles";
        return exists(fs::path{file}.replace_extension(".tmx")) ||
               exists(fs::path{file}.replace_extension(".tmj")) ||
               formats::read_file(file, content::max_toml_bytes).find("[actors.") != std::string::npos;
    }

    void check_puzzle(const fs::path& file) const {
        const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
        const bool is_in_an_overlay = folder.filename() == "puzzles" && assets_.mods().empty();
        checked_assets(is_in_an_overlay ? folder.parent_path() : assets_.roots().back())
            .check_puzzle(file, reporter_);
    }

    /// It may name its neighbours, and a sheet beside its folder.
    void check_monster(const fs::path& file) const {
        const fs::path folder = fs::absolute(file).lexically_normal().parent_path();
        const bool is_in_an_overlay = folder.filename() == "monsters" && assets_.mods().empty();
        checked_assets(is_in_an_overlay ? folder.parent_path() : assets_.roots().back())
            .check_monster(file, reporter_);
    }

    [[nodiscard]] const sim::Roster& roster() const {
        return checked_assets(assets_.roots().back()).monsters().roster;
    }

    /// With that folder as the overlay, unless it is the built-in one.
    [[nodiscard]] CheckedAssets& checked_assets(const fs::path& top) const {
        if (const auto known = checked_assets_.find(top); known != checked_assets_.end())
            return known->second;
        return checked_assets_.try_emplace(top, top == assets_.roots().back() ? assets_ : laid_over(top))
            .first->second;
    }

    void check_sound(const fs::path& file) const {
        if (formats::lower_case(file.extension().string()) == ".wav") {
            std::ignore = platform::read_wav(file);
        } else {
            platform::Mixer{platform::Mixer::Output::nowhere}.check({file});
        }
    }

    const content::Assets& given_assets_;
    content::Assets assets_;  ///< While a folder of rooms or monsters is checked, that folder is the overlay.
    mutable std::map<fs::path, CheckedAssets> checked_assets_;  ///< A cache, by topmost folder.
    view::Art art_;
    formats::Findings findings_;  ///< Of the current check.
    formats::Reporter reporter_{findings_};
    int tried_ = 0;
    int passed_ = 0;
    int warnings_ = 0;
    std::set<fs::path> faulty_files_;
    std::set<std::tuple<fs::path, int, std::string>> printed_;
};

}  // namespace

Action declare_check(CLI::App& parser) {
    const auto paths = std::make_shared<std::vector<std::string>>();
    parser.add_option("PATH", *paths, "Files, or folders to look through")->required();

    return [paths](const content::Assets& assets) {
        Checker checker{assets};
        for (const std::string& path : *paths) checker.check(path);
        return checker.conclude();
    };
}

}  // namespace cli
