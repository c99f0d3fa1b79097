#include "game/content/monsters/cpp_stubs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace content::monsters {
namespace {

/// How long a coroutine runs, and what a timer or a weight gives whose value is not known.
constexpr int made_up_number = 10;

/// `actor` is the name of its parameter, with a space before it, if it needs one.
std::string signature_of(const CppStub& stub, std::string_view actor = "") {
    using enum CppStub::Role;
    switch (stub.role) {
        case sense:
        case named_sense: return fmt::format("bool {}(const Actor&{})", stub.name, actor);
        case number: return fmt::format("int {}(const Actor&)", stub.name);
        case duration: return fmt::format("fsm::Duration {}(const Actor&)", stub.name);
        case coroutine: return fmt::format("fsm::Task {}(Actor&, Chart::Self&)", stub.name);
        case action: break;
    }
    return fmt::format("void {}(Actor&)", stub.name);
}

/// How often each sense should hold, for a machine to get round its chart. With even odds it would not: a row
/// such as "from fight to idle unless has_target" would cut every fight short.
class SenseOdds {
public:
    explicit SenseOdds(const fsm::Listing& chart) : chart_{chart}, wanted_(chart.conditions.size()) {
        for (const fsm::RowInfo& row : chart.rows) {
            if (row.condition != fsm::none) share_out(row.condition, share_for(row));
        }
    }

    /// Of all that its rows want, the share that is farthest from a half counts.
    [[nodiscard]] int percent_for(const CppStub& sense) const {
        const int place =
            std::ranges::max(sense.places, {}, [&](int one) { return std::abs(wanted_[one] - 0.5); });
        return 10 * std::clamp(static_cast<int>(std::lround(wanted_[place] * 10)), 1, 9);
    }

private:
    /// How often its guard should hold. One that is tried at every update should seldom hold if it counts in
    /// many states, or if it would leave a timer no time to run.
    [[nodiscard]] double share_for(const fsm::RowInfo& row) const {
        if (row.trigger != fsm::Trigger::update || row.weighted) return 0.5;
        const bool is_wide = row.any_state() || row.from.size() > 2 || !chart_.is_leaf(row.from.lowest());
        const bool races_a_timer = std::ranges::any_of(chart_.rows, [&](const fsm::RowInfo& other) {
            return other.trigger == fsm::Trigger::timer && other.from.meets(row.from);
        });
        return is_wide || races_a_timer ? 0.1 : 0.35;
    }

    void share_out(int place, double share) {
        const fsm::Condition& part = chart_.conditions[place];
        if (part.negated) share = 1 - share;
        if (part.form == fsm::Condition::Form::both) share = std::sqrt(share);
        if (part.form == fsm::Condition::Form::either) share = 1 - std::sqrt(1 - share);
        wanted_[place] = share;
        for (const int inner : {part.first, part.second}) {
            if (inner != fsm::none) share_out(inner, share);
        }
    }

    const fsm::Listing& chart_;
    std::vector<double> wanted_;  ///< By condition.
};

/// `draw` is a sense's place among the senses.
std::string body_of(const CppStub& stub, int draw, const SenseOdds& odds) {
    using enum CppStub::Role;
    switch (stub.role) {
        case sense: return fmt::format("{{ return actor.draws[{}] < {}; }}", draw, odds.percent_for(stub));
        case named_sense: return fmt::format("{{ return {}; }}", stub.formula);
        case number: return fmt::format("{{ return {}; }}", stub.note.value.value_or(made_up_number));
        case duration: return "{ return std::chrono::milliseconds{200}; }";
        case coroutine: return fmt::format("{{ co_await fsm::ticks({}); }}", made_up_number);
        case action: break;
    }
    return "{}";
}

}  // namespace

CppStub& CppStubs::add(CppStub::Role role, const CppNote& note, const std::string& formula) {
    const auto found = std::ranges::find_if(all_, [&](const CppStub& known) {
        return known.role == role && known.note == note && known.formula == formula;
    });
    if (found != all_.end()) return *found;
    return all_.emplace_back(CppStub{role, note, formula, scope_.claim(note.words)});
}

std::string CppStubs::claim_type(std::string_view words) {
    std::string name{words};
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return scope_.claim(name);
}

int CppStubs::count(CppStub::Role role) const {
    return static_cast<int>(std::ranges::count(all_, role, &CppStub::role));
}

std::vector<std::string> CppStubs::declarations() const {
    std::vector<std::string> lines(all_.size());
    std::ranges::transform(all_, lines.begin(), [](const CppStub& stub) { return signature_of(stub) + ';'; });
    return lines;
}

std::string CppStubs::definitions(const fsm::Listing& chart) const {
    using enum CppStub::Role;
    constexpr auto headings = std::to_array<std::pair<CppStub::Role, std::string_view>>({
        {sense, "Conditions. Until you write them, they hold by chance."},
        {named_sense, "Conditions that are made of others. These are complete."},
        {number, "Numbers."},
        {duration, "Lengths of time."},
        {action, "Actions."},
        {coroutine, "Actions that take time. When one returns, its state is done."},
    });
    const SenseOdds odds{chart};
    std::string text;
    for (const auto& [role, heading] : headings) {
        if (count(role) == 0) continue;
        text += fmt::format("// {}\n\n", heading);
        int place = 0;
        for (const CppStub& stub : all_) {
            if (stub.role != role) continue;
            if (!stub.note.comment.empty())
                text += fmt::format("/// {}.\n", harmless_in_cpp(stub.note.comment));
            text += fmt::format("{} {}\n", signature_of(stub, " actor"), body_of(stub, place++, odds));
        }
        text += '\n';
    }
    return text;
}

}  // namespace content::monsters
