#include "game/screens/storage/saved_run.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/headless/script.hpp"
#include "game/headless/script_writer.hpp"
#include "game/screens/storage/document.hpp"
#include "game/screens/storage/settings.hpp"

namespace screens {
namespace {

/// Version 2 added `played` and `ticks`. Version 3 added `at_full_speed`, `turn` and `rules`, and its start
/// may carry `traded` and `trades`, and name mods.
constexpr int run_version = 3;

/// The start is the head of a tick script, so that it has one spelling and can be pasted into a test.
std::string run_text(const SavedRun& run, std::string_view start, int version) {
    std::string text = fmt::format("version = {}\ndifficulty = \"{}\"\nsets_records = {}\nstart = {}\n",
                                   version, fsm::name_of(run.eligibility.difficulty),
                                   run.eligibility.sets_records, content::toml_string(start));
    if (!run.played.empty())
        text += fmt::format("played = {}\nticks = {}\n", content::toml_string(run.played), run.ticks);
    if (version >= 3)
        text += fmt::format("at_full_speed = {}\nturn = {}\n", run.eligibility.at_full_speed, run.turn);
    if (run.rules) text += fmt::format("rules = \"{:016x}\"\n", *run.rules);
    return with_checksum(text);
}

/// Only the options may set a number in a run. After a Continue, version 2 also holds `set` lines for other
/// numbers, with the values that they had anyway.
std::string without_stray_sets(const std::string& script) {
    const std::vector<std::string_view> keys = tuning_keys_of_options();
    std::string kept;
    std::istringstream lines{script};
    for (std::string line; std::getline(lines, line);) {
        const auto sets = [&](std::string_view key) { return line.starts_with(fmt::format("set {} ", key)); };
        if (!line.starts_with("set ") || std::ranges::any_of(keys, sets)) kept += line + '\n';
    }
    return kept;
}

}  // namespace

std::string run_file_name(int slot) { return slot == 1 ? "run.toml" : fmt::format("run-{}.toml", slot); }

std::optional<int> run_slot_of(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    const std::uint64_t slot = formats::parse_unsigned(stem.substr(stem.find('-') + 1)).value_or(1);
    if (slot < 1 || slot > last_run_slot || file.filename() != run_file_name(static_cast<int>(slot)))
        return std::nullopt;
    return slot;
}

std::vector<content::NeededMod> mods_to_save(const content::Assets& assets) {
    std::vector<content::NeededMod> mods = content::needed_mods(assets);
    std::size_t room_left = content::max_toml_bytes / 4;
    for (content::NeededMod& mod : mods) {
        if (mod.link.size() > room_left) mod.link.clear();
        room_left -= mod.link.size();
    }
    return mods;
}

std::optional<SavedRun> parse_saved_run(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file, run_version};
    if (!document.has("start")) {
        verify_checksum(document, to_text(std::optional<SavedRun>{}));
        return std::nullopt;
    }
    SavedRun run;
    std::string script;
    document.read("start", script);
    document.read_choice("difficulty", run.eligibility.difficulty);
    document.read("sets_records", run.eligibility.sets_records);
    document.read("played", run.played);
    document.read("ticks", run.ticks, 0, INT32_MAX);
    document.read("at_full_speed", run.eligibility.at_full_speed);
    document.read("turn", run.turn, 0, INT32_MAX - 1);
    std::string rules;
    document.read("rules", rules);
    run.rules = formats::parse_unsigned(rules, 16);
    verify_checksum(document, run_text(run, script, document.version()));
    document.finish();
    if (document.version() == 2) {
        script = without_stray_sets(script);
        run.played = without_stray_sets(run.played);
    }
    headless::Script head = headless::parse_script(script, file, {});
    run.start = std::move(head.start);
    run.mods = std::move(head.mods);
    if (run.start.mode != sim::Mode::dungeon)
        document.fail("start", "this is not the start of a room in a run");
    return run;
}

std::string to_text(const std::optional<SavedRun>& run) {
    return run ? run_text(*run, headless::start_text(run->start, {}, run->mods), run_version)
               : with_checksum(fmt::format("version = {}\n", stored_version));
}

}  // namespace screens
