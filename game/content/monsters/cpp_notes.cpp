#include "game/content/monsters/cpp_notes.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/sim/monsters/files/file_monster.hpp"

namespace content::monsters {
namespace {

std::string_view first_sentence(std::string_view help) { return help.substr(0, help.find(". ")); }

std::string target_words(const sim::files::Whom& whom) {
    if (whom.who == sim::files::Who::mark) return '@' + whom.name;
    return whom.who == sim::files::Who::kind ? whom.name : std::string{fsm::name_of(whom.who)};
}

}  // namespace

CppNotes::CppNotes(const sim::Species& kind, const sim::Numbers& numbers) : chart_{*kind.chart} {
    // A kind shows its blueprint only through its tuning.
    std::vector<sim::TuningKey> keys;
    const std::shared_ptr<const sim::MonsterTuning> tuning = kind.make_tuning(sim::TuningTable{keys});
    if (const auto* of_a_file = dynamic_cast<const sim::files::FileTuning*>(tuning.get())) {
        numbers_ = &numbers;
        file_ = {tuning, &of_a_file->blueprint()};
    }
}

std::optional<CppNote> CppNotes::entry(int state) const {
    if (!file_ || file_->actions.at(state).deeds.empty()) return std::nullopt;
    const sim::files::Deeds& deeds = file_->actions.at(state).deeds;
    return CppNote{fmt::format("enter_{}", chart_.state(state).name),
                   fmt::format("On entry: {}{}", fmt::join(phrases_for(deeds), ", "),
                               deeds.sends.empty() ? "" : ". It goes on sending while the state is active")};
}

std::optional<CppNote> CppNotes::work(int state) const {
    const fsm::StateInfo& info = chart_.state(state);
    const std::string words = fmt::format("do_{}", info.name);
    if (!file_) {
        if (!chart_.is_leaf(state) || (info.final && !info.coroutine)) return std::nullopt;
        return CppNote{words, fmt::format("What it does in {}", chart_.path(state))};
    }
    const sim::files::Action& action = file_->actions.at(state);
    if (action.verb == nullptr) return std::nullopt;
    const std::vector<std::string> settings = settings_of(action);
    const std::string brackets = settings.empty() ? "" : fmt::format("({})", fmt::join(settings, ", "));
    return CppNote{words,
                   fmt::format("{}{}: {}", action.verb->name, brackets, first_sentence(action.verb->help))};
}

CppNote CppNotes::sense(int row, std::string_view name) const {
    if (!file_) return {std::string{name}, fmt::format("The condition {}", name)};
    const sim::files::SenseCall& call = file_->rows.at(row).senses.find(name)->second;
    std::string words{name};
    std::string given;
    if (call.sense->parameter && !number(call.argument).key.empty()) {
        const std::optional<double> value = value_of(call.argument);
        given =
            fmt::format(", with {}{}", number(call.argument).key, value ? fmt::format(" = {}", *value) : "");
        if (differs_by_row(name, call.argument) && chart_.row(row).to != fsm::none)
            words += fmt::format(" for {}", chart_.state(chart_.row(row).to).name);
    }
    return {words, fmt::format("{}{}: {}", name, given, first_sentence(call.sense->help))};
}

CppNote CppNotes::timer(int row) const {
    return quantity(chart_.row(row).cause, file_ ? file_->rows.at(row).delay : std::nullopt,
                    chart_.row(row).in_seconds ? "A timer's length" : "A timer's length in ticks");
}

CppNote CppNotes::weight(int row) const {
    return quantity(chart_.row(row).weight, file_ ? file_->rows.at(row).weight : std::nullopt,
                    "A row's share of the chance");
}

CppNote CppNotes::action(int row) const {
    if (file_) {
        const std::vector<std::string> phrases = phrases_for(file_->rows.at(row).deeds);
        return {phrases.at(0), fmt::format("As the row is taken: {}", fmt::join(phrases, ", "))};
    }
    const std::string_view name = chart_.row(row).action;
    if (name.empty()) return {fmt::format("action_of_row_{}", row), "A row's action that had no name"};
    return {std::string{name}, fmt::format("The action {}, as a row is taken", name)};
}

const sim::files::Number& CppNotes::number(sim::NumberId id) const {
    return file_->numbers.at(static_cast<std::size_t>(id));
}

std::optional<double> CppNotes::value_of(sim::NumberId id) const {
    if (number(id).key.empty()) return number(id).constant;
    const auto found = numbers_->find(fmt::format("{}.{}", chart_.name, number(id).key));
    return found == numbers_->end() ? std::nullopt : std::optional{found->second};
}

std::string CppNotes::value_or_key(sim::NumberId id) const {
    const std::optional<double> value = value_of(id);
    return value ? fmt::format("{:g}", *value) : number(id).key;
}

CppNote CppNotes::quantity(std::string_view name, std::optional<sim::NumberId> id,
                           std::string_view use) const {
    if (const std::optional<double> value = id ? value_of(*id) : std::nullopt)
        return {std::string{name}, fmt::format("{}: {}", name, use), static_cast<int>(*value)};
    const std::string_view source = file_ && !id ? ", which a verb drew by chance" : "";
    return {std::string{name}, fmt::format("{}{}: {}. This value is made up", name, source, use)};
}

std::vector<std::string> CppNotes::settings_of(const sim::files::Action& action) const {
    std::vector<std::string> settings;
    const auto add = [&](std::string_view key, const auto& value) {
        settings.push_back(fmt::format("{} {}", key, value));
    };
    const std::string_view extra = fsm::name_of(action.verb->extra);
    for (const sim::files::Usual& usual : action.verb->parameters)
        add(fsm::name_of(usual.parameter), value_or_key(action[usual.parameter]));
    if (action.verb->extra == sim::files::Extra::missile) add(extra, fsm::name_of(action.missile));
    if (!action.kinds.empty()) add(extra, fmt::format("{}", fmt::join(action.kinds, " ")));
    if (action.other_state) add(extra, chart_.state(*action.other_state).name);
    if (action.way) add(extra, fsm::name_of(*action.way));
    if (action.target != sim::files::Whom{}) add("target", target_words(action.target));
    if (action.hurts_all) settings.emplace_back("hurts_all");
    return settings;
}

std::vector<std::string> CppNotes::phrases_for(const sim::files::Deeds& deeds) const {
    std::vector<std::string> phrases;
    phrases.reserve(deeds.sends.size() + deeds.adds.size() + deeds.resets.size() + deeds.spawns.size());
    for (const std::string& signal : deeds.sends) phrases.push_back("send " + signal);
    for (const int counter : deeds.adds) phrases.push_back("add to " + file_->counters.at(counter));
    for (const int counter : deeds.resets) phrases.push_back("reset " + file_->counters.at(counter));
    for (const std::string& kind : deeds.spawns) phrases.push_back("spawn " + kind);
    return phrases;
}

/// A bare `can_attack` takes its range from where its row leads, so one name can be several questions.
bool CppNotes::differs_by_row(std::string_view name, sim::NumberId argument) const {
    return std::ranges::any_of(file_->rows, [&](const sim::files::RowCode& other) {
        const auto found = other.senses.find(name);
        return found != other.senses.end() && found->second.argument != argument;
    });
}

}  // namespace content::monsters
