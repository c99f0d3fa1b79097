#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/content/monsters/dealings.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

using sim::files::Extra;
using sim::files::Parameter;
using sim::files::Usual;
using sim::files::Verb;

const Verb* verb_named_by(const Field& field, std::span<const Verb> verbs) {
    std::vector<std::string_view> names(verbs.size());
    std::ranges::transform(verbs, names.begin(), &Verb::name);
    return &verbs[field.one_of(field.key == "do" ? "verb" : "attack", names)];
}

/// As against being one.
bool names_a_number(const Field& field) {
    return !field.is_value() && std::holds_alternative<std::string>(field.entry.value);
}

/// Most keys that are no parameters take no number. With one, such a key is a number of the file's own.
bool is_a_word(const Field& field) { return !field.entry.number() || field.key == "clip_ticks"; }

/// What the deeds of a state with no verb come to.
std::string_view word_for(const sim::files::Deeds& deeds) {
    if (!deeds.spawns.empty()) return "spawn";
    if (!deeds.adds.empty()) return "add";
    return !deeds.resets.empty() ? "reset" : !deeds.sends.empty() ? "send" : "";
}

bool has_children(const Table& state) {
    const Field* children = state.find("children");
    return children != nullptr && !std::holds_alternative<TomlEmptyList>(children->entry.value);
}

const Verb* verb_of(const Table& state) {
    const Field* doing = state.find("do");
    const Field* attack = state.find("attack");
    if (doing == nullptr && attack == nullptr) return nullptr;
    if (doing != nullptr && attack != nullptr) attack->fail("a state has `do` or `attack`, not both");

    const Field& field = doing != nullptr ? *doing : *attack;
    if (has_children(state)) field.fail("a state with children does nothing itself");
    if (state.head.key == dead_state) field.fail("a dead monster does nothing");
    return verb_named_by(field, doing != nullptr ? sim::files::movement_verbs() : sim::files::attack_verbs());
}

/// For a verb that could not be read. It comes to an end, so that rows on `done` still lead somewhere.
const Verb* stand_in_verb(const Table& state) {
    if (has_children(state) || state.head.key == dead_state) return nullptr;
    if (state.find("attack") != nullptr) return &sim::files::attack_verbs().front();
    return &*std::ranges::find(sim::files::movement_verbs(), "wait", &Verb::name);
}

class StateReader {
public:
    StateReader(const std::vector<Table>& states, Draft& draft) : states_{states}, draft_{draft} {
        for (const Table& state : states) names_.emplace_back(state.head.key);
    }

    void read() {
        // One state may use another's numbers, so all are taken in before any is used.
        for (const Table& state : states_) take_in(state);

        std::vector<std::string>& ranges = draft_.ranges;
        const auto first_attack =
            std::ranges::find_if_not(ranges, [](const std::string& range) { return range.empty(); });
        const std::string first_range = first_attack == ranges.end() ? "" : *first_attack;
        std::ranges::replace(ranges, std::string{}, first_range);

        for (const Table& state : states_) {
            if (action_of(state).verb == nullptr || is_in_doubt(state)) continue;
            use_numbers(state, first_range);
            draft_.reporter.attempt([&] { read_extra(state); });
        }
    }

private:
    [[nodiscard]] std::size_t place_of(const Table& state) const { return &state - states_.data(); }
    [[nodiscard]] bool is_in_doubt(const Table& state) const {
        return draft_.may_lack_way_out[place_of(state)];
    }
    [[nodiscard]] sim::files::Action& action_of(const Table& state) {
        return draft_.blueprint.actions[place_of(state)];
    }

    /// The tuning key of one of a state's numbers.
    [[nodiscard]] std::string key_in(const Table& state, std::string_view name) const {
        return fmt::format("{}.{}", prefixes_[place_of(state)], name);
    }

    /// The key that a parameter is read from: its own, unless the file names another number for it.
    [[nodiscard]] std::string key_for(const Table& state, Parameter parameter) const {
        const Field* field = state.find(fsm::name_of(parameter));
        return field != nullptr && names_a_number(*field)
                   ? formats::lower_case(std::get<std::string>(field->entry.value))
                   : key_in(state, fsm::name_of(parameter));
    }

    void take_in(const Table& state) {
        if (const auto fault = name_fault(state.head.key)) draft_.fault(state.head, *fault);
        prefixes_.push_back(prefix_of(state));

        const Verb* verb = nullptr;
        const bool is_read = draft_.reporter.attempt([&] { verb = verb_of(state); });
        draft_.may_lack_way_out.push_back(!is_read);
        if (!is_read) {
            verb = stand_in_verb(state);
            draft_.numbers.excuse_table(prefixes_.back());
            for (const auto& [name, field] : state.fields) draft_.numbers.excuse_those_in(field);
        }

        sim::files::Blueprint& blueprint = draft_.blueprint;
        blueprint.chart.states.push_back(
            {.name = state.head.key, .children = children_of(state), .final = state.head.key == dead_state});
        blueprint.actions.push_back({.verb = verb, .deeds = read_deeds(state, draft_)});
        blueprint.sends_from_states = blueprint.sends_from_states || !action_of(state).deeds.sends.empty();
        blueprint.look.clips.push_back(clip_of(state, verb));
        read_manner(state, verb);

        take_numbers(state, verb);
        if (verb != nullptr) give_usual_numbers(state, *verb);
        draft_.ranges.push_back(verb != nullptr && verb->attack ? key_for(state, Parameter::range) : "");
    }

    /// The keys that go with any verb.
    void read_manner(const Table& state, const Verb* verb) {
        const auto read = [&](std::string_view key, const auto& step) {
            if (const Field* field = state.find(key); field != nullptr && is_a_word(*field))
                draft_.attempt(*field, [&] { step(*field); });
        };
        const auto tag_if = [&](const Field& flag, sim::Tag tag) {
            if (flag.flag()) draft_.blueprint.chart.states.back().tags.emplace_back(fsm::name_of(tag));
        };
        sim::files::Action& action = action_of(state);
        read("target", [&](const Field& target) {
            if (verb == nullptr && !target.inherited)
                target.fail("a state with no verb has no use for a target");
            action.target = read_whom(target.word(), target, draft_);
        });
        read("asleep", [&](const Field& flag) { tag_if(flag, sim::Tag::asleep); });
        read("blocks", [&](const Field& flag) { tag_if(flag, sim::Tag::blocks); });
        read("hurts_all", [&](const Field& flag) { action.hurts_all = flag.flag(); });
        read("clip_ticks", [&](const Field& length) {
            const double ticks = length.entry.number().value_or(0);
            NumberTable::check_constant(ticks, Parameter::ticks, length);
            action.clip_ticks = static_cast<int>(ticks);
        });
    }

    [[nodiscard]] std::string prefix_of(const Table& state) const {
        std::string prefix = state.head.key;
        const Field* field = state.find("key");
        if (field == nullptr) return prefix;
        draft_.reporter.attempt([&] {
            prefix = field->word();
            if (const auto fault = name_fault(prefix)) field->fail(*fault);
        });
        return prefix;
    }

    [[nodiscard]] std::vector<std::string> children_of(const Table& state) {
        if (!has_children(state)) return {};
        const Field& field = *state.find("children");
        std::vector<std::string> children;
        const bool is_read = draft_.reporter.attempt([&] {
            if (state.head.key == dead_state) field.fail("dead has no children");
            children = field.words();
        });
        const auto is_unknown = [&](const std::string& child) {
            if (std::ranges::count(names_, child) > 0) return false;
            draft_.fault(field, formats::unknown_word("state", child, names_));
            return true;
        };
        if (std::erase_if(children, is_unknown) > 0 || !is_read) draft_.lacks_a_link = true;
        return children;
    }

    [[nodiscard]] sim::Look::Clip clip_of(const Table& state, const Verb* verb) const {
        sim::Look::Clip clip{
            .walks = verb != nullptr && verb->move != nullptr,
            .verb = verb != nullptr ? verb->name : word_for(draft_.blueprint.actions.back().deeds)};
        if (const Field* named = state.find("clip")) {
            draft_.reporter.attempt([&] {
                clip = {named->text(), clip.walks, named->file.string(), named->entry.line, clip.verb};
            });
        }
        return clip;
    }

    /// A number that is no parameter may still be there for a row to use, so that is judged later.
    void take_numbers(const Table& state, const Verb* verb) {
        std::vector<std::string_view> known{"do", "attack", "children", "clip", "key"};
        const auto add_unless_a_number = [&](std::string_view key) {
            if (const Field* field = state.find(key); field == nullptr || is_a_word(*field))
                known.push_back(key);
        };
        std::ranges::for_each(deed_keys, add_unless_a_number);
        for (const std::string_view key : {"target", "asleep", "blocks", "hurts_all", "clip_ticks"})
            add_unless_a_number(key);
        if (verb != nullptr && verb->extra != Extra::none) known.push_back(fsm::name_of(verb->extra));
        const std::size_t words = known.size();
        for (const Usual& usual : verb != nullptr ? std::span{verb->parameters} : std::span<const Usual>{})
            known.push_back(fsm::name_of(usual.parameter));

        for (const auto& entry : state.fields) {
            const Field& field = entry.second;
            const auto place = static_cast<std::size_t>(std::ranges::find(known, field.key) - known.begin());
            draft_.attempt(field, [&] {
                if (place == known.size() && !field.is_value()) {
                    if (!field.inherited && !is_in_doubt(state))
                        field.fail(formats::unknown_word("key", field.key, known));
                } else if (place >= words && !names_a_number(field)) {
                    draft_.numbers.give(key_in(state, field.key), field);
                }
            });
        }
    }

    void give_usual_numbers(const Table& state, const Verb& verb) {
        constexpr double range_share_of_reach = 0.8;
        NumberTable& numbers = draft_.numbers;
        for (const auto [parameter, value] : verb.parameters) {
            const std::string key = key_in(state, fsm::name_of(parameter));
            if (value != Usual::derived) {
                numbers.give_usual(key, value);
            } else if (verb.attack) {
                const std::string reach = key_for(state, Parameter::reach);
                numbers.give_usual(key, numbers.value_of(reach).value_or(1) * range_share_of_reach);
            }
        }
    }

    void use_numbers(const Table& state, const std::string& first_range) {
        constexpr std::string_view arms_length = "1.5";
        sim::files::Action& action = action_of(state);
        for (const Usual& usual : action.verb->parameters) {
            const Field* field = state.find(fsm::name_of(usual.parameter));
            std::string key = key_for(state, usual.parameter);
            if (field == nullptr && !draft_.numbers.has(key))
                key = draft_.numbers.has(first_range) ? first_range : arms_length;
            draft_.reporter.attempt([&] {
                action[usual.parameter] =
                    draft_.numbers.use(key, usual.parameter, field != nullptr ? *field : state.head);
            });
        }
    }

    void read_extra(const Table& state) {
        sim::files::Action& action = action_of(state);
        const Extra extra = action.verb->extra;
        const Field* field = extra == Extra::none ? nullptr : state.find(fsm::name_of(extra));
        if (extra == Extra::kinds) {
            if (field != nullptr) action.kinds = field->words();
            if (action.kinds.empty())
                (field != nullptr ? *field : state.head)
                    .fail("summon needs kinds, as in kinds = [\"slime\"]");
            for (const std::string& kind : action.kinds) {
                if (std::ranges::count(draft_.kinds, kind) == 0)
                    draft_.fault(*field, formats::unknown_word("kind", kind, draft_.kinds));
            }
        } else if (field != nullptr && extra == Extra::missile) {
            const auto enemies_missiles = std::span{fsm::names<sim::MissileKind>}.first(2);
            action.missile = static_cast<sim::MissileKind>(field->one_of("missile", enemies_missiles));
        } else if (field != nullptr && extra == Extra::way) {
            action.way = static_cast<sim::Direction>(field->one_of("direction", fsm::names<sim::Direction>));
        } else if (extra == Extra::state) {
            if (field == nullptr) state.head.fail("trade needs `state`, the attack's state that it trades");
            action.other_state = attack_named_by(*field);
        } else if (field != nullptr) {
            action.other_state = eruption_named_by(*field);
        }
    }

    [[nodiscard]] int attack_named_by(const Field& field) const {
        const std::size_t place = field.one_of("state", names_);
        const Verb* verb = draft_.blueprint.actions[place].verb;
        if (!draft_.may_lack_way_out[place] && (verb == nullptr || !verb->attack))
            field.fail("state must name a state that has an attack");
        return static_cast<int>(place);
    }

    [[nodiscard]] int eruption_named_by(const Field& field) const {
        const auto place = std::ranges::find(names_, field.word()) - names_.begin();
        const Verb* verb = place < std::ssize(names_) ? draft_.blueprint.actions[place].verb : nullptr;
        const bool erupts = verb != nullptr &&
                            (draft_.may_lack_way_out[place] ||
                             std::ranges::count(verb->parameters, Parameter::geysers, &Usual::parameter) > 0);
        if (!erupts) field.fail("geyser must name a state whose attack is an eruption");
        return static_cast<int>(place);
    }

    const std::vector<Table>& states_;
    Draft& draft_;
    std::vector<std::string_view> names_;
    std::vector<std::string> prefixes_;  ///< By state: the first part of its numbers' keys.
};

}  // namespace

void read_states(const std::vector<Table>& states, Draft& draft) { StateReader{states, draft}.read(); }

}  // namespace content::monsters
