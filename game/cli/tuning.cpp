#include "game/sim/world/tuning.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/content/rules_files.hpp"

namespace cli {
namespace {

std::string tuning_text(const sim::Rules& rules, const std::string& table) {
    const sim::Tuning tuning{rules.roster};
    std::string text;
    std::vector<std::string_view> tables;
    for (const sim::TuningKey& key : tuning.keys()) {
        tables.push_back(std::string_view{key.name}.substr(0, key.name.find('.')));
        if (!table.empty() && tables.back() != table) continue;
        const double value = rules.numbers.at(key.name);
        if (std::holds_alternative<bool*>(key.place)) {
            text += fmt::format("{} = {}\n", key.name, value != 0);
            continue;
        }
        text += fmt::format("{:<36}# {}{}{} to {}\n", fmt::format("{} = {} ", key.name, value), key.help,
                            key.help.empty() ? "" : "; ", key.least, key.most);
    }
    tables.erase(std::unique(tables.begin(), tables.end()), tables.end());
    if (text.empty()) throw std::invalid_argument{formats::unknown_word("table", table, tables)};
    return text;
}

}  // namespace

Action declare_tuning(CLI::App& parser) {
    const auto table = std::make_shared<std::string>();
    parser.add_option("TABLE", *table, "Only these keys, such as hero, frost or archer");
    return [table](const content::Assets& assets) {
        write_whole("-", tuning_text(*content::load_rules(assets, {}), formats::lower_case(*table)));
        return ExitCode::success;
    };
}

}  // namespace cli
