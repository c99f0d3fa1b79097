#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/content/room_file.hpp"
#include "game/content/workshop/design_edits.hpp"
#include "game/content/workshop/starters.hpp"
#include "game/screens/insight/modes.hpp"
#include "game/screens/storage/settings.hpp"
#include "game/sim/dungeon/puzzle_mode.hpp"
#include "game/sim/monsters/files/whom.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/sim/monsters/move.hpp"
#include "game/sim/scene/combat.hpp"
#include "game/view/insight/history.hpp"
#include "game/view/insight/time_bar.hpp"
#include "game/view/picture/art.hpp"
#include "tests/unit/puzzles/shipped.hpp"
#include "tests/unit/screens/english_text.hpp"
#include "tests/unit/text/entries.hpp"

namespace test {
namespace {

using KeySet = std::set<std::string>;

KeySet keys_in_english() {
    KeySet keys;
    for (const auto& [key, text] : entries_of("en")) keys.insert(without_plural(key));
    return keys;
}

/// Each literal that is passed to `text`, or that is in one of the catalogue's groups and is no file's name.
void add_keys_written_in(const std::filesystem::path& file, const KeySet& groups, KeySet& keys) {
    const std::string code = formats::read_file(file);
    for (std::size_t open = code.find('"'); open != std::string::npos; open = code.find('"', open + 1)) {
        const std::size_t close = code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.", open + 1);
        if (close == std::string::npos || code[close] != '"') continue;
        const std::string word = code.substr(open + 1, close - open - 1);
        const bool is_asked_for = std::string_view{code}.substr(0, open).ends_with(".text(");
        const bool names_a_file = word.ends_with(".toml") || word.ends_with(".tmx");
        if (word.find('.') == std::string::npos || word.ends_with('.') || names_a_file) continue;
        // The Workshop's code leaves out the first part of its keys.
        if (file.parent_path().filename() == "workshop" && english_text().has("workshop." + word)) {
            keys.insert("workshop." + word);
            if (!english_text().has(word)) continue;
        }
        if (is_asked_for || groups.contains(word.substr(0, word.find('.')))) keys.insert(word);
    }
}

/// A state has its kind's own key, or else the one that all kinds share. The parts of an attack are never
/// shown.
void add_state_keys(const sim::Species& species, KeySet& keys) {
    for (int state = 0; state < species.chart->state_count(); ++state) {
        bool is_shown = true;
        for (const int move : species.moves)
            is_shown = is_shown && (move == state || !species.chart->contains(move, state));
        const std::string_view name = species.chart->state(state).name;
        const std::string own = fmt::format("state.{}.{}", species.name, name);
        const std::string shared = fmt::format("state.{}", name);
        if (is_shown) keys.insert(english_text().has(own) || !english_text().has(shared) ? own : shared);
    }
}

/// A boss need not have every line.
void add_voice_keys(const sim::Species& species, KeySet& keys) {
    for (const std::string_view moment :
         {"title", "entrance", "phase2", "phase3", "phase4", "again", "foresight", "death", "trade", "swap",
          "shed", "regrow", "learn.dash", "learn.sword", "learn.lance", "learn.cut"}) {
        const std::string key = fmt::format("voice.{}.{}", species.name, moment);
        if (english_text().has(key)) keys.insert(key);
    }
}

void add_condition_keys(KeySet& keys) {
    std::vector<std::string_view> senses{"foe_ahead", "squared_up",
                                         "must_wait_for_turn"};  // Only C++ has these.
    senses.insert(senses.end(), {"on_it", "several_live"});      // Other words for `near` and `lives`.
    for (const std::string_view sense : {"near", "on_it", "sees"})
        keys.insert(fmt::format("condition.not.{}.anyone", sense));
    for (const std::string_view who : fsm::names<sim::files::Who>) {
        if (who != "kind" && who != "mark") keys.insert(fmt::format("who.{}", who));
    }
    for (const sim::files::Sense& sense : sim::files::senses()) senses.push_back(sense.name);
    for (const std::string_view sense : senses)
        keys.insert({fmt::format("condition.{}", sense), fmt::format("condition.not.{}", sense)});
    for (const std::string_view event : {"Slain", "Struck", "Interrupted", "Blocked"})
        keys.insert(fmt::format("condition.on.{}", event));
    keys.erase("condition.on");
}

void add_insight_keys(KeySet& keys) {
    const auto add = [&](std::string_view group, const auto& names) {
        for (const std::string_view name : names) keys.insert(fmt::format("insight.{}.{}", group, name));
        keys.erase(fmt::format("insight.{}", group));
    };
    add("side", fsm::names<sim::Side>);
    add("mark", fsm::names<view::insight::MarkKind>);
    add("edit", fsm::names<view::insight::History::Edit::Kind>);
    add("missile", fsm::names<sim::MissileKind>);
    add("scenery", fsm::names<sim::Deep>);
    add("scenery", std::array{"floor", "wall", "pillar", "prop", "solid_prop"});
    std::vector verdicts(fsm::names<fsm::Verdict>.begin(), fsm::names<fsm::Verdict>.end());
    std::erase(verdicts, "undecided");  // Insight always has the actor to ask.
    add("verdict", verdicts);
    add("verdict", std::array{"drawn"});
    add("time", fsm::names<screens::Time>);
    keys.erase("insight.time.review");  // It only holds two other states.
}

void add_keys_of_shown_states(const content::puzzles::Board& board, KeySet& keys) {
    for (int chart = 0; chart < std::ssize(board.charts()); ++chart) {
        for (int state = 0; const fsm::StateDescription& described : board.charts()[chart].states) {
            const bool is_a_box = !described.children.empty();
            keys.insert("state.any." +
                        (is_a_box ? described.name : board.action_in({chart, state}).name + ".about"));
            ++state;
        }
    }
}

void add_puzzle_keys(KeySet& keys) {
    const auto add = [&](std::string_view group, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) keys.insert(fmt::format("{}.{}", group, name));
    };
    for (const std::string_view group : {"advice.pick", "advice.put", "key.put", "may"}) {
        for (const std::string_view kind : fsm::names<content::puzzles::EditKind>)
            add("puzzles", {fmt::format("{}.{}", group, kind)});
    }
    add("puzzles.key", {"choose", "pick", "play", "pause", "step", "undo", "hint", "cancel", "next", "code",
                        "again", "page", "scroll"});
    add("puzzles.ends", {"won", "hurt", "late"});
    add("puzzles.about",
        {"box.forget", "box.shallow", "box.deep", "timer", "logic", "weight", "is_done", "was_hit",
         "is_blocked", "near", "sees", "hears", "lives", "has_minions", "health_at_most", "counted"});
    add("puzzles.chapter", {"0", "0.about"});
    add("counter", {"count"});
    add("signal", {"noise", "howl", "alpha_fell", "open", "bell", "plate", "lever", "lamp", "rune"});
    add("state.any", {"patrol", "go_to_sound"});  // They are ready-made, and no room has them.
    keys.erase("state.any");
    const auto add_actor = [&](const content::puzzles::Puzzle& puzzle, const content::puzzles::Actor& actor) {
        add("monster", {actor.name()});
        for (const fsm::StateDescription& state : actor.chart.states) {
            if (state.children.empty()) add("state.any", {puzzle.actions.at(state.update).name});
        }
    };
    for (const std::string& name : puzzle_names()) {
        const content::puzzles::Puzzle puzzle = puzzle_named(name);
        add("puzzle." + name, {"title", "goal", "hint1", "hint2", "term", "idea"});
        for (const std::string_view part : {"note", "failure"}) {
            if (english_text().has(fmt::format("puzzle.{}.{}", name, part))) add("puzzle." + name, {part});
        }
        add("puzzles.chapter", {fmt::format("{}", puzzle.chapter), fmt::format("{}.about", puzzle.chapter)});
        for (const auto* actors : {&puzzle.actors, &puzzle.pieces}) {
            for (const content::puzzles::Actor& actor : *actors) {
                if (actor.name() != sim::goal_kind) add_actor(puzzle, actor);
            }
        }
        add_keys_of_shown_states(content::puzzles::Board{puzzle}, keys);
    }
}

KeySet words_in_the_workshops_code() {
    KeySet words;
    for (const char* folder : {"screens/workshop", "view/picture/workshop", "content/workshop"}) {
        for (const auto& file :
             content::files_under(fmt::format("{}/game/{}", TELLBLADE_SOURCE_DIR, folder))) {
            std::string code = formats::read_file(file);
            std::ranges::replace_if(
                code, [](char letter) { return letter != '_' && (letter < 'a' || letter > 'z'); }, ' ');
            std::istringstream text{code};
            words.insert(std::istream_iterator<std::string>{text}, {});
        }
    }
    return words;
}

/// The Workshop puts its keys together, so one counts as used if its code has the last part. Its own tests
/// look for missing ones.
void add_workshop_keys(const KeySet& in_english, KeySet& keys) {
    const KeySet words = words_in_the_workshops_code();
    for (const std::string& key : in_english) {
        const std::string name = key.ends_with(".help") ? key.substr(0, key.rfind('.')) : key;
        if (key.starts_with("workshop.") && words.contains(name.substr(name.rfind('.') + 1)))
            keys.insert(key);
    }

    const auto add = [&](std::string_view group, std::string_view name) {
        keys.insert({fmt::format("{}.{}", group, name), fmt::format("{}.{}.help", group, name)});
    };
    add("verb", "none");
    for (const auto verbs : {sim::files::movement_verbs(), sim::files::attack_verbs()}) {
        for (const sim::files::Verb& verb : verbs) add("verb", verb.name);
    }
    for (const sim::files::Sense& sense : sim::files::senses()) add("sense", sense.name);
    for (const std::string_view number : fsm::names<sim::files::Parameter>) add("number", number);
    for (const std::string& key : in_english) {
        if (key.starts_with("number.") && words.contains(key.substr(7))) add("number", key.substr(7));
    }
    for (const std::string_view who : fsm::names<sim::files::Who>)
        keys.insert(fmt::format("who.{}.help", who));

    keys.insert({"counter.blocks", "signal.alarm", "state.group", "state.stand"});
    for (const char* group : {"puzzles.key", "workshop.fixture", "workshop.way"}) keys.erase(group);
    for (const std::string& piece : content::workshop::PuzzleStock{shipped_assets()}.pieces)
        keys.insert("workshop.piece." + piece);
    for (const content::workshop::Starter& starter : content::workshop::all_starters(shipped_assets())) {
        if (!starter.is_an_example) continue;
        keys.insert({"monster." + starter.kind, fmt::format("monster.{}.lore", starter.kind)});
        for (const auto& state : content::workshop::kind_of(starter, shipped_assets()).states) {
            if (!state.is_dead()) keys.insert("state." + state.name);
        }
    }
}

KeySet keys_in_use() {
    KeySet groups;
    for (const std::string& key : keys_in_english()) groups.insert(key.substr(0, key.find('.')));
    KeySet keys{"language.name"};
    for (const char* folder : {"/game/screens", "/game/view"}) {
        for (const auto& file : content::files_under(std::string{TELLBLADE_SOURCE_DIR} + folder))
            add_keys_written_in(file, groups, keys);
    }
    const auto add = [&](std::string_view group, std::string_view name, std::string_view more = {}) {
        keys.insert({fmt::format("{}.{}", group, name), fmt::format("{}.{}{}", group, name, more)});
    };
    screens::for_each_option([&](std::string_view name, const auto& /*kind*/, auto /*member*/) {
        add("option", name, name == "difficulty" ? "" : ".help");
    });
    for (const std::string_view name : fsm::names<sim::Difficulty>) add("difficulty", name, ".help");
    for (const std::string_view name : fsm::names<input::Action>) add("action", name);
    for (const std::string_view name : std::span{fsm::names<sim::Reward>}.subspan(1)) add("reward", name);
    for (const sim::Enchantment enchantment : sim::all_enchantments()) {
        add("enchantment", enchantment.name(), ".card");
        if (enchantment.rarity() == sim::Rarity::priced) add("enchantment", enchantment.name(), ".price");
    }
    for (const auto& kind : roster().all()) add("monster", kind->name, kind->is_fixture() ? "" : ".lore");
    for (const std::string_view name : fsm::names<sim::Trigger>) add("trigger", name, ".card");
    add("enchantment", "pyre", ".rest");
    for (const auto& species : roster().all()) {
        add_state_keys(*species, keys);
        add_voice_keys(*species, keys);
    }
    add_condition_keys(keys);
    add_insight_keys(keys);
    add_puzzle_keys(keys);
    add_workshop_keys(keys_in_english(), keys);
    for (const std::string_view name : fsm::names<formats::Trouble>) add("fault", name);
    for (const std::string_view floor : {"floor.1", "floor.2"}) add("voice", floor);
    const std::string effects = formats::read_file(game_assets().find("effects.toml"));
    constexpr std::string_view remark = R"("remark", name = ")";
    for (std::size_t at = effects.find(remark); at != std::string::npos; at = effects.find(remark, at)) {
        at += remark.size();
        add("effect", effects.substr(at, effects.find('"', at) - at));
    }
    for (const std::filesystem::path& file : game_assets().list("rooms")) {
        if (!content::is_map_file(file) || file.stem() == "ground") continue;  // That one is only a picture.
        const std::string title = content::read_room(game_assets().find(file), game_assets()).plan.title;
        if (!title.empty()) add("room", title);
    }
    return keys;
}

KeySet placeholders_of(const std::string& text) {
    KeySet names;
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1))
        names.insert(text.substr(open, text.find('}', open) + 1 - open));
    return names;
}

/// A translation may leave out a cause, which is in English, and the line of a fault that has none.
bool agree_in_placeholders(const std::string& translation, const std::string& original) {
    KeySet used = placeholders_of(translation);
    const KeySet offered = placeholders_of(original);
    for (const char* optional : {"{cause}", "{line}"}) {
        if (offered.contains("{cause}") && offered.contains(optional)) used.insert(optional);
    }
    return used == offered;
}

std::vector<std::string> catalogue_faults(const content::Texts& entries, const KeySet& used,
                                          const view::Art& art) {
    const content::Texts english = entries_of("en");
    std::vector<std::string> faults;
    KeySet missing = used;
    for (const auto& [key, text] : entries) {
        if (!text.empty()) missing.erase(without_plural(key));
        if (!used.contains(without_plural(key))) faults.push_back(key + " is unused");
        const auto original = english.find(english.contains(key) ? key : key + "_other");
        if (original != english.end() && !agree_in_placeholders(text, original->second))
            faults.push_back(key + " has other placeholders than in English");
        if (!art.font.can_draw(text) || !art.large_font.can_draw(text))
            faults.push_back(key + " has a letter that cannot be drawn");
    }
    for (const std::string& key : missing) faults.push_back(key + " is missing");
    return faults;
}

TEST(Catalogues, EachHasEveryKeyInUseAndNoOther) {
    const view::Art art{game_assets()};
    const KeySet used = keys_in_use();
    ASSERT_THAT(own_languages(), testing::IsSupersetOf({"en", "ko"}));
    for (const std::string& language : own_languages())
        EXPECT_THAT(catalogue_faults(entries_of(language), used, art), testing::IsEmpty()) << language;
}

// The later one would silently take the earlier one's place.
TEST(Catalogues, NoKeyIsThereTwice) {
    for (const std::string& language : own_languages()) {
        const std::string text = formats::read_file(game_assets().find("text/" + language + ".json"));
        for (const auto& [key, words] : entries_of(language))
            EXPECT_EQ(text.find('"' + key + "\":"), text.rfind('"' + key + "\":")) << key;
    }
}

TEST(Catalogues, EachKindOfFaultIsFound) {
    const content::Texts entries{
        {"menu.old", "옛"}, {"menu.quit", "😀"}, {"pause.seed", "시드"}, {"title.horde", ""}};
    EXPECT_THAT(catalogue_faults(entries, {"menu.quit", "menu.select", "pause.seed", "title.horde"},
                                 view::Art{game_assets()}),
                testing::ElementsAre("menu.old is unused", "menu.quit has a letter that cannot be drawn",
                                     "pause.seed has other placeholders than in English",
                                     "menu.select is missing", "title.horde is missing"));
}

/// These change with the sound before them, which a placeholder does not know.
TEST(Catalogues, NoKoreanParticleDependsOnWhatIsFilledIn) {
    for (const auto& [key, text] : entries_of("ko")) {
        for (const std::string particle : {"이", "가", "을", "를", "은", "는", "과", "와", "로", "으로"})
            EXPECT_THAT(text, testing::Not(testing::HasSubstr("}" + particle))) << key;
    }
}

}  // namespace
}  // namespace test
