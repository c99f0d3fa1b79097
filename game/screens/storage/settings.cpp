#include "game/screens/storage/settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/formats/words.hpp"
#include "game/screens/storage/document.hpp"

namespace screens {
namespace {

struct NumberSetting {
    std::string_view key;
    int Settings::*value;
    int least;
};

struct FlagSetting {
    std::string_view key;
    bool Settings::*value;
};

constexpr std::array percent_settings{
    NumberSetting{"speed_percent", &Settings::speed_percent, Settings::least_speed},
    NumberSetting{"music_percent", &Settings::music_percent, 0},
    NumberSetting{"effects_percent", &Settings::effects_percent, 0},
    NumberSetting{"shake_percent", &Settings::shake_percent, 0},
    NumberSetting{"flashes_percent", &Settings::flashes_percent, 0},
};

constexpr std::array flag_settings{
    FlagSetting{"hold_to_attack", &Settings::hold_to_attack},
    FlagSetting{"rumble", &Settings::rumble},
    FlagSetting{"large_text", &Settings::large_text},
    FlagSetting{"fullscreen", &Settings::fullscreen},
    FlagSetting{"vsync", &Settings::vsync},
};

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

void read_bindings(Document& document, Bindings& bindings) {
    for (std::size_t action = 0; action < input::action_count; ++action) {
        if (document.has(binding_key(action)))
            bindings.keys.at(action) = read_keys(document, binding_key(action));
    }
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

}  // namespace

sim::Numbers Settings::overrides() const {
    sim::Numbers numbers;
    if (difficulty != sim::Difficulty::normal) numbers["combat.difficulty"] = static_cast<int>(difficulty);
    if (double_tap_ticks) numbers["hero.double_tap_ticks"] = *double_tap_ticks;
    if (hold_to_attack) numbers["hero.hold_to_attack"] = 1;
    return numbers;
}

Settings parse_settings(std::string_view text, const std::filesystem::path& file) {
    Document document{text, file};
    Settings settings;
    document.read_choice("difficulty", settings.difficulty);
    if (constexpr std::string_view key = "double_tap_ticks"; document.has(key)) {
        document.read(key, settings.double_tap_ticks.emplace(), Settings::least_double_tap,
                      Settings::most_double_tap, true);
    }
    for (const NumberSetting& setting : percent_settings)
        document.read(setting.key, settings.*setting.value, setting.least, 100);
    for (const FlagSetting& setting : flag_settings) document.read(setting.key, settings.*setting.value);
    read_bindings(document, settings.bindings);
    document.finish();
    return settings;
}

std::string to_text(const Settings& settings) {
    std::string text =
        fmt::format("version = {}\ndifficulty = \"{}\"\n", stored_version, fsm::name_of(settings.difficulty));
    if (settings.double_tap_ticks) text += fmt::format("double_tap_ticks = {}\n", *settings.double_tap_ticks);
    for (const NumberSetting& setting : percent_settings)
        text += fmt::format("{} = {}\n", setting.key, settings.*setting.value);
    for (const FlagSetting& setting : flag_settings)
        text += fmt::format("{} = {}\n", setting.key, settings.*setting.value);
    text += "\n# Keys are named by their places on a US keyboard.\n[keys]\n";
    for (std::size_t action = 0; action < input::action_count; ++action) {
        const auto [first, second] = settings.bindings.keys.at(action);
        text += fmt::format(
            "{} = [{}{}]\n", fsm::names<input::Action>.at(action),
            content::toml_string(platform::stored_name(first)),
            second == Key::none ? "" : ", " + content::toml_string(platform::stored_name(second)));
    }
    return text;
}

}  // namespace screens
