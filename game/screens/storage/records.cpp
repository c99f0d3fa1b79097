#include "game/screens/storage/records.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "game/screens/storage/document.hpp"

namespace screens {
namespace {

/// Each `OldRelease` wrote a version of its own, from 1. Its records now have that prefix.
constexpr int records_version = 3;
constexpr std::array<std::string_view, 2> old_prefixes{"old_", "v0_2_"};

/// Calls `visit(key, value)` for every figure of one set of records.
void for_each_figure(auto& by_difficulty, std::string_view prefix, auto visit) {
    for (std::size_t difficulty = 0; difficulty < by_difficulty.size(); ++difficulty) {
        auto& best = by_difficulty.at(difficulty);
        const auto figure = [&](std::string_view name, auto& value) {
            visit(fmt::format("{}.{}{}", fsm::names<sim::Difficulty>.at(difficulty), prefix, name), value);
        };
        figure("wins", best.wins);
        figure("fastest_win_ticks", best.fastest_win_ticks);
        figure("deepest_room", best.deepest_room);
        figure("longest_horde_ticks", best.longest_horde_ticks);
        figure("most_horde_kills", best.most_horde_kills);
    }
}

std::string records_text(const Records& records, int version) {
    std::string text = fmt::format("version = {}\n", version);
    const auto write = [&](const std::string& key, int value) {
        text += fmt::format("{} = {}\n", key, value);
    };
    for_each_figure(records.by_difficulty, "", write);
    for (std::size_t release = 0; release < old_prefixes.size(); ++release) {
        if (records.old.at(release) != Records::ByDifficulty{})
            for_each_figure(records.old.at(release), old_prefixes.at(release), write);
    }
    return with_checksum(text);
}

bool raise_record(int& record, int result) {
    return result > std::exchange(record, std::max(record, result));
}

}  // namespace

bool Best::add_run(bool won, std::optional<int> ticks, int room) {
    const bool fastest = won && ticks && (fastest_win_ticks == 0 || *ticks < fastest_win_ticks);
    if (fastest) fastest_win_ticks = *ticks;
    if (won) ++wins;
    const bool had_one = deepest_room > 0;
    return (raise_record(deepest_room, room) && had_one) || fastest;
}

bool Best::add_horde(int ticks, int kills) {
    const bool had_one = longest_horde_ticks > 0;
    const bool longest = raise_record(longest_horde_ticks, ticks);
    return (raise_record(most_horde_kills, kills) || longest) && had_one;
}

Records parse_records(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file, records_version};
    Records records;
    const auto read = [&](const std::string& key, int& value) {
        document.read(key, value, 0, INT32_MAX - 1);
    };
    for_each_figure(records.by_difficulty, "", read);
    for (std::size_t release = 0; release < old_prefixes.size(); ++release)
        for_each_figure(records.old.at(release), old_prefixes.at(release), read);
    verify_checksum(document, records_text(records, document.version()));
    document.finish();
    if (document.version() < records_version)
        records.old.at(document.version() - 1) = std::exchange(records.by_difficulty, {});
    return records;
}

std::string to_text(const Records& records) { return records_text(records, records_version); }

}  // namespace screens
