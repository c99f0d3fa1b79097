#include "game/view/picture/charts/conditions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/sim/monsters/files/file_monster.hpp"
#include "game/sim/monsters/files/words.hpp"
#include "game/view/picture/hud/wording.hpp"

namespace view::charts {
namespace {

/// How much a part of a condition tells a player.
enum class Worth : std::uint8_t { much, some, little };

Worth worth_of(std::string_view sense) {
    constexpr auto some = std::to_array<std::string_view>(
        {"has_lost_a_move", "is_spent", "odd_attacks", "has_minions", "can_emerge"});
    // These are nearly always true in a fight, or only keep it fair.
    constexpr auto little = std::to_array<std::string_view>(
        {"has_target", "sees_target", "has_clear_run", "on_screen", "is_overused", "is_at_home", "is_warded",
         "phase_at_least", "guards_at_least", "squared_up", "must_wait_for_turn", "on_beat"});
    if (std::ranges::count(little, sense) > 0) return Worth::little;
    return std::ranges::count(some, sense) > 0 ? Worth::some : Worth::much;
}

/// The sense of monster files that says the same as a guard written in C++, or else its own name.
std::string_view sense_like(std::string_view guard) {
    using Likeness = std::pair<std::string_view, std::string_view>;
    constexpr auto alike = std::to_array<Likeness>({{"can_slash", "can_attack"},
                                                    {"can_bash", "can_attack"},
                                                    {"can_trample", "foe_ahead"},
                                                    {"within_bite", "can_attack"},
                                                    {"in_range", "can_attack"},
                                                    {"within_reach", "within"},
                                                    {"is_in_view", "on_screen"}});
    const auto found = std::ranges::find(alike, guard, &Likeness::first);
    return found == alike.end() ? guard : found->second;
}

std::string to_a_tenth(double number) { return fmt::format("{:g}", std::round(number * 10) / 10); }

class RowTeller {
public:
    RowTeller(const content::Catalogue& catalogue, const sim::Tuning& tuning, const sim::Species& species,
              int row)
        : catalogue_{catalogue},
          tuning_{tuning},
          species_{species},
          numbers_{tuning.monsters.of(species.name)},
          row_{species.chart->row(row)} {
        if (const auto* file = dynamic_cast<const sim::files::FileTuning*>(&numbers_))
            code_ = &file->blueprint().rows.at(row);
    }

    [[nodiscard]] std::string words() const {
        std::string cause = trigger();
        if (row_.condition == fsm::none) {
            if (!cause.empty()) return cause;
            return catalogue_.text(row_.weighted ? "condition.by_chance" : "condition.at_once");
        }
        const Gist guard = gist(row_.condition, true, cause.empty());
        return cause.empty() ? guard.words : joined(cause, guard.words, true);
    }

    /// With every part.
    [[nodiscard]] std::string all_words() const {
        std::string words = trigger();
        const auto add = [&](const std::string& more) {
            words = words.empty() || more.empty() ? words + more : joined(words, more, true);
        };
        if (row_.condition != fsm::none) add(spelt_out({row_.condition, true}, false));
        if (row_.weighted) add(catalogue_.text("condition.chance", {{"weight", std::string{weight()}}}));
        return words.empty() ? catalogue_.text("condition.at_once") : words;
    }

private:
    struct Gist {
        std::string words;
        Worth worth;
    };

    /// A place among the chart's conditions, and whether that must hold.
    struct Part {
        int place;
        bool is_wanted;
    };

    [[nodiscard]] std::string joined(std::string_view first, std::string_view second, bool needs_both) const {
        return catalogue_.text(needs_both ? "condition.and" : "condition.or",
                               {{"first", first}, {"second", second}});
    }

    /// Empty if there is nothing to say.
    [[nodiscard]] std::string trigger() const {
        switch (row_.trigger) {
            case fsm::Trigger::done: return catalogue_.text("condition.done");
            case fsm::Trigger::event: return catalogue_.name("condition.on", row_.cause);
            case fsm::Trigger::timer: return timer();
            case fsm::Trigger::update:
            case fsm::Trigger::request: break;
        }
        return {};
    }

    [[nodiscard]] std::string timer() const {
        // A kind written in C++ leaves an attack by a timer that runs out with it.
        if (code_ == nullptr && !row_.any_state() &&
            species_.moves.has(sim::main_state(*species_.chart, row_.from.lowest())))
            return catalogue_.text("condition.done");
        const std::optional<int> ticks = delay();
        if (!ticks) return catalogue_.text("condition.after_a_while");
        constexpr int least_noticed = sim::ticks_per_second / 2;
        const bool is_worth_telling = *ticks >= (row_.condition == fsm::none ? 6 : least_noticed);
        return is_worth_telling ? catalogue_.text("condition.after", {{"seconds", seconds_of(*ticks)}}) : "";
    }

    [[nodiscard]] std::optional<int> delay() const {
        if (row_.cause.empty()) return row_.fixed_ticks;
        if (code_ != nullptr)
            return code_->delay ? std::optional{static_cast<int>(numbers_.number(*code_->delay))}
                                : std::nullopt;
        const sim::TuningKey* key = tuning_.find(fmt::format("{}.{}", species_.name, row_.cause));
        return key != nullptr ? std::optional{static_cast<int>(key->value())} : std::nullopt;
    }

    [[nodiscard]] Gist sense(std::string_view name, bool is_wanted) const {
        AskedSense asked{.is_wanted = is_wanted};
        if (code_ != nullptr) {
            const sim::files::SenseCall& call = code_->senses.find(name)->second;
            const sim::files::Blueprint& blueprint =
                static_cast<const sim::files::FileTuning&>(numbers_).blueprint();
            asked.name = call.sense->name;
            if (call.sense->parameter) asked.number = numbers_.number(call.argument);
            asked.whom = call.whom;
            if (call.sense->topic == sim::files::Topic::signal)
                asked.topic = blueprint.listenings.at(call.place).signal;
            if (call.sense->topic == sim::files::Topic::counter)
                asked.topic = blueprint.counters.at(call.place);
        } else {
            asked.name = sense_like(name);
            // Such a guard asks for the range of the attack that its row leads to.
            const int attack = row_.to == fsm::none ? fsm::none : sim::main_state(*species_.chart, row_.to);
            if (attack != fsm::none && species_.moves.has(attack))
                asked.number = numbers_.attack_in(attack).range;
        }
        return {sense_words(catalogue_, asked), worth_of(asked.name)};
    }

    [[nodiscard]] std::string weight() const {
        if (code_ != nullptr && code_->weight) return to_a_tenth(numbers_.number(*code_->weight));
        return std::string{row_.weight};
    }

    /// Empty for a part that only waits for the beat.
    [[nodiscard]] std::string spelt_out(Part part, bool is_inside) const {
        const Part open = opened(part);
        const fsm::Condition& condition = species_.chart->conditions[open.place];
        if (condition.form == fsm::Condition::Form::named)
            return condition.name == "on_beat" ? "" : sense(condition.name, open.is_wanted).words;
        std::vector<Part> parts;
        gather(part, needs_both(open), parts);
        std::erase_if(parts, [&](Part one) { return spelt_out(one, false).empty(); });
        std::string words;
        for (const Part one : parts) {
            const std::string next = spelt_out(one, parts.size() > 1);
            words = words.empty() ? next
                                  : catalogue_.text(needs_both(open) ? "condition.both" : "condition.or",
                                                    {{"first", words}, {"second", next}});
        }
        return is_inside && parts.size() > 1 ? fmt::format("({})", words) : words;
    }

    /// Looks through a file's own names and through `not`. The part then says whether the rest must hold.
    [[nodiscard]] Part opened(Part part) const {
        const fsm::Condition& condition = species_.chart->conditions[part.place];
        part.is_wanted = part.is_wanted != condition.negated;
        return condition.is_described() ? opened({condition.first, part.is_wanted}) : part;
    }

    [[nodiscard]] bool needs_both(Part open) const {
        return (species_.chart->conditions[open.place].form == fsm::Condition::Form::both) == open.is_wanted;
    }

    /// All that is joined in the same way, however it was bracketed.
    void gather(Part part, bool by_and, std::vector<Part>& parts) const {
        const Part open = opened(part);
        const fsm::Condition& condition = species_.chart->conditions[open.place];
        if (condition.form == fsm::Condition::Form::named || needs_both(open) != by_and)
            return parts.push_back(part);
        for (const int half : {condition.first, condition.second})
            gather({half, open.is_wanted}, by_and, parts);
    }

    [[nodiscard]] Gist gist(int place, bool is_wanted, bool has_room_for_two) const {
        const Part open = opened({place, is_wanted});
        const fsm::Condition& condition = species_.chart->conditions[open.place];
        if (condition.form == fsm::Condition::Form::named) return sense(condition.name, open.is_wanted);

        std::vector<Part> parts;
        gather({place, is_wanted}, needs_both(open), parts);
        std::vector<Gist> gists;
        gists.reserve(parts.size());
        for (const Part part : parts) gists.push_back(gist(part.place, part.is_wanted, false));
        const auto best = std::ranges::min_element(gists, {}, &Gist::worth);
        // One of several ways to meet a condition tells little if another of them is nearly always met.
        if (!has_room_for_two)
            return {best->words,
                    needs_both(open) ? best->worth : std::ranges::max(gists, {}, &Gist::worth).worth};

        const Gist* next = nullptr;
        for (const Gist& other : gists) {
            if (other.words != best->words && other.worth < (next != nullptr ? next->worth : Worth::little))
                next = &other;
        }
        if (next != nullptr) return {joined(best->words, next->words, needs_both(open)), best->worth};
        const Part only = parts[best - gists.begin()];
        return gist(only.place, only.is_wanted, true);
    }

    const content::Catalogue& catalogue_;
    const sim::Tuning& tuning_;
    const sim::Species& species_;
    const sim::MonsterTuning& numbers_;
    const fsm::RowInfo& row_;
    const sim::files::RowCode* code_ = nullptr;  ///< Null for a kind that is written in C++.
};

}  // namespace

std::string whom_words(const content::Catalogue& catalogue, const sim::files::Whom& whom) {
    using sim::files::Who;
    if (whom.who == Who::kind) return monster_name(catalogue, whom.name);
    return whom.who == Who::mark ? plain_name(catalogue, "mark", whom.name)
                                 : catalogue.name("who", fsm::name_of(whom.who));
}

std::string sense_words(const content::Catalogue& catalogue, const AskedSense& asked) {
    std::string_view name = asked.name;
    if (name == "near" && asked.number < 1) name = "on_it";
    if (name == "lives" && asked.number > 1) name = "several_live";
    const std::string key = fmt::format("condition.{}{}", asked.is_wanted ? "" : "not.", name);
    const bool is_of_anyone =
        asked.whom.who == sim::files::Who::anyone || asked.whom.who == sim::files::Who::anything;
    return catalogue.text(is_of_anyone && catalogue.has(key + ".anyone") ? key + ".anyone" : key,
                          {{"who", whom_words(catalogue, asked.whom)},
                           {"signal", plain_name(catalogue, "signal", asked.topic)},
                           {"counter", plain_name(catalogue, "counter", asked.topic)},
                           {"number", to_a_tenth(asked.number)}});
}

std::string condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                            const sim::Species& species, int row) {
    return RowTeller{catalogue, tuning, species, row}.words();
}

std::string all_condition_words(const content::Catalogue& catalogue, const sim::Tuning& tuning,
                                const sim::Species& species, int row) {
    return RowTeller{catalogue, tuning, species, row}.all_words();
}

std::string seconds_of(int ticks) { return to_a_tenth(static_cast<double>(ticks) / sim::ticks_per_second); }

}  // namespace view::charts
