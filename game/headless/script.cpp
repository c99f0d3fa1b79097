#include "game/headless/script.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/sealed_paths.hpp"
#include "engine/formats/temporary_folder.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/crowding.hpp"
#include "game/content/mods/room_ids.hpp"
#include "game/content/room_file.hpp"
#include "game/content/rules_files.hpp"
#include "game/content/tuning_files.hpp"
#include "game/headless/expectation.hpp"
#include "game/headless/script_line.hpp"
#include "game/headless/script_mods.hpp"
#include "game/sim/dungeon/game_mode.hpp"

namespace headless {
namespace {

enum class Keyword : std::uint8_t {
    mod,
    room,
    seed,
    horde,
    survive,
    puzzle,
    edit,
    carry,
    tuning,
    rules,  // These set up the start, so they come before time passes.
    set,
    wall,
    spawn,
    press,
    tilt,
    release,
    tap,
    hurt,
    enchant,
    steal,
    give,
    graft,
    wait,
    expect,
    until,
    checkpoint,
};

enum class Carried : std::uint8_t {
    room,
    visited,
    reward,
    random,
    health,
    mana,
    enchantment,
    spent,
    held,
    ticks,
    kills,
    damage_taken,
    stolen,
    graft,
    cut,
    severs,
    traded,
    trades,
};

constexpr int max_spawns = 20'000;
constexpr int max_walls = 2'000;
constexpr int max_hurts = 1'000'000;  // All may be queued in the same tick.
constexpr std::size_t max_visited = 1'000;
constexpr std::size_t max_edits = 1'000;
constexpr std::size_t max_mods = 1'000;
constexpr int max_figure = 1'000'000'000;

using Meaning = decltype(Statement::meaning);

sim::Vec read_place(ScriptLine& line) {
    constexpr double far = 100'000;
    const double x = line.real("x coordinate", -far, far);
    return sim::Vec{x, line.real("y coordinate", -far, far)} + 0.0F;  // The sum turns -0 into 0.
}

physics::Box read_wall(ScriptLine& line) {
    const sim::Vec first = read_place(line);
    const sim::Vec second = read_place(line);
    if (first.x == second.x || first.y == second.y) line.fail("this wall has no area");
    return {glm::min(first, second), glm::max(first, second)};
}

std::string read_move(ScriptLine& line, const sim::Roster& roster) {
    const std::vector<std::string_view> names = sim::move_names(roster);
    return std::string{names[line.one_of("move", names)]};
}

sim::Spawn read_spawn(ScriptLine& line, const sim::Roster& roster) {
    if (roster.all().empty()) line.fail("nobody can be added to a puzzle");
    sim::Spawn spawn{roster.all()[line.one_of("kind", roster.names())]->name};
    sim::Placement& placement = spawn.placement;
    placement.position = read_place(line);
    while (!line.at_end()) {
        if (line.accept("as")) {
            placement.name = line.word("name");
            if (const auto fault = content::name_fault(placement.name)) line.fail(*fault);
        } else if (line.accept("facing")) {
            placement.facing = line.choice<sim::Direction>("direction");
        } else if (line.accept("ally")) {
            placement.side = sim::Side::ally;
        } else if (line.accept("elite")) {
            spawn.graft = read_move(line, roster);
        } else {
            line.fail(
                formats::unknown_word("option", line.word("option"),
                                      std::array<std::string_view, 4>{"as", "facing", "ally", "elite"}));
        }
    }
    return spawn;
}

sim::Enchantment read_enchantment(ScriptLine& line) {
    return sim::all_enchantments()[line.one_of("enchantment", sim::enchantment_names())];
}

int read_ticks(ScriptLine& line) { return line.whole("number of ticks", 0, max_script_ticks); }

Until read_until(ScriptLine& line, const sim::Roster& roster) {
    Expectation condition = read_expectation(line, roster);
    if (!line.accept("max")) line.fail("until must end with max and a number of ticks");
    return {std::move(condition), read_ticks(line)};
}

struct TypedSet {
    std::string key;
    content::SettingValue value;
};

/// A recording of 0.2.0 may hold the old name of a key.
constexpr auto renamed_keys = std::to_array<std::array<std::string_view, 2>>({
    {"horde.gift_ticks", "horde.round_ticks"},
    {"warden.bolts", "warden.volley.missiles"},
    {"warden.sweeps", "warden.flurry.repeat"},
    {"warden.summon_range", "warden.summon.summon_distance"},
    {"warden.rush.recover_ticks", "warden.rush.pause_ticks"},
});

TypedSet read_set(ScriptLine& line) {
    TypedSet set{formats::lower_case(line.word("key"))};
    for (const auto& [old_name, name] : renamed_keys) {
        if (set.key == old_name) set.key = name;
    }
    line.accept("=");
    const std::string typed = formats::lower_case(line.word("value"));
    if (typed == "true" || typed == "false") set.value = typed == "true";
    if (const auto number = formats::parse_number(typed)) set.value = *number;
    return set;
}

/// Reads a line that is not part of the start. It depends on no other line. For `tap`, returns the press.
Meaning read_meaning(Keyword keyword, ScriptLine& line, const sim::Roster& roster) {
    const auto change = [&](input::Edge edge) {
        return Command{input::Change{line.choice<input::Action>("action"), edge}};
    };
    switch (keyword) {
        case Keyword::set: {
            TypedSet set = read_set(line);
            return Command{Set{std::move(set.key), content::number_of(set.value)}};
        }
        case Keyword::wall: return Command{read_wall(line)};
        case Keyword::spawn: return Command{read_spawn(line, roster)};
        case Keyword::press:
        case Keyword::tap: return change(input::Edge::press);
        case Keyword::tilt: return change(input::Edge::tilt);
        case Keyword::release: return change(input::Edge::release);
        case Keyword::hurt: return Command{Hurt{line.word("name"), line.whole("damage", 0, 1'000'000)}};
        case Keyword::enchant: return Command{read_enchantment(line)};
        case Keyword::steal: return Command{Steal{line.accept("none") ? "" : read_move(line, roster)}};
        case Keyword::give:
            return Command{
                Give{line.word("name"), formats::lower_case(line.word("state")), read_move(line, roster)}};
        case Keyword::graft:
            return Command{GraftMove{line.choice<sim::Trigger>("trigger"), read_move(line, roster)}};
        case Keyword::wait: return Wait{read_ticks(line)};
        case Keyword::expect: return read_expectation(line, roster);
        case Keyword::until: return read_until(line, roster);
        default: return Checkpoint{line.unsigned_whole("hash", 16)};
    }
}

/// Reads the start, lists the statements, and holds them all to the limits.
class ScriptParser {
public:
    ScriptParser(std::string text, const std::filesystem::path& file, const sim::Roster& roster)
        : script_{.file = file, .statements = Statements{std::move(text), roster}}, keys_{roster} {}

    [[nodiscard]] Script read_all(formats::Reporter reporter) {
        const std::string_view text = script_.statements.text();
        for (line_number_ = 1; offset_ < text.size(); ++line_number_) {
            const std::string_view typed = line_from(text, offset_);
            const auto read_line = [&] {
                ScriptLine line{typed, script_.file, line_number_};
                read(line);
            };
            // A wrong first line means that this is not a script, so stop there.
            begun_ ? static_cast<void>(reporter.attempt(read_line)) : read_line();
            offset_ = next_line(text, offset_);
        }
        if (!begun_)
            throw formats::InputError{script_.file, "the script is empty; it must begin with 'tellblade 1'"};
        return std::move(script_);
    }

private:
    void read(ScriptLine& line) {
        if (line.at_end()) return;
        if (!std::exchange(begun_, true)) {
            read_version(line);
            return line.finish();
        }
        const bool was_past_mods = std::exchange(is_past_mods_, true);
        if (const auto keyword = line.choice<Keyword>("statement"); keyword == Keyword::mod) {
            // They are read before the rest, which may name their monsters.
            if (was_past_mods) line.fail("mod must come straight after the first line, or after another mod");
            is_past_mods_ = false;
            if (script_.mods.size() == max_mods)
                stop(fmt::format("a script may name at most {} mods", max_mods));
            script_.mods.push_back(read_mod(line));
        } else if (keyword <= Keyword::rules) {
            if (ticks_ > 0)
                line.fail(fmt::format("{} must come before the first wait or until", fsm::name_of(keyword)));
            read_setup(keyword, line);
        } else if (keyword == Keyword::set) {
            add_set(line);
        } else {
            add_statement(keyword, line);
        }
        line.finish();
    }

    [[noreturn]] void stop(std::string_view cause) const {
        throw formats::LimitError{script_.file, line_number_, cause};
    }

    static void read_version(ScriptLine& line) {
        if (!line.accept("tellblade")) line.fail("a script must begin with 'tellblade 1'");
        const int version = line.whole("version", 1, max_figure);
        if (version > script_version) {
            line.fail(fmt::format("this script is of version {}, and this game reads only version {}",
                                  version, script_version));
        }
    }

    void read_setup(Keyword keyword, ScriptLine& line) {
        sim::RoomStart& start = script_.start;
        if (keyword == Keyword::room) read_room(line);
        if (keyword == Keyword::puzzle) read_puzzle(line);
        if (keyword == Keyword::edit) read_edit(line);
        if (keyword == Keyword::seed) start.seed = line.unsigned_whole("seed", 10);
        if (keyword == Keyword::carry) read_carried(line);
        if (keyword == Keyword::tuning) read_tuning(line);
        if (keyword == Keyword::rules) script_.fingerprint = line.unsigned_whole("fingerprint", 16);
        if (keyword == Keyword::horde || keyword == Keyword::survive) {
            start.mode = mode_line(fsm::name_of(keyword)).mode;
            start.horde_size = line.whole("size of the horde", 0, sim::max_horde);
            start.room.clear();
        }
    }

    /// Paths are relative to the script. A backslash separates folders, unless a file's name really has one.
    std::filesystem::path find_file(const ScriptLine& line, std::string typed,
                                    std::string_view wanted) const {
        std::error_code error;
        const std::filesystem::path folder = script_.file.parent_path();
        const auto is_there = [&] {
            return formats::may_name(script_.file, folder / typed) && exists(folder / typed, error);
        };
        if (!is_there()) std::ranges::replace(typed, '\\', '/');
        if (is_there()) return folder / typed;
        require_reach(line, folder / typed);
        line.fail(fmt::format("{}, and there is no file {}", wanted, formats::shown_name(folder / typed)));
    }

    void require_reach(const ScriptLine& line, const std::filesystem::path& file) const {
        if (!formats::may_name(script_.file, file))
            line.fail("a script in a zipped mod may name no file outside it");
    }

    /// The id of a map or a puzzle's file.
    std::string find_room(const ScriptLine& line, const std::string& typed, std::string_view wanted) const {
        const auto place = content::place_in_mod(typed);
        if (!place) return content::room_id(find_file(line, typed, wanted));
        const auto is_its_mod = [&](const content::NeededMod& mod) {
            return content::name_the_same_mod(mod.name, place->mod);
        };
        if (std::ranges::none_of(script_.mods, is_its_mod))
            line.fail(fmt::format("this needs the line 'mod {}' after the first line", as_word(place->mod)));
        return typed;
    }

    /// A `set` wins over the file, even if it comes first.
    void read_tuning(ScriptLine& line) {
        if (std::exchange(has_tuning_, true)) line.fail("a script may have only one tuning line");
        const auto file = find_file(line, line.rest("path"), "this must name a tuning file");
        script_.start.settings.merge(content::read_tuning_file(file, script_.statements.roster()));
    }

    void read_room(ScriptLine& line) {
        sim::RoomStart& start = script_.start;
        const std::string typed = line.rest("room");
        const ModeLine& asked = mode_line("room", typed);
        start.mode = asked.mode;
        start.horde_size = 0;
        start.room.clear();
        if (asked.name.empty())
            start.room = find_room(line, typed, "the room must be arena, dungeon or a map");
    }

    void read_puzzle(ScriptLine& line) {
        if (script_.statements.size() > 0) line.fail("puzzle must come before every command");
        const std::string typed = line.rest("puzzle");
        const bool is_a_file = formats::lower_case(typed).ends_with(".toml");
        script_.start.mode = sim::Mode::puzzle;
        script_.start.room = is_a_file ? find_room(line, typed, "this must name a puzzle") : typed;
        script_.statements.forget_kinds();
    }

    void read_edit(ScriptLine& line) {
        if (script_.start.mode != sim::Mode::puzzle) line.fail("edit must come after puzzle");
        if (script_.start.edits.size() == max_edits)
            stop(fmt::format("a script may have at most {} edits", max_edits));
        script_.start.edits.push_back({line.rest("edit"), script_.file.string(), line_number_});
    }

    void read_carried(ScriptLine& line) {
        sim::RoomStart& start = script_.start;
        switch (line.choice<Carried>("thing to carry")) {
            case Carried::room:
                if (!sim::game_mode(start.mode).maps().whole_run)
                    line.fail("carry room must come after room dungeon");
                start.room = line.rest("room");
                if (std::filesystem::path{start.room}.has_root_path()) require_reach(line, start.room);
                break;
            case Carried::visited:
                if (start.visited.size() == max_visited)
                    stop(fmt::format("at most {} rooms can be behind him", max_visited));
                start.visited.push_back(line.rest("room"));
                break;
            case Carried::reward: start.reward = line.choice<sim::Reward>("reward"); break;
            case Carried::random: start.random = line.unsigned_whole("random state", 16); break;
            case Carried::health: start.health = line.whole("health", 1, max_figure); break;
            case Carried::mana: start.mana = line.whole("mana", 0, max_figure); break;
            case Carried::enchantment: {
                const auto enchantment = read_enchantment(line);
                start.enchantments[enchantment] = line.whole("number of stacks", 0, sim::max_stacks);
                break;
            }
            case Carried::spent: start.enchantments.spent.at(read_enchantment(line).place) = true; break;
            case Carried::held: start.held.apply({line.choice<input::Action>("action")}); break;
            case Carried::ticks: start.tally.ticks = line.whole("number of ticks", 0, max_figure); break;
            case Carried::kills: start.tally.kills = line.whole("number of kills", 0, max_figure); break;
            case Carried::stolen:
                start.blade.stolen = {read_carried_move(line), line.whole("number of uses", 1, 9)};
                break;
            case Carried::graft: {
                const auto trigger = static_cast<std::size_t>(line.choice<sim::Trigger>("trigger"));
                start.blade.grafts.at(trigger) = {read_carried_move(line),
                                                  line.whole("number of stacks", 1, sim::max_graft_stacks)};
                break;
            }
            case Carried::cut: add_carried_move(start.blade.ever_cut, line); break;
            case Carried::traded: add_carried_move(start.blade.ever_traded, line); break;
            case Carried::trades: start.tally.trades = line.whole("number of trades", 0, max_figure); break;
            case Carried::severs: start.tally.severs = line.whole("number of cuts", 0, max_figure); break;
            case Carried::damage_taken: start.tally.damage_taken = line.whole("damage", 0, max_figure); break;
        }
    }

    void add_carried_move(std::vector<std::string>& moves, ScriptLine& line) const {
        if (moves.size() >= max_visited) stop(fmt::format("a script may carry at most {} cuts", max_visited));
        moves.push_back(read_carried_move(line));
    }

    /// A saved run is read before the monster files are, so then a move is looked up when its room is loaded.
    std::string read_carried_move(ScriptLine& line) const {
        const sim::Roster& roster = script_.statements.roster();
        const bool knows_the_files = !std::ranges::all_of(roster.all(), &sim::Species::is_compiled);
        return knows_the_files ? read_move(line, roster) : formats::lower_case(line.word("move"));
    }

    /// A `set` before the first tick is part of the start, so it also applies to the spawns above it.
    void add_set(ScriptLine& line) {
        const TypedSet set = read_set(line);
        if (const auto fault = content::setting_fault(keys_, set.key, set.value)) line.fail(*fault);
        if (ticks_ == 0) {
            script_.start.settings[set.key] = content::number_of(set.value);
        } else {
            script_.statements.add(offset_, line_number_);
        }
    }

    void add_statement(Keyword keyword, ScriptLine& line) {
        const Meaning meaning = read_meaning(keyword, line, script_.statements.roster());
        if (const auto* wait = std::get_if<Wait>(&meaning)) ticks_ += wait->ticks;
        if (const auto* until = std::get_if<Until>(&meaning)) ticks_ += until->most_ticks;
        if (ticks_ > max_script_ticks)
            stop(fmt::format("a script may run at most {} ticks", max_script_ticks));
        if (keyword == Keyword::wall && ++walls_ > max_walls)
            stop(fmt::format("a script may add at most {} walls", max_walls));
        if (keyword == Keyword::hurt && ++hurts_ > max_hurts)
            stop(fmt::format("a script may have at most {} hurts", max_hurts));
        if (keyword == Keyword::spawn)
            count_spawn(std::get<sim::Spawn>(std::get<Command>(meaning)).placement);

        script_.statements.add(offset_, line_number_);
        if (keyword == Keyword::tap) script_.statements.add(offset_, line_number_, true);
    }

    void count_spawn(const sim::Placement& placement) {
        if (++spawns_ > max_spawns) stop(fmt::format("a script may have at most {} spawns", max_spawns));
        if (const auto fault = crowding_.add(placement.position, ticks_ / sim::ticks_per_second))
            stop(*fault);
        script_.spawn_lines.try_emplace(formats::lower_case(placement.name), line_number_);
    }

    Script script_;
    sim::Tuning keys_;
    content::Crowding crowding_;
    std::size_t offset_ = 0;  ///< Of the line that is being read.
    int line_number_ = 0;
    bool begun_ = false;
    bool is_past_mods_ = false;
    bool has_tuning_ = false;
    int ticks_ = 0;  ///< The most that could have passed by this line.
    int walls_ = 0;
    int spawns_ = 0;
    int hurts_ = 0;
};

}  // namespace

const ModeLine& mode_line(std::string_view keyword, std::string_view name) {
    return *std::ranges::find_if(mode_lines, [&](const ModeLine& line) {
        return line.keyword == keyword && (line.name.empty() || line.name == formats::lower_case(name));
    });
}

void Statements::add(std::size_t offset, int line, bool is_release_of_tap) {
    places_.push_back({static_cast<std::uint32_t>(offset), line, is_release_of_tap});
}

Statement Statements::at(std::size_t index) const {
    const Place place = places_.at(index);
    const std::filesystem::path no_file;  // The line was checked when it was first read.
    ScriptLine line{line_from(text_, place.offset), no_file, place.line};
    const auto keyword = line.choice<Keyword>("statement");
    return {place.line, read_meaning(place.is_release_of_tap ? Keyword::release : keyword, line, roster_)};
}

Script parse_script(std::string text, const std::filesystem::path& file, const sim::Roster& roster,
                    formats::Reporter reporter) {
    return ScriptParser{std::move(text), file, roster}.read_all(reporter);
}

Script read_script(const std::filesystem::path& file, const sim::Roster& roster, formats::Reporter reporter) {
    try {
        return parse_script(formats::read_file(file), file, roster, reporter);
    } catch (const std::bad_alloc&) {
        throw formats::InputError{file, "there is not enough memory to read this script"};
    }
}

}  // namespace headless
