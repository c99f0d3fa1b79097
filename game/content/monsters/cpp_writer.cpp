#include "game/content/monsters/cpp_writer.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace content::monsters {
namespace {

/// Such as `near_hero_2` for `near(hero, 2)`.
std::string identifier_for(std::string_view words) {
    constexpr std::string_view taken =
        " alignas alignof and asm auto bool break case catch char chart class concept const continue default "
        "delete do "
        "double else enum explicit export extern false float for friend fsm goto if inline int long mutable "
        "namespace new "
        "not operator or private protected public register requires return short signed sizeof static struct "
        "switch "
        "template this throw true try typedef typeid typename union unsigned using virtual void volatile "
        "while xor ";
    std::string name;
    for (const char letter : words) {
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (is_plain || (!name.empty() && name.back() != '_')) name += is_plain ? letter : '_';
    }
    if (name.ends_with('_')) name.pop_back();
    return taken.find(' ' + name + ' ') == std::string_view::npos ? name : name + '_';
}

class CppWriter {
public:
    explicit CppWriter(const sim::Species& kind) : chart_{*kind.chart} {}

    std::string write() {
        std::vector<std::string> states;
        std::string body;
        for (int state = 0; state < chart_.state_count(); ++state) {
            if (chart_.state(state).final) continue;
            states.push_back(identifier_for(chart_.state(state).name));
            body += state_line(state);
        }
        body += '\n';
        for (const fsm::RowInfo& row : chart_.rows) {
            // The game's own events are left out, with the rows that it adds for them.
            if (row.trigger != fsm::Trigger::event && row.to != fsm::none) body += row_line(row);
        }
        return fmt::format(
            "#include <fsm/fsm.hpp>\n\nenum class State {{ {} }};\nstruct Actor {{}};\n{}\n\n"
            "constexpr auto chart = [] {{\n    fsm::Chart<State, Actor> chart{{\"{}\"}};\n{}    return "
            "chart;\n}}();\n",
            fmt::join(states, ", "), fmt::join(declarations_, "\n"), chart_.name, body);
    }

private:
    [[nodiscard]] std::string name_of(int state) const {
        return "State::" + identifier_for(chart_.state(state).name);
    }

    [[nodiscard]] std::string names_of(const auto& states) const {
        std::vector<std::string> names;
        names.reserve(chart_.state_count());
        for (const int state : states) names.push_back(name_of(state));
        return fmt::format("{}", fmt::join(names, ", "));
    }

    std::string state_line(int state) {
        if (!chart_.is_leaf(state)) {
            std::vector<int> children = chart_.children(state);
            std::ranges::stable_partition(
                children, [&](int child) { return child == chart_.state(state).initial_child; });
            return fmt::format("    chart.state({}).children({});\n", name_of(state), names_of(children));
        }
        const std::string action = identifier_for(fmt::format("do_{}", chart_.state(state).name));
        declarations_.insert(fmt::format("void {}(Actor&);", action));
        return fmt::format("    chart.state({}).update<{}>();\n", name_of(state), action);
    }

    std::string row_line(const fsm::RowInfo& row) {
        constexpr std::array ways_in{"to", "to_history", "to_deep_history"};
        std::string line =
            fmt::format("    chart.{}.{}({})",
                        row.any_state() ? "from_any()" : fmt::format("from({})", names_of(row.from)),
                        ways_in.at(static_cast<std::size_t>(row.history)), name_of(row.to));
        if (row.reenter) line += ".reenter()";
        if (row.trigger == fsm::Trigger::done) line += fmt::format(".when<{}>()", guard("is_done"));
        if (row.trigger == fsm::Trigger::timer)
            line += row.cause.empty() ? fmt::format(".after({})", row.fixed_ticks)
                                      : fmt::format(".after<{}>()", quantity(row.cause));
        if (row.condition != fsm::none) line += guard_words(row.condition, true);
        if (row.weighted) {
            const bool is_a_number = row.weight.find_first_not_of("0123456789") == std::string_view::npos;
            line += is_a_number ? fmt::format(".weight({})", row.weight)
                                : fmt::format(".weight<{}>()", quantity(row.weight));
            if (declarations_.insert("int roll(Actor&, int total);").second)
                line = "    chart.chance<roll>();\n" + line;
        }
        return line + ";\n";
    }

    std::string guard(std::string_view words) {
        const std::string name = identifier_for(words);
        declarations_.insert(fmt::format("bool {}(const Actor&);", name));
        return name;
    }

    std::string quantity(std::string_view words) {
        const std::string name = identifier_for(words);
        declarations_.insert(fmt::format("int {}(const Actor&);", name));
        return name;
    }

    /// Parts that must all hold are each a word of their own. The beat is for whoever calls `update`.
    std::string guard_words(int place, bool is_wanted) {
        const fsm::Condition& part = chart_.conditions[place];
        is_wanted = is_wanted != part.negated;
        if (part.form == fsm::Condition::Form::named)
            return part.name == "on_beat"
                       ? ""
                       : fmt::format(".{}<{}>()", is_wanted ? "when" : "unless", guard(part.name));
        if ((part.form == fsm::Condition::Form::both) == is_wanted)
            return guard_words(part.first, is_wanted) + guard_words(part.second, is_wanted);
        return fmt::format(".when({} or {})", formula(part.first, is_wanted),
                           formula(part.second, is_wanted));
    }

    std::string formula(int place, bool is_wanted) {
        const fsm::Condition& part = chart_.conditions[place];
        is_wanted = is_wanted != part.negated;
        if (part.form == fsm::Condition::Form::named)
            return fmt::format("{}fsm::holds<{}>()", is_wanted ? "" : "not ", guard(part.name));
        const bool needs_both = (part.form == fsm::Condition::Form::both) == is_wanted;
        return fmt::format("({} {} {})", formula(part.first, is_wanted), needs_both ? "and" : "or",
                           formula(part.second, is_wanted));
    }

    const fsm::Listing& chart_;
    std::set<std::string> declarations_;
};

}  // namespace

std::string cpp_text(const sim::Species& kind) { return CppWriter{kind}.write(); }

}  // namespace content::monsters
