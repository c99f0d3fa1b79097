#include "game/screens/storage/saved_run.hpp"

#include <fmt/core.h>

#include "game/headless/script.hpp"
#include "game/headless/script_writer.hpp"
#include "game/screens/storage/document.hpp"

namespace screens {

std::optional<SavedRun> parse_saved_run(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file};
    check_seal(document, text);
    if (!document.has("start")) return std::nullopt;

    SavedRun run;
    std::string script;
    document.read("start", script);
    document.read_choice("difficulty", run.standing.difficulty);
    document.read("sets_records", run.standing.sets_records);
    document.finish();
    run.start = headless::parse_script(script, file).start;
    if (run.start.mode != sim::Mode::dungeon)
        document.fail("start", "this is not the start of a room in a run");
    return run;
}

std::string to_text(const std::optional<SavedRun>& run) {
    std::string text = fmt::format("version = {}\n", stored_version);
    if (run) {
        // The start is the head of a tick script, so that it has one spelling and can be pasted into a test.
        text += fmt::format("difficulty = \"{}\"\nsets_records = {}\nstart = {}\n",
                            fsm::name_of(run->standing.difficulty), run->standing.sets_records,
                            content::toml_string(headless::start_text(run->start)));
    }
    return sealed(text);
}

}  // namespace screens
