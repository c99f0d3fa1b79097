#include "game/view/picture/effects/effect_table.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/toml_text.hpp"
#include "game/sim/enchantments/enchantment.hpp"
#include "game/sim/scene/event.hpp"

namespace view::effects {
namespace {

constexpr std::size_t most_lines = 64;
constexpr float largest_amount = 1000;

constexpr colors::Ramp plain(gfx::Color color) { return {color, color, color, color}; }

/// Sparks bloom, and many of a paler gold would run together into white.
constexpr colors::Ramp deep_gold = colors::ramp(0xfff0b0, 0xffd153, 0xf0b030, 0xb87820);

constexpr auto ramps =
    std::to_array<std::pair<std::string_view, colors::Ramp>>({{"fire", colors::fire},
                                                              {"ember", colors::ember},
                                                              {"arcane", colors::arcane},
                                                              {"steel", colors::steel},
                                                              {"blood", colors::blood},
                                                              {"violet", colors::violet},
                                                              {"life", colors::life},
                                                              {"ghost", colors::ghost},
                                                              {"golden", deep_gold},
                                                              {"dust", colors::dust},
                                                              {"sand", colors::sand},
                                                              {"clay", colors::clay},
                                                              {"text", plain(colors::text)},
                                                              {"muted", plain(colors::muted)},
                                                              {"gold", plain(colors::gold)},
                                                              {"danger", plain(colors::danger)},
                                                              {"cyan", plain(colors::cyan)},
                                                              {"green", plain(colors::green)},
                                                              {"dawn", plain(gfx::rgb(0x997755))}});

/// All that a test or an amount may name: the facts, the enchantments, and every field of any event.
class KnownNames final : public sim::EventFields {
public:
    KnownNames() {
        all.assign(fsm::names<Fact>.begin(), fsm::names<Fact>.end());
        all.insert(all.end(), sim::enchantment_names().begin(), sim::enchantment_names().end());
        [this]<class... Type>(const std::variant<Type...>* /*detail*/) {
            (sim::Event{.detail = Type{}}.list_fields(*this), ...);
        }(static_cast<const sim::EventDetail*>(nullptr));
    }

    void add(std::string_view name, sim::EventField /*value*/) override { all.push_back(name); }
    void add_detail(std::string_view name, sim::EventField /*value*/) override { all.push_back(name); }

    std::vector<std::string_view> all;
};

/// Reads one key of one line.
class KeyReader {
public:
    KeyReader(const std::filesystem::path& file, const content::TomlEntry& entry, const KnownNames& known)
        : file_{file}, entry_{entry}, known_{known} {}

    [[noreturn]] void fail(std::string_view cause) const {
        throw formats::InputError{file_, entry_.line, cause};
    }

    void read_into(Line& line, const std::string& key) const {
        if (key == "show") {
            line.shape = choice<Shape>("shape");
        } else if (key == "name") {
            line.name = word();
        } else if (key == "when") {
            line.when = {word(), [&](std::string_view text) { return test(text); },
                         [&](std::string_view cause) { fail(cause); }};
        } else if (key == "at") {
            line.place = choice<Place>("place");
        } else if (key == "toward") {
            line.toward = choice<Toward>("direction");
        } else if (key == "colors") {
            read_colors(line);
        } else {
            std::vector<std::string_view> keys{fsm::names<Key>.begin(), fsm::names<Key>.end()};
            keys.insert(keys.end(), {"show", "name", "when", "at", "toward", "colors"});
            line.amounts.at(place_of("key", key, keys)) = amount();
        }
    }

private:
    [[nodiscard]] std::string word() const {
        const auto* text = std::get_if<std::string>(&entry_.value);
        if (text == nullptr) fail("this must be a word in double quotes");
        return formats::lower_case(*text);
    }

    std::size_t place_of(std::string_view what, std::string_view typed,
                         std::span<const std::string_view> known) const {
        const auto found = std::ranges::find(known, typed);
        if (found == known.end()) fail(formats::unknown_word(what, typed, known));
        return found - known.begin();
    }

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view what) const {
        return static_cast<Enum>(place_of(what, word(), fsm::names<Enum>));
    }

    [[nodiscard]] float number(std::optional<double> value) const {
        if (!value || !(std::abs(*value) <= largest_amount))
            fail(fmt::format("expected a number from -{0} to {0}", largest_amount));
        return static_cast<float>(*value);
    }

    [[nodiscard]] std::string name(std::string typed) const {
        place_of("name", typed, known_.all);
        return typed;
    }

    void read_colors(Line& line) const {
        std::vector<std::string_view> names{"own", "whose"};
        for (const auto& [ramp_name, ramp] : ramps) names.push_back(ramp_name);
        const std::size_t place = place_of("colors", word(), names);
        line.colors = place == 0 ? Colors::own : place == 1 ? Colors::whose : Colors::named;
        if (line.colors == Colors::named) line.ramp = ramps.at(place - 2).second;
    }

    /// `3`, or `"size"`, `"2 * size"` or `"2 * size + 18"`.
    [[nodiscard]] Amount amount() const {
        if (entry_.number()) return {number(entry_.number())};
        std::istringstream text{word()};
        std::vector<std::string> words{std::istream_iterator<std::string>{text}, {}};
        if (words.size() < 2 || words[1] != "*") words.insert(words.begin(), {"1", "*"});
        if (words.size() == 3) words.insert(words.end(), {"+", "0"});
        if (words.size() != 5 || words[3] != "+")
            fail("an amount is a number, or has the form \"2 * size + 18\"");
        return {number(formats::parse_number(words[4])), number(formats::parse_number(words[0])),
                name(words[2])};
    }

    /// `crowded`, `source = fire|quake` or `damage > 19`.
    [[nodiscard]] Test test(std::string_view text) const {
        const std::size_t sign = std::min(text.find_first_of("=>"), text.size());
        Test result{name(std::string{formats::trimmed(text.substr(0, sign))})};
        if (sign == text.size()) return result;
        const std::string_view value = formats::trimmed(text.substr(sign + 1));
        if (text[sign] == '>') return {.name = result.name, .above = number(formats::parse_number(value))};
        if (value.empty() || value.find_first_of(" \t=>") != std::string_view::npos)
            fail(fmt::format("expected one|other after `=`, not {}", formats::in_quotes(value)));
        std::istringstream choices{std::string{value}};
        for (std::string choice; std::getline(choices, choice, '|');) result.words.push_back(choice);
        return result;
    }

    const std::filesystem::path& file_;
    const content::TomlEntry& entry_;
    const KnownNames& known_;
};

Line usual_line() {
    Line line;
    for (const auto& [key, value] : {std::pair{Key::count, 1},
                                     {Key::speed, 2},
                                     {Key::ticks, 14},
                                     {Key::spread, 360},
                                     {Key::strength, 1},
                                     {Key::tone, 2}})
        line.amounts.at(static_cast<std::size_t>(key)).base = static_cast<float>(value);
    return line;
}

/// `on.hit.3.count` and the like.
struct KeyPath {
    explicit KeyPath(const std::string& key) {
        std::istringstream parts{key};
        for (std::string* part : {&section, &list, &number}) std::getline(parts, *part, '.');
        std::getline(parts, rest);
    }

    std::string section;
    std::string list;
    std::string number;
    std::string rest;
};

void check_list_name(const KeyPath& path, const KeyReader& reader) {
    std::vector<std::string_view> types{sim::event_types.begin(), sim::event_types.end()};
    types.insert(types.end(), {blade_cuts, mana_is_low});
    const bool is_type = std::ranges::count(types, path.list) > 0;
    if (path.section == "on" && !is_type) reader.fail(formats::unknown_word("event", path.list, types));
    if (path.section == "groups" && is_type) reader.fail("a group cannot have the name of an event");
}

}  // namespace

Table::Table(const content::Assets& assets) {
    for (const std::filesystem::path& root : assets.roots()) {
        if (std::error_code unseen; &root == assets.roots().data() || exists(root / table_file, unseen))
            read(root / table_file);
    }
}

Table::Table(const content::Assets& assets, const std::filesystem::path& mods_file) {
    read(assets.roots().front() / table_file);
    read(mods_file);
}

const std::vector<Line>& Table::lines(std::string_view name) const {
    const auto found = lists_.find(name);
    return (found != lists_.end() ? found : lists_.begin())->second;
}

void Table::read(const std::filesystem::path& file) {
    const KnownNames known;
    const content::TomlEntries entries = content::parse_toml(
        formats::read_file(file, content::max_toml_bytes), file, content::TomlTables::listed);
    decltype(lists_) lists;
    for (const auto& [key, entry] : entries) {
        const KeyPath path{key};
        const KeyReader reader{file, entry, known};
        if (path.section != "on" && path.section != "groups")
            reader.fail("this file has the tables [on] and [groups]");
        if (path.list.empty()) continue;
        check_list_name(path, reader);

        std::vector<Line>& list = lists[path.list];
        if (path.number.empty() && std::holds_alternative<content::TomlEmptyList>(entry.value)) continue;
        const std::uint64_t place = formats::parse_unsigned(path.number).value_or(most_lines);
        if (place >= most_lines)
            reader.fail(fmt::format("{} must be a list of at most {} lines such as {{ show = \"spark\" }}",
                                    path.list, most_lines));
        if (place >= list.size()) list.resize(place + 1, usual_line());
        if (!path.rest.empty()) reader.read_into(list[place], path.rest);
        if (path.rest.empty() && !entries.contains(key + ".show")) reader.fail("a line needs `show`");
    }
    lists.merge(lists_);
    lists_ = std::move(lists);

    for (const auto& [key, entry] : entries) {
        const KeyPath path{key};
        if (path.rest != "show") continue;
        const Line& line = lists_.at(path.list).at(*formats::parse_unsigned(path.number));
        if (line.shape == Shape::group && (line.name.empty() || !lists_.contains(line.name)))
            throw formats::InputError{
                file, entry.line, fmt::format("there is no group named {}", formats::in_quotes(line.name))};
    }
}

}  // namespace view::effects
