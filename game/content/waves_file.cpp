#include "game/content/waves_file.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/floors_file.hpp"
#include "game/content/toml_text.hpp"

namespace content {
namespace {

/// Takes each key out of the file's entries as it reads it, so that those left are the unknown ones.
class WavesReader {
public:
    WavesReader(const std::filesystem::path& file, const sim::Roster& roster, formats::Reporter reporter)
        : file_{file},
          reporter_{reporter},
          kinds_{roster.names()},
          entries_{parse_toml(formats::read_file(file, max_toml_bytes), file, TomlTables::listed)} {}

    [[nodiscard]] sim::WaveTable read() {
        read_costs();
        table_.horde_kinds = take_words("horde", "kind", kinds_);
        while (const auto mix = entries_.extract(fmt::format("mix.{}", table_.mixes.size())))
            table_.mixes.push_back(read_mix(mix.key() + ".", mix.mapped().line));
        if (table_.mixes.empty()) {
            const auto other = entries_.extract("mix");
            fault(other ? other.mapped().line : 1, "there must be at least one [[mix]]");
        }
        for (const auto& [key, entry] : entries_)
            fault(entry.line,
                  fmt::format("unknown key {}", formats::in_quotes(key.substr(key.rfind('.') + 1))));
        return std::move(table_);
    }

private:
    void fault(int line, std::string_view cause) const { reporter_.fault({file_, line, cause}); }

    void read_costs() {
        constexpr std::string_view prefix = "cost.";
        constexpr int most_cost = 10'000;
        entries_.erase("cost");
        for (const std::string_view kind : kinds_) {
            if (const auto cost = take_whole(fmt::format("{}{}", prefix, kind), most_cost))
                table_.costs.emplace(kind, *cost);
        }
        for (auto left = entries_.lower_bound(prefix);
             left != entries_.end() && left->first.starts_with(prefix); left = entries_.erase(left))
            fault(left->second.line,
                  formats::unknown_word("kind", left->first.substr(prefix.size()), kinds_));
    }

    [[nodiscard]] sim::Mix read_mix(const std::string& prefix, int line) {
        constexpr std::size_t most_members = 40;
        sim::Mix mix{.first_floor = take_whole(prefix + "first_floor", most_floors).value_or(1),
                     .last_floor = take_whole(prefix + "last_floor", most_floors).value_or(0)};
        entries_.erase(prefix + "name");  // It is for whoever reads the file.
        const auto& roles = fsm::names<sim::RoomRole>;
        for (const std::string& role : take_words(prefix + "roles", "role", roles))
            mix.roles.push_back(static_cast<sim::RoomRole>(std::ranges::find(roles, role) - roles.begin()));
        for (std::size_t post = 0; post < fsm::names<sim::Post>.size(); ++post) {
            for (const std::string& kind : take_kinds(prefix + std::string{fsm::names<sim::Post>.at(post)}))
                mix.members.push_back({kind, static_cast<sim::Post>(post)});
        }
        for (const std::string& kind : take_kinds(prefix + "extras")) {
            const auto like = std::ranges::find(mix.members, kind, &sim::Member::kind);
            mix.extras.push_back(like != mix.members.end() ? *like : sim::Member{kind});
        }
        if (mix.members.empty() || mix.members.size() > most_members) {
            fault(line, fmt::format(
                            "a mix needs 1 to {} monsters at its posts: front, back, flanks, round or narrow",
                            most_members));
        }
        return mix;
    }

    [[nodiscard]] std::optional<int> take_whole(const std::string& key, int most) {
        const auto entry = entries_.extract(key);
        if (!entry) return std::nullopt;
        const double value = entry.mapped().number().value_or(0);
        if (value >= 1 && value <= most && value == std::floor(value)) return static_cast<int>(value);
        fault(entry.mapped().line, fmt::format("this must be a whole number from 1 to {}", most));
        return 1;
    }

    /// One word alone will do for a list of one.
    [[nodiscard]] std::vector<std::string> take_words(const std::string& key, std::string_view what,
                                                      std::span<const std::string_view> known) {
        const auto entry = entries_.extract(key);
        if (!entry) return {};
        const auto& [value, line, column] = entry.mapped();
        std::vector<std::string> words;
        if (const auto* word = std::get_if<std::string>(&value)) {
            words = {*word};
        } else if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
            words = *list;
        } else if (!std::holds_alternative<TomlEmptyList>(value)) {
            fault(line, fmt::format("this must be a list of names in quotes, each a {}", what));
        }
        for (std::string& word : words) {
            word = formats::lower_case(word);
            if (std::ranges::count(known, word) == 0) fault(line, formats::unknown_word(what, word, known));
        }
        return words;
    }

    [[nodiscard]] std::vector<std::string> take_kinds(const std::string& key) {
        const auto entry = entries_.find(key);
        const int line = entry == entries_.end() ? 1 : entry->second.line;
        std::vector<std::string> kinds = take_words(key, "kind", kinds_);
        for (const std::string& kind : kinds) {
            if (!table_.costs.contains(kind) && std::ranges::count(kinds_, kind) > 0)
                fault(line, fmt::format("{} needs a line under [cost]", formats::in_quotes(kind)));
        }
        return kinds;
    }

    const std::filesystem::path& file_;
    formats::Reporter reporter_;
    std::vector<std::string_view> kinds_;
    TomlEntries entries_;
    sim::WaveTable table_;
};

}  // namespace

sim::WaveTable read_waves(const std::filesystem::path& file, const sim::Roster& roster,
                          formats::Reporter reporter) {
    return WavesReader{file, roster, reporter}.read();
}

}  // namespace content
