#include "game/content/monsters/cpp_chart.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/words.hpp"
#include "game/content/monsters/cpp_names.hpp"

namespace content::monsters {
namespace {

std::string duration_text(fsm::Duration length) {
    const auto whole = std::chrono::floor<std::chrono::milliseconds>(length);
    return whole == length ? fmt::format("std::chrono::milliseconds{{{}}}", whole.count())
                           : fmt::format("fsm::Duration{{{}}}", length.count());
}

class ChartWriter {
    using Form = fsm::Condition::Form;
    using Role = CppStub::Role;

    /// How a formula asks a sense: `fsm::holds<near>()` or `near(actor)`.
    enum class Asking : std::uint8_t { by_term, by_call };

public:
    ChartWriter(const CppNotes& notes, CppDetail detail)
        : notes_{notes}, chart_{notes.chart()}, is_whole_{detail == CppDetail::whole} {}

    CppChart write() {
        for (int place = 0; place < chart_.row_count(); ++place) {
            const fsm::RowInfo& row = chart_.row(chart_.row_in_place(place));
            if (is_whole_ || (row.trigger != fsm::Trigger::event && row.to != fsm::none))
                rows_.push_back(chart_.row_in_place(place));
        }
        name_states();
        if (is_whole_) name_tags_and_events();
        folds_guards_ = count_guard_parts() > most_guard_parts;

        write_settings();
        for (int state = 0; state < chart_.state_count(); ++state) write_state(state);
        text_.statements += '\n';
        for (const int row : rows_) write_row(row);
        std::erase(text_.states, "");
        std::erase(text_.tags, "");
        return std::move(text_);
    }

private:
    /// A compiled chart has room for this many names, ands and ors in all. A file's has no such limit.
    static constexpr int most_guard_parts = 2 * fsm::max_enum_rows;

    [[nodiscard]] bool any_row(const auto& test) const {
        return std::ranges::any_of(rows_, [&](int row) { return test(chart_.row(row)); });
    }

    void name_states() {
        CppScope scope;
        for (int state = 0; state < chart_.state_count(); ++state) {
            const fsm::StateInfo& info = chart_.state(state);
            const bool is_needed =
                is_whole_ || !info.final || info.parent != fsm::none ||
                any_row([&](const fsm::RowInfo& row) { return row.to == state || row.from.has(state); });
            text_.states.push_back(is_needed ? scope.claim(info.name) : "");
        }
    }

    void name_tags_and_events() {
        fsm::SmallSet tags;
        fsm::SmallSet deferred;
        for (const fsm::StateInfo& state : chart_.states) {
            tags |= state.tags;
            deferred |= state.defers;
        }
        CppScope scope;
        text_.tags.resize(chart_.tag_names.size());
        for (const int tag : tags) text_.tags.at(tag) = scope.claim(chart_.tag_names[tag]);
        for (int event = 0; event < std::ssize(chart_.event_names); ++event) {
            const bool is_used = (event < fsm::SmallSet::capacity && deferred.has(event)) ||
                                 any_row([&](const fsm::RowInfo& row) { return row.event == event; });
            text_.events.push_back(is_used ? text_.stubs.claim_type(chart_.event_names[event]) : "");
        }
    }

    [[nodiscard]] int count_parts(int place) const {
        if (place == fsm::none) return 0;
        const fsm::Condition& part = chart_.conditions[place];
        return part.form == Form::named ? 1 : 1 + count_parts(part.first) + count_parts(part.second);
    }

    [[nodiscard]] int count_guard_parts() const {
        int count = 0;
        for (const int row : rows_) count += count_parts(chart_.row(row).condition);
        return count;
    }

    [[nodiscard]] std::string name_of(int state) const { return "State::" + text_.states.at(state); }

    [[nodiscard]] std::string names_of(const auto& states) const {
        std::string names;
        for (const int state : states) names += (names.empty() ? "" : ", ") + name_of(state);
        return names;
    }

    void add_statement(std::string_view words) { text_.statements += fmt::format("    chart.{};\n", words); }

    void write_settings() {
        text_.has_weights = any_row([](const fsm::RowInfo& row) { return row.weighted; });
        if (text_.has_weights) add_statement("chance<roll>()");
        if (chart_.initial != 0) add_statement(fmt::format("initial({})", name_of(chart_.initial)));
        for (int event = 0; event < std::ssize(text_.events); ++event) {
            const fsm::Expiry expiry = chart_.expiry(event);
            if (text_.events[event].empty() || expiry.length() == 0) continue;
            add_statement(fmt::format(
                "expire<{}>({})", text_.events[event],
                expiry.in_seconds() ? duration_text(expiry.duration) : std::to_string(expiry.ticks)));
        }
    }

    void write_state(int state) {
        if (text_.states.at(state).empty()) return;
        const fsm::StateInfo& info = chart_.state(state);
        std::string words;
        if (!chart_.is_leaf(state))
            words += fmt::format(".{}({})", info.parallel ? "regions" : "children",
                                 names_of(chart_.children(state)));
        if (const std::optional<CppNote> entry = notes_.entry(state))
            words += fmt::format(".enter<{}>()", text_.stubs.add(Role::action, *entry).name);
        if (const std::optional<CppNote> work = notes_.work(state)) {
            words += is_whole_ && info.coroutine
                         ? fmt::format(".coroutine<{}>()", text_.stubs.add(Role::coroutine, *work).name)
                         : fmt::format(".update<{}>()", text_.stubs.add(Role::action, *work).name);
        }
        if (is_whole_) {
            for (const int tag : info.tags) words += fmt::format(".tag(Tag::{})", text_.tags.at(tag));
            for (const int event : info.defers) words += fmt::format(".defer<{}>()", text_.events.at(event));
        }
        if (!info.suspends.empty()) words += fmt::format(".suspends({})", names_of(info.suspends));
        if (info.pass_through) words += ".pass_through()";
        if (info.ends_parent) words += ".ends_parent()";
        if (info.final) words += ".final()";
        if (!words.empty()) add_statement(fmt::format("state({}){}", name_of(state), words));
    }

    void write_row(int number) {
        constexpr std::array ways_in{"to", "to_history", "to_deep_history"};
        const fsm::RowInfo& row = chart_.row(number);
        std::string words = row.any_state() ? "from_any()" : fmt::format("from({})", names_of(row.from));
        if (!row.except.empty()) words += fmt::format(".except({})", names_of(row.except));
        if (row.to != fsm::none)
            words +=
                fmt::format(".{}({})", ways_in.at(static_cast<std::size_t>(row.history)), name_of(row.to));
        if (row.reenter) words += ".reenter()";
        words += trigger_words(number);
        if (row.condition != fsm::none) words += guard_words(number, row.condition);
        if (row.weighted) words += ".weight" + weight_argument(number);
        if (row.has_action && is_whole_)
            words += fmt::format(".action<{}>()", text_.stubs.add(Role::action, notes_.action(number)).name);
        add_statement(words);
    }

    std::string trigger_words(int number) {
        const fsm::RowInfo& row = chart_.row(number);
        switch (row.trigger) {
            case fsm::Trigger::update: return "";
            case fsm::Trigger::event: return fmt::format(".on<{}>()", text_.events.at(row.event));
            case fsm::Trigger::request: return ".on_request()";
            case fsm::Trigger::done:
                return is_whole_ ? ".when_done()"
                                 : fmt::format(".when<{}>()", text_.stubs.add(Role::sense, {"is_done"}).name);
            case fsm::Trigger::timer: break;
        }
        const std::string word = row.repeats ? ".every" : ".after";
        if (!row.cause.empty())
            return word + argument(row.in_seconds ? Role::duration : Role::number, notes_.timer(number));
        return fmt::format(
            "{}({})", word,
            row.in_seconds ? duration_text(row.fixed_duration) : std::to_string(row.fixed_ticks));
    }

    std::string weight_argument(int number) {
        const fsm::RowInfo& row = chart_.row(number);
        return row.weight.empty() ? fmt::format("({})", row.fixed_weight)
                                  : argument(Role::number, notes_.weight(number));
    }

    /// A file's plain number can come as a name, such as "2".
    std::string argument(Role role, const CppNote& note) {
        const std::optional<std::uint64_t> plain = formats::parse_unsigned(note.words);
        return plain && role == Role::number ? fmt::format("({})", *plain)
                                             : fmt::format("<{}>()", text_.stubs.add(role, note).name);
    }

    /// Parts that must all hold are each a word of their own.
    std::string guard_words(int row, int place) {
        const fsm::Condition& part = chart_.conditions[place];
        const std::string_view word = part.negated ? "unless" : "when";
        if (part.form == Form::named) {
            if (!is_whole_ && part.name == "on_beat") return "";
            return fmt::format(".{}<{}>()", word, sense(row, place));
        }
        if (folds_guards_) {
            return fmt::format(".when(\"{}\", [](const Actor& actor) {{ return {}; }})",
                               harmless_in_cpp(chart_.row(row).guard), formula(row, place, Asking::by_call));
        }
        if (part.form == Form::either || part.negated)
            return fmt::format(".{}({})", word, joined_parts(row, part, Asking::by_term));
        const std::string first = guard_words(row, part.first);
        return first + guard_words(row, part.second);
    }

    std::string joined_parts(int row, const fsm::Condition& whole, Asking asking) {
        const std::string first = formula(row, whole.first, asking, whole.form);
        return fmt::format("{} {} {}", first, whole.form == Form::both ? "and" : "or",
                           formula(row, whole.second, asking, whole.form));
    }

    /// `outer` is the word that joins it to its neighbour, if it has one.
    std::string formula(int row, int place, Asking asking, std::optional<Form> outer = {}) {
        const fsm::Condition& part = chart_.conditions[place];
        const std::string_view sign = part.negated ? "not " : "";
        if (part.form == Form::named) {
            return asking == Asking::by_term ? fmt::format("{}fsm::holds<{}>()", sign, sense(row, place))
                                             : fmt::format("{}{}(actor)", sign, sense(row, place));
        }
        const std::string parts = joined_parts(row, part, asking);
        return part.negated || (outer && outer != part.form) ? fmt::format("{}({})", sign, parts) : parts;
    }

    std::string sense(int row, int place) {
        const fsm::Condition& part = chart_.conditions[place];
        if (!is_whole_) return text_.stubs.add(Role::sense, {std::string{part.name}}).name;
        if (part.is_described())
            return text_.stubs
                .add(Role::named_sense, {std::string{part.name}}, formula(row, part.first, Asking::by_call))
                .name;
        CppStub& asked = text_.stubs.add(Role::sense, notes_.sense(row, part.name));
        asked.places.push_back(place);
        return asked.name;
    }

    const CppNotes& notes_;
    const fsm::Listing& chart_;
    bool is_whole_;
    bool folds_guards_ = false;  ///< Each joined guard is one lambda, so that they all fit.
    std::vector<int> rows_;      ///< Those that are written, in the order that counts.
    CppChart text_;
};

}  // namespace

std::string CppChart::definition(std::string_view type, std::string_view name) const {
    return fmt::format("constexpr auto chart = [] {{\n    {} chart{{\"{}\"}};\n{}    return chart;\n}}();\n",
                       type, harmless_in_cpp(name), statements);
}

CppChart cpp_chart(const CppNotes& notes, CppDetail detail) { return ChartWriter{notes, detail}.write(); }

}  // namespace content::monsters
