#include "game/screens/workshop/lines.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/words.hpp"

namespace screens {
namespace {

using namespace content::workshop;

double scale_of(Unit unit) { return unit == Unit::ticks ? sim::ticks_per_second : 1; }

std::string short_text(double number) { return fmt::format("{:g}", std::round(number * 100) / 100); }

/// A large number goes in large steps.
double step_from(const Amount& amount, int way) {
    const double size = std::abs(amount.value + way * 0.001);
    if (amount.unit == Unit::ticks) return size < 120 ? 6 : 30;
    if (amount.unit == Unit::degrees || amount.unit == Unit::percent) return size < 10 ? 1 : 10;
    if (amount.limits.whole) return size < 20 ? 1 : size < 200 ? 5 : 50;
    return size < 3 ? 0.1 : size < 10 ? 0.5 : 1;
}

double within(double value, const sim::files::Limits& limits) {
    return std::clamp(limits.whole ? std::round(value) : std::round(value * 1000) / 1000, limits.least,
                      limits.most) +
           0.0;
}

Condition condition_in(const Keys& keys, const Keys& senses, const ConditionPlace& place) {
    return place.key.empty() ? condition_of(keys, senses) : parse_condition(word_in(keys, place.key), {});
}

}  // namespace

Keys& keys_at(Design& design, const std::string& kind, Where where) {
    Kind& own = *std::ranges::find(design.kinds, kind, &Kind::name);
    if (where.part == Where::puzzle) return design.puzzle.value();
    return where.part == Where::top     ? own.top
           : where.part == Where::state ? own.states.at(where.number).keys
                                        : own.rows.at(where.number);
}

const Keys& keys_at(const Bench& bench, Where where) {
    const Kind& own = bench.kind();
    if (where.part == Where::puzzle) return bench.design().puzzle.value();
    return where.part == Where::top     ? own.top
           : where.part == Where::state ? own.states.at(where.number).keys
                                        : own.rows.at(where.number);
}

bool edit_keys(Bench& bench, Where where, const std::function<void(Keys&)>& change) {
    return bench.edit([&](Design& design) { change(keys_at(design, bench.kind().name, where)); });
}

Condition condition_at(const Bench& bench, const ConditionPlace& place) {
    return condition_in(keys_at(bench, place.where), bench.kind().senses, place);
}

void change_condition(Design& design, const std::string& kind, const ConditionPlace& place,
                      const std::function<void(Condition&)>& change) {
    Keys& keys = keys_at(design, kind, place.where);
    Condition whole = condition_in(keys, design.find_kind(kind)->senses, place);
    change(whole);
    constexpr std::size_t most_terms = fsm::max_guard_size / 2;
    if (whole.terms().size() > most_terms) return;
    place.key.empty() ? set_condition(keys, std::move(whole))
                      : set_word(keys, place.key, simplified(std::move(whole)).text());
}

std::string amount_words(const content::Catalogue& catalogue, double amount, Unit unit) {
    const std::string number = short_text(amount / scale_of(unit));
    return unit == Unit::none
               ? number
               : catalogue.text(fmt::format("workshop.unit.{}", fsm::name_of(unit)), {{"number", number}});
}

std::string number_text(double number) { return fmt::format("{}", number); }

Unit unit_of(sim::files::Parameter parameter) {
    using enum sim::files::Parameter;
    const std::string_view name = fsm::name_of(parameter);
    if (name.ends_with("ticks") || parameter == delay) return Unit::ticks;
    if (name.ends_with("degrees")) return Unit::degrees;
    if (parameter == percent) return Unit::percent;
    return parameter <= spread || name.ends_with("distance") || parameter == blast_radius ? Unit::metres
                                                                                          : Unit::none;
}

MenuItem& Lines::add(std::string_view key, std::function<void()> choose, std::string value) {
    const std::string help = fmt::format("{}.help", key);
    return sheet_.lines.emplace_back(MenuItem{bench_.catalogue.text(key), std::move(choose),
                                              bench_.catalogue.has(help) ? bench_.catalogue.text(help) : "",
                                              std::move(value)});
}

MenuItem& Lines::link(std::string_view key, Panel::SheetMaker next, std::string value) {
    return add(
        key, [&bench = bench_, next = std::move(next)] { bench.panel.open(next); },
        value.empty() ? "…" : std::move(value));
}

MenuItem& Lines::toggle(std::string_view key, bool is_on, std::function<void(bool)> set) {
    MenuItem& line = add(key, {}, bench_.text(is_on ? "yes" : "no"));
    line.adjust = [is_on, set = std::move(set)](int /*step*/) {
        set(!is_on);
        return true;
    };
    return line;
}

MenuItem& Lines::flag(std::string_view key, Where where, const std::string& name) {
    return toggle(key, flag_in(keys_at(bench_, where), name), [&bench = bench_, where, name](bool is_on) {
        edit_keys(bench, where, [&](Keys& keys) { set_flag(keys, name, is_on); });
        // A ready-made action may have it.
        if (!is_on && flag_in(keys_at(bench, where), name))
            edit_keys(bench, where, [&](Keys& keys) { keys[name] = false; });
    });
}

MenuItem& Lines::number(std::string_view key, Amount amount, std::function<void(double)> set) {
    const auto accept = [&bench = bench_, amount, set](const std::string& typed) -> std::string {
        const double value = formats::parse_number(typed).value_or(std::numeric_limits<double>::quiet_NaN()) *
                             scale_of(amount.unit);
        if (!(value >= amount.limits.least - 0.5 && value <= amount.limits.most + 0.5))
            return bench.text("entry.out_of_range",
                              {{"least", amount_words(bench.catalogue, amount.limits.least, amount.unit)},
                               {"most", amount_words(bench.catalogue, amount.limits.most, amount.unit)}});
        set(within(value, amount.limits));
        return {};
    };
    const Entry entry{bench_.catalogue.text(key), short_text(amount.value / scale_of(amount.unit)),
                      Entry::Sort::number, accept};
    MenuItem& line = add(
        key, [&bench = bench_, entry] { bench.panel.ask(entry); },
        amount_words(bench_.catalogue, amount.value, amount.unit));
    line.adjust = [amount, set = std::move(set)](int way) {
        const double step = step_from(amount, way);
        const double steps =
            way > 0 ? std::floor(amount.value / step + 0.01) + 1 : std::ceil(amount.value / step - 0.01) - 1;
        const double next = within(steps * step, amount.limits);
        if (next != amount.value) set(next);
        return next != amount.value;
    };
    return line;
}

MenuItem& Lines::number(std::string_view key, Amount amount, Where where, const std::string& name) {
    return number(key, amount, [&bench = bench_, where, name](double value) {
        edit_keys(bench, where, [&](Keys& keys) { keys[name] = value; });
    });
}

MenuItem& Lines::cycle(std::string_view key, const Words& choices, const std::string& current,
                       std::string shown, std::function<void(const std::string&)> set) {
    MenuItem& line = add(key, {}, std::move(shown));
    line.adjust = [choices, current, set = std::move(set)](int step) {
        if (choices.empty()) return false;
        const int place = static_cast<int>(std::ranges::find(choices, current) - choices.begin());
        set(choices[place == std::ssize(choices)
                        ? 0
                        : view::wrap(place + step, static_cast<int>(choices.size()))]);
        return true;
    };
    return line;
}

MenuItem& Lines::name(std::string_view key, const std::string& current,
                      std::function<std::string(const std::string&)> accept) {
    const auto check = [&bench = bench_, accept = std::move(accept)](const std::string& typed) {
        return content::monsters::name_fault(typed) ? bench.text("entry.bad_name") : accept(typed);
    };
    const Entry entry{bench_.catalogue.text(key), current, Entry::Sort::name, check};
    return add(
        key, [&bench = bench_, entry] { bench.panel.ask(entry); }, current);
}

}  // namespace screens
