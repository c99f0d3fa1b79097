#include "game/content/puzzles/puzzle_files.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "game/content/puzzles/actor_reader.hpp"
#include "game/content/puzzles/sections.hpp"
#include "game/content/room_file.hpp"
#include "game/content/tuning_files.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"

namespace content::puzzles {
namespace {

namespace fs = std::filesystem;
using monsters::Field;
using monsters::Table;

constexpr auto top_keys = std::to_array<std::string_view>(
    {"chapter", "number", "title", "goal", "note", "failure", "hints", "term", "idea", "edits", "may_edit",
     "seconds", "win", "lose", "must_last", "actors"});

bool is_toml(const fs::path& file) { return formats::lower_case(file.extension().string()) == ".toml"; }

int whole_number(const Table& table, std::string_view key, int least, int most, int usual) {
    const Field* field = table.find(key);
    if (field == nullptr) return usual;
    const double value = field->entry.number().value_or(least - 1);
    if (!(value >= least && value <= most) || value != std::floor(value))
        field->fail(fmt::format("{} must be a whole number from {} to {}", key, least, most));
    return static_cast<int>(value);
}

std::string words_of(const Table& table, std::string_view key) {
    constexpr std::size_t most_bytes = 600;
    const Field* field = table.find(key);
    if (field == nullptr) return {};
    const auto* text = std::get_if<std::string>(&field->entry.value);
    if (text == nullptr || text->size() > most_bytes)
        field->fail(fmt::format("{} must be a text in double quotes, of at most {} bytes", key, most_bytes));
    return *text;
}

Heading heading_in(const Sections& sections) {
    const Table& top = sections.top();
    sections.refuse_all_but(top_keys);
    Heading heading{.name = formats::lower_case(top.head.file.stem().string()),
                    .file = top.head.file,
                    .chapter = whole_number(top, "chapter", 1, 5, 0),
                    .number = whole_number(top, "number", 1, 99, 99),
                    .title = words_of(top, "title"),
                    .goal = words_of(top, "goal"),
                    .note = words_of(top, "note"),
                    .failure = words_of(top, "failure"),
                    .term = words_of(top, "term"),
                    .idea = words_of(top, "idea")};
    if (const auto fault = monsters::name_fault(heading.name))
        throw formats::InputError{heading.file, "a puzzle is named for its file, and " + *fault};
    if (const Field* hints = top.find("hints")) {
        const auto* texts = std::get_if<std::vector<std::string>>(&hints->entry.value);
        if (texts == nullptr || texts->size() > heading.hints.size())
            hints->fail("hints must be a list of one or two texts");
        std::ranges::copy(*texts, heading.hints.begin());
    }
    return heading;
}

std::vector<EditKind> kinds_of_edit(const Table& top) {
    const Field* field = top.find("may_edit");
    if (field == nullptr) return {EditKind::actions, EditKind::arrow, EditKind::conditions};
    constexpr auto names = std::to_array<std::string_view>({"actions", "arrows", "conditions"});
    std::vector<EditKind> kinds;
    for (const std::string& word : field->words()) {
        const auto found = std::ranges::find(names, word);
        if (found == names.end()) field->fail(formats::unknown_word("kind of part", word, names));
        kinds.push_back(static_cast<EditKind>(found - names.begin()));
    }
    return kinds;
}

class PuzzleReader {
public:
    PuzzleReader(Sections own, const Assets& assets)
        : own_{std::move(own)}, common_{assets.find(fs::path{"puzzles"} / common_file)} {}

    /// `read_room` is given the kinds that the map may place.
    Puzzle read(const auto& read_room) {
        common_.refuse_all_but(std::to_array<std::string_view>({"numbers", "usual", "goal", "actors"}));
        static_cast<Heading&>(puzzle_) = heading_in(own_);
        puzzle_.allowed = whole_number(top_, "edits", 1, most_edits, 1);
        puzzle_.ticks = whole_number(top_, "seconds", 2, 30, 10) * sim::ticks_per_second;
        puzzle_.beat_ticks = whole_number(usual_.top, "grid_ticks", 6, 600, 30);
        read_numbers();
        read_actors();
        take_room(read_room(kinds()));
        read_goal();
        share_senses();
        return std::move(puzzle_);
    }

private:
    void read_numbers() {
        for (const auto& [key, field] : common_.monster_in("numbers").top.fields) {
            if (const auto fault = setting_fault(keys_, key, setting_value(field.entry))) field.fail(*fault);
            puzzle_.numbers.emplace(key, number_of(setting_value(field.entry)));
        }
    }

    void refuse_bad_name(const Field& head) const {
        if (const auto fault = monsters::name_fault(head.key)) head.fail(*fault);
        const bool has_keys =
            keys_.find(head.key + ".health") != nullptr || keys_.find(head.key + ".radius") != nullptr;
        if (head.key == sim::goal_kind || (has_keys && compiled_.find(head.key) == nullptr))
            head.fail(fmt::format("the game uses the name {} for something else", head.key));
    }

    void read_actors() {
        const std::vector<EditKind> open_kinds = kinds_of_edit(top_);
        for (const Field& head : own_.tables_in("actors")) {
            refuse_bad_name(head);
            monsters::MonsterText text = own_.monster_in("actors." + head.key);
            const Field* shown = text.top.find("shown");
            const bool is_shown = shown == nullptr || shown->flag();
            text.top.fields.erase("shown");
            if (is_shown) refuse_too_large(head, text);
            (is_shown ? puzzle_.actors : puzzle_.pieces)
                .push_back(read_actor(head.key, std::move(text), usual_, open_kinds, puzzle_));
            heads_.push_back(head);
        }
        if (puzzle_.actors.empty())
            top_.head.fail("a puzzle needs an actor whose chart is shown, such as [actors.sentinel]");
        for (const Field& head : common_.tables_in("actors")) {
            if (std::ranges::count(heads_, head.key, &Field::key) == 0)
                puzzle_.pieces.push_back(
                    read_actor(head.key, common_.monster_in("actors." + head.key), usual_, {}, puzzle_));
        }
    }

    void refuse_too_large(const Field& head, const monsters::MonsterText& text) const {
        if (std::ssize(puzzle_.actors) == most_charts)
            head.fail(
                fmt::format("the screen has room for {} charts: give this one shown = false", most_charts));
        const auto is_leaf = [](const Table& state) { return state.find("children") == nullptr; };
        constexpr int most_groups = 2;
        const auto leaves = std::ranges::count_if(text.states, is_leaf);
        if (leaves > most_states || std::ssize(text.states) - leaves > most_groups ||
            std::ssize(text.rows) > most_arrows)
            head.fail(
                fmt::format("a chart that is shown may have {} states, {} more with children, and {} rows",
                            most_states, most_groups, most_arrows));
    }

    [[nodiscard]] std::vector<std::string> kinds() const {
        std::vector<std::string> names;
        for (const auto* list : {&puzzle_.actors, &puzzle_.pieces}) {
            for (const Actor& actor : *list) names.push_back(actor.name());
        }
        return names;
    }

    void take_room(RoomFile room) {
        constexpr std::size_t most_spawns = 40;
        const fs::path map = room.plan.id;
        sim::RoomPlan& plan = puzzle_.plan = std::move(room.plan);
        if (plan.bounds.size().x > sim::largest_puzzle.x || plan.bounds.size().y > sim::largest_puzzle.y)
            throw formats::InputError{map, 1,
                                      fmt::format("a puzzle's map may be at most {} by {} tiles",
                                                  sim::largest_puzzle.x, sim::largest_puzzle.y)};
        if (plan.spawns.size() > most_spawns)
            throw formats::InputError{
                map, room.spawn_lines[most_spawns],
                fmt::format("a puzzle may have at most {} spawns and fixtures", most_spawns)};

        std::set<std::string> placed;
        for (std::size_t number = 0; number < plan.spawns.size(); ++number) {
            sim::Spawn& spawn = plan.spawns[number];
            if (spawn.wave > 1)
                throw formats::InputError{map, room.spawn_lines[number], "a puzzle has no later waves"};
            if (placed.insert(spawn.kind).second && spawn.placement.name.empty() && !name_fault(spawn.kind))
                spawn.placement.name = spawn.kind;
        }
        for (const Actor& actor : puzzle_.actors) {
            if (!placed.contains(actor.name()) && !is_called(actor.name()))
                actor.text.top.head.fail(fmt::format("{} has no spawn or fixture of the kind {}",
                                                     map.filename().string(), actor.name()));
        }
        for (const Actor& piece : puzzle_.pieces) {
            if (is_called(piece.name()) || std::ranges::count(heads_, piece.name(), &Field::key) > 0)
                placed.insert(piece.name());
        }
        std::erase_if(puzzle_.pieces, [&](const Actor& piece) { return !placed.contains(piece.name()); });
    }

    /// Whether a state or a row spawns or summons that kind.
    [[nodiscard]] bool is_called(const std::string& kind) const {
        const auto calls_it = [&](const Table& table) {
            return std::ranges::any_of(std::array{"spawn", "kinds"}, [&](std::string_view key) {
                const Field* field = table.find(key);
                return field != nullptr && !field->is_value() && std::ranges::count(field->words(), kind) > 0;
            });
        };
        const auto has_a_call = [&](const Actor& actor) {
            return std::ranges::any_of(actor.text.states, calls_it) ||
                   std::ranges::any_of(actor.text.rows, calls_it);
        };
        return std::ranges::any_of(puzzle_.actors, has_a_call) ||
               std::ranges::any_of(puzzle_.pieces, has_a_call);
    }

    /// The goal is a chart too. The puzzle gives it two senses and two numbers.
    void read_goal() {
        monsters::MonsterText goal = common_.monster_in("goal");
        const Field* must_last = top_.find("must_last");
        const bool lasts = must_last != nullptr && must_last->flag();
        if (top_.find("win") == nullptr && !lasts)
            top_.head.fail("a puzzle needs a goal, such as win = \"hears(lamp)\", or must_last = true");
        for (const std::string key : {"win", "lose"}) {
            if (const Field* field = top_.find(key)) goal.senses.fields.insert_or_assign(key, *field);
        }
        const auto give = [&](const std::string& key, int ticks) {
            goal.top.fields.insert_or_assign(key, Field{key, {static_cast<double>(ticks)}, puzzle_.file});
        };
        give("least_ticks", lasts ? puzzle_.ticks : 0);
        give("most_ticks", puzzle_.ticks);
        puzzle_.pieces.push_back(
            read_actor(std::string{sim::goal_kind}, std::move(goal), usual_, {}, puzzle_));
        puzzle_.plan.spawns.push_back(
            {std::string{sim::goal_kind},
             {puzzle_.plan.hero, sim::Direction::s, sim::Side::neutral, std::string{sim::goal_kind}}});
    }

    /// A condition may be moved to any chart, so each knows the senses that the others name.
    void share_senses() {
        Table all;
        for (const Actor& actor : puzzle_.actors) {
            for (const auto& [name, field] : actor.text.senses.fields) {
                if (!all.fields.emplace(name, field).second)
                    field.fail(fmt::format("another actor names a sense {}", name));
            }
        }
        for (Actor& actor : puzzle_.actors)
            actor.text.senses.fields.merge(monsters::as_inherited(all).fields);
    }

    Sections own_;
    Sections common_;
    const Table& top_ = own_.top();
    monsters::MonsterText usual_ = common_.monster_in("usual");
    sim::Roster compiled_;
    sim::Tuning keys_{compiled_};
    std::vector<Field> heads_;  ///< Of the puzzle's own actors.
    Puzzle puzzle_;
};

}  // namespace

std::vector<fs::path> puzzle_files(const Assets& assets) {
    std::vector<fs::path> files;
    for (const fs::path& file : assets.list("puzzles")) {
        if (is_toml(file) && file.filename() != common_file) files.push_back(assets.find(file));
    }
    if (files.size() > most_puzzles)
        throw formats::InputError{assets.roots().back() / "puzzles",
                                  fmt::format("there may be at most {} puzzles", most_puzzles)};
    return files;
}

fs::path find_puzzle(const Assets& assets, std::string_view name_or_path) {
    if (is_toml(name_or_path)) return name_or_path;
    std::vector<std::string> names;
    for (const fs::path& file : puzzle_files(assets)) {
        names.push_back(formats::lower_case(file.stem().string()));
        if (names.back() == formats::lower_case(name_or_path)) return file;
    }
    throw formats::InputError{
        assets.roots().back() / "puzzles",
        formats::unknown_word("puzzle", name_or_path,
                              std::vector<std::string_view>{names.begin(), names.end()})};
}

fs::path map_of(const Assets& assets, const fs::path& puzzle) {
    for (const char* extension : {".tmx", ".tmj"}) {
        fs::path map = assets.redirect(fs::path{puzzle}.replace_extension(extension));
        if (std::error_code error; exists(map, error)) return map;
    }
    throw formats::InputError{
        puzzle, 1, fmt::format("its map is missing: save one beside it as {}.tmx", puzzle.stem().string())};
}

Heading read_heading(const fs::path& file) { return heading_in(Sections{file}); }

void sort_as_played(std::vector<Heading>& headings) {
    std::ranges::sort(headings, {}, [](const Heading& one) {
        return std::tuple{one.chapter == 0, one.chapter, one.number, std::string_view{one.name}};
    });
}

Puzzle read_puzzle(const fs::path& file, const Assets& assets, formats::Reporter reporter) {
    return PuzzleReader{Sections{file}, assets}.read([&](std::vector<std::string> kinds) {
        const fs::path map = map_of(assets, file);
        RoomFile room = read_room_with(std::move(kinds), map, assets, reporter);
        room.plan.id = fs::absolute(map).lexically_normal().string();
        return room;
    });
}

Puzzle puzzle_from(std::string_view text, const fs::path& file, const sim::RoomPlan& plan,
                   const Assets& assets) {
    return PuzzleReader{Sections{text, file}, assets}.read([&](const std::vector<std::string>& /*kinds*/) {
        return RoomFile{.plan = plan, .spawn_lines = std::vector(plan.spawns.size(), 1)};
    });
}

}  // namespace content::puzzles
