#include "game/screens/storage/settings.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/screens/storage/document.hpp"
#include "game/screens/storage/toml_edit.hpp"

namespace screens {
namespace {

void read_option(Document& document, std::string_view key, const PercentOption& kind, int& value) {
    document.read(key, value, kind.least, 100);
}

void read_option(Document& document, std::string_view key, const DifficultyOption& /*kind*/,
                 sim::Difficulty& value) {
    document.read_choice(key, value);
}

void read_option(Document& document, std::string_view key, const DoubleTapOption& /*kind*/,
                 std::optional<int>& value) {
    int ticks = 0;
    document.read(key, ticks, DoubleTapOption::least, DoubleTapOption::most, true);
    if (document.has(key)) value = ticks;
}

/// A switch or a language, which has no range.
void read_option(Document& document, std::string_view key, const auto& /*kind*/, auto& value) {
    document.read(key, value);
}

std::string toml_of(bool value) { return value ? "true" : "false"; }
std::string toml_of(int value) { return std::to_string(value); }
std::string toml_of(const std::string& value) { return content::toml_string(value); }
std::string toml_of(sim::Difficulty value) { return content::toml_string(fsm::name_of(value)); }

/// Empty if the option is left out of the file.
std::string toml_of(std::optional<int> value) { return value ? toml_of(*value) : ""; }

double tuning_value_of(auto value) { return static_cast<int>(value); }
double tuning_value_of(std::optional<int> value) { return value.value_or(0); }

std::string binding_key(std::size_t action) {
    return fmt::format("keys.{}", fsm::names<input::Action>.at(action));
}

Bindings::Pair read_keys(Document& document, const std::string& key) {
    std::vector<std::string> names;
    document.read(key, names);
    if (names.size() > 2) document.fail(key, fmt::format("{} must list one key or two", key));
    Bindings::Pair pair{};
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::optional<Key> named = platform::key_with_stored_name(names[place]);
        if (!named)
            document.fail(key, fmt::format("unknown key name {}; they are like W, Space, Left and Left Shift",
                                           formats::in_quotes(names[place])));
        if (is_reserved(*named)) document.fail(key, fmt::format("{} is kept for the menus", names[place]));
        pair.at(place) = *named;
    }
    return pair;
}

void refuse_clashes(Document& document, Bindings& bindings) {
    for (std::size_t action = 0; action < input::action_count; ++action) {
        Bindings::Pair& pair = bindings.keys.at(action);
        if (pair[0] == pair[1]) pair[1] = Key::none;
        for (const Key key : pair) {
            const auto first = static_cast<std::size_t>(
                bindings.action_of(key).value_or(static_cast<input::Action>(action)));
            if (first == action) continue;
            document.fail(binding_key(document.has(binding_key(action)) ? action : first),
                          fmt::format("{} is in both {} and {}", platform::stored_name(key),
                                      binding_key(first), binding_key(action)));
        }
    }
}

/// Gives each mistake to `on_fault`, and goes on unless that throws.
RecoveredSettings read_settings(Document& document, const auto& on_fault) {
    const auto attempt = [&](const auto& read) {
        try {
            read();
            return true;
        } catch (const formats::InputError& fault) {
            on_fault(fault);
            return false;
        }
    };
    Settings settings;
    for_each_option([&](std::string_view key, const auto& kind, auto member) {
        attempt([&] { read_option(document, key, kind, settings.*member); });
    });
    for (std::size_t action = 0; action < input::action_count; ++action) {
        if (!document.has(binding_key(action))) continue;
        attempt([&] { settings.bindings.keys.at(action) = read_keys(document, binding_key(action)); });
    }
    const bool lists_sever = document.has(binding_key(static_cast<std::size_t>(input::Action::sever)));
    if (!lists_sever) settings.bindings.give_free_keys(input::Action::sever);
    const bool keys_clash = !attempt([&] { refuse_clashes(document, settings.bindings); });
    if (keys_clash) settings.bindings = {};
    for (const formats::InputError& fault : document.unknown_keys()) on_fault(fault);
    return {.settings = settings, .keys_clash = keys_clash, .lists_sever = lists_sever};
}

std::string binding_line(const Bindings& bindings, input::Action action) {
    const auto [first, second] = bindings.of(action);
    return fmt::format("{} = [{}{}]\n", fsm::name_of(action),
                       content::toml_string(platform::stored_name(first)),
                       second == Key::none ? "" : ", " + content::toml_string(platform::stored_name(second)));
}

std::string bindings_text(const Bindings& bindings) {
    std::string text = "[keys]\n";
    for (std::size_t action = 0; action < input::action_count; ++action)
        text += binding_line(bindings, static_cast<input::Action>(action));
    return text;
}

}  // namespace

sim::Numbers Settings::overrides() const {
    sim::Numbers numbers;
    for_each_option([&](std::string_view /*name*/, const auto& kind, auto member) {
        if constexpr (requires { kind.tuning_key; }) {
            if (!kind.tuning_key.empty() && this->*member != kind.usual)
                numbers.emplace(kind.tuning_key, tuning_value_of(this->*member));
        }
    });
    return numbers;
}

std::vector<std::string_view> tuning_keys_of_options() {
    std::vector<std::string_view> keys;
    for_each_option([&](std::string_view /*name*/, const auto& kind, auto /*member*/) {
        if constexpr (requires { kind.tuning_key; }) {
            if (!kind.tuning_key.empty()) keys.push_back(kind.tuning_key);
        }
    });
    return keys;
}

void check_tuning_keys(const sim::Numbers& tuning) {
    for (const std::string_view key : tuning_keys_of_options()) {
        if (!tuning.contains(key))
            throw std::logic_error{fmt::format("an option sets {}, which is not a tuning key", key)};
    }
}

RecoveredSettings recover_settings(std::string_view text, const std::filesystem::path& file) {
    ReadableToml readable = readable_toml(text, file);
    Document document{readable.text, file};
    RecoveredSettings recovered =
        read_settings(document, [&](const formats::InputError& fault) { readable.faults.push_back(fault); });
    recovered.faults = std::move(readable.faults);
    return recovered;
}

Settings parse_settings(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file};
    return read_settings(document, [](const formats::InputError& fault) { throw fault; }).settings;
}

std::string to_text(const Settings& settings) {
    std::string text = fmt::format("version = {}\n", stored_version);
    for_each_option([&](std::string_view key, const auto& /*kind*/, auto member) {
        if (const std::string value = toml_of(settings.*member); !value.empty())
            text += fmt::format("{} = {}\n", key, value);
    });
    return text + "\n# Keys are named by their places on a US keyboard.\n" + bindings_text(settings.bindings);
}

std::string with_changes(std::string text, const Settings& before, const Settings& after,
                         const std::filesystem::path& file) {
    if (text.empty()) return to_text(after);
    text = with_changes(std::move(text), to_text(before), to_text(after), file);
    if (after.bindings == before.bindings) return text;
    const RecoveredSettings stored = recover_settings(text, file);
    // The new key may be one that the file gives to another action. Then all keys on screen are saved.
    if (stored.keys_clash) return with_changes(std::move(text), "", bindings_text(after.bindings), file);
    // Other keys are free now, and Sever must not move to them.
    constexpr input::Action sever = input::Action::sever;
    if (!stored.lists_sever && stored.settings.bindings.of(sever) != after.bindings.of(sever))
        return with_changes(std::move(text), "", "[keys]\n" + binding_line(after.bindings, sever), file);
    return text;
}

}  // namespace screens
