#include "game/content/monsters/dealings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/words.hpp"

namespace content::monsters {
namespace {

using sim::files::Who;

constexpr std::size_t longest_list = 12;

void require_a_name(const std::string& name, const Field& place) {
    if (const auto fault = name_fault(name)) place.fail(*fault);
}

/// It is added if it is new.
template <class Item>
int place_among(std::vector<Item>& items, const Item& item, int most, std::string_view what,
                const Field& place) {
    const auto found = std::ranges::find(items, item) - items.begin();
    if (found == most) place.fail(fmt::format("a kind may have at most {} {}", most, what));
    if (found == std::ssize(items)) items.push_back(item);
    return static_cast<int>(found);
}

int counter_named(const std::string& name, const Field& place, Draft& draft) {
    require_a_name(name, place);
    return place_among(draft.blueprint.counters, name, sim::files::most_counters, "counters", place);
}

}  // namespace

sim::files::Deeds read_deeds(const Table& table, Draft& draft) {
    sim::files::Deeds deeds;
    const auto read = [&](std::string_view key, const auto& take) {
        const Field* field = table.find(key);
        // A state may have a number of that name, for its rows to use.
        if (field == nullptr || field->entry.number()) return;
        draft.attempt(*field, [&] {
            const std::vector<std::string> words = field->words();
            if (words.size() > longest_list)
                field->fail(fmt::format("{} may list at most {} names", key, longest_list));
            for (const std::string& word : words) take(word, *field);
        });
    };
    read("sends", [&](const std::string& signal, const Field& field) {
        require_a_name(signal, field);
        deeds.sends.push_back(signal);
    });
    read("add", [&](const std::string& counter, const Field& field) {
        deeds.adds.push_back(counter_named(counter, field, draft));
        draft.counters_added.insert(counter);
    });
    read("reset", [&](const std::string& counter, const Field& field) {
        deeds.resets.push_back(ask_for_counter(counter, field, draft));
    });
    read("spawn", [&](const std::string& kind, const Field& field) {
        if (std::ranges::count(draft.kinds, kind) == 0)
            field.fail(formats::unknown_word("kind", kind, draft.kinds));
        deeds.spawns.push_back(kind);
    });
    return deeds;
}

sim::files::Whom read_whom(const std::string& word, const Field& place, Draft& draft) {
    if (word.starts_with('@')) {
        require_a_name(word.substr(1), place);
        return {Who::mark, word.substr(1)};
    }
    if (std::ranges::count(draft.kinds, word) > 0) return {Who::kind, word};
    const auto own_words = std::span{fsm::names<Who>}.first(static_cast<std::size_t>(Who::kind));
    const auto found = std::ranges::find(own_words, word);
    if (found == own_words.end()) {
        std::vector<std::string_view> known{own_words.begin(), own_words.end()};
        known.insert(known.end(), draft.kinds.begin(), draft.kinds.end());
        place.fail(formats::unknown_word("target", word, known) + ". A mark of the map is written @name");
    }
    const auto who = static_cast<Who>(found - own_words.begin());
    if (who == Who::last_seen) draft.blueprint.remembers_foes = true;
    return {who};
}

int listen_for(const std::string& signal, sim::NumberId range, const Field& place, Draft& draft) {
    require_a_name(signal, place);
    return place_among(draft.blueprint.listenings, {signal, range}, sim::files::most_listenings,
                       "signals that it listens for", place);
}

int ask_for_counter(const std::string& name, const Field& place, Draft& draft) {
    const int counter = counter_named(name, place, draft);
    draft.counters_asked.try_emplace(name, &place);
    return counter;
}

void refuse_idle_counters(const Draft& draft) {
    for (const auto& [name, place] : draft.counters_asked) {
        if (place->inherited || draft.counters_added.contains(name)) continue;
        draft.fault(
            *place,
            fmt::format("nothing adds to the counter {0}: give a row or a state add = \"{0}\"", name));
    }
}

}  // namespace content::monsters
