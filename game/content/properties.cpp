#include "game/content/properties.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

/// An empty string is how Tiled saves a property that was never filled in.
bool is_blank(const formats::Property& property) {
    const auto* words = std::get_if<std::string>(&property);
    return words != nullptr && formats::trimmed(*words).empty();
}

/// Null if it is absent or blank.
const formats::Property* find_property(const formats::Properties& properties, std::string_view name) {
    const auto found =
        std::ranges::find_if(properties, [&](const auto& entry) { return plain_name(entry.first) == name; });
    return found == properties.end() || is_blank(found->second) ? nullptr : &found->second;
}

}  // namespace

template <class Value>
Value PropertyReader::read(std::string_view name, const auto& parse) {
    asked_.push_back(name);
    Value value{};
    if (const formats::Property* stated = find_property(stated_, name)) {
        read_.insert(stated);
        if (reporter_.attempt([&] { value = parse(*stated); })) return value;
    }
    const auto usual = defaults_.find(name);
    if (usual == defaults_.end()) fail(fmt::format("the Tiled project gives no default for {}", name));
    return parse(usual->second);
}

std::string PropertyReader::text(std::string_view name) {
    return read<std::string>(name,
                             [&](const formats::Property& property) { return text_of(name, property); });
}

float PropertyReader::number(std::string_view name, float least, float most) {
    return read<float>(name, [&](const formats::Property& property) {
        return static_cast<float>(number_in(name, property, least, most));
    });
}

int PropertyReader::whole_number(std::string_view name, int least, int most) {
    return read<int>(name, [&](const formats::Property& property) {
        const double value = number_in(name, property, least, most);
        if (value != std::floor(value)) fail(fmt::format("{} must be a whole number, not {}", name, value));
        return static_cast<int>(value);
    });
}

bool PropertyReader::flag(std::string_view name) {
    constexpr std::array<std::string_view, 4> spellings{"false", "true", "0", "1"};
    return one_of(name, spellings) % 2 == 1;
}

formats::Rgba PropertyReader::color(std::string_view name) {
    return read<formats::Rgba>(name, [&](const formats::Property& property) -> formats::Rgba {
        if (const auto* rgba = std::get_if<formats::Rgba>(&property)) return *rgba;
        const std::string typed = text_of(name, property);
        const bool has_form = typed.starts_with('#') && (typed.size() == 7 || typed.size() == 9);
        const auto hex = formats::parse_unsigned(has_form ? std::string_view{typed}.substr(1) : "", 16);
        if (!hex)
            fail(fmt::format("{} must be a colour such as #7578a8, not {}", name, formats::in_quotes(typed)));
        return {static_cast<std::uint8_t>(*hex >> 16), static_cast<std::uint8_t>(*hex >> 8),
                static_cast<std::uint8_t>(*hex)};
    });
}

std::size_t PropertyReader::one_of(std::string_view name, std::span<const std::string_view> known) {
    return read<std::size_t>(name, [&](const formats::Property& property) {
        const std::string word = text_of(name, property);
        const auto found = std::ranges::find(known, formats::lower_case(word));
        if (found == known.end()) fail(formats::unknown_word(name, word, known));
        return static_cast<std::size_t>(found - known.begin());
    });
}

void PropertyReader::warn_of_unread(std::string_view owner) const {
    if (!reporter_.collects()) return;
    for (const auto& [name, property] : stated_) {
        // Tiled can be told to write every default out. `stamp` only labels the built-in tiles.
        const auto usual = defaults_.find(name);
        const bool is_idle_default =
            usual != defaults_.end() && usual->second == property && std::ranges::count(asked_, name) == 0;
        if (read_.contains(&property) || is_blank(property) || is_idle_default || name == "stamp") continue;
        reporter_.warn({file_, line_, unused_property(name, fmt::format("this {}", owner), asked_)});
    }
}

std::string PropertyReader::text_of(std::string_view name, const formats::Property& property) const {
    if (const auto* words = std::get_if<std::string>(&property)) return std::string{formats::trimmed(*words)};
    if (const auto* truth = std::get_if<bool>(&property)) return fmt::format("{}", *truth);
    if (const auto* whole = std::get_if<int>(&property)) return fmt::format("{}", *whole);
    if (const auto* real = std::get_if<double>(&property)) return fmt::format("{}", *real);
    fail(fmt::format("the property {} is of the wrong type", name));
}

double PropertyReader::number_in(std::string_view name, const formats::Property& property, double least,
                                 double most) const {
    const std::string typed = text_of(name, property);
    const std::optional<double> value = formats::parse_number(typed);
    if (!value || *value < least || *value > most)
        fail(fmt::format("{} must be a number from {} to {}, not {}", name, least, most,
                         formats::in_quotes(typed)));
    return *value;
}

void PropertyReader::fail(std::string_view cause) const { throw formats::InputError{file_, line_, cause}; }

std::string plain_name(std::string_view typed) { return formats::lower_case(formats::trimmed(typed)); }

std::string unused_property(std::string_view name, std::string_view owner,
                            std::span<const std::string_view> known) {
    const std::string_view whole =
        name.substr(0, name.find('['));  // A list is named once, not for each item.
    std::string cause = fmt::format("the property {} has no effect on {}", formats::in_quotes(whole), owner);
    if (const auto nearest = formats::nearest_word(whole, known)) {
        cause += *nearest != plain_name(whole) ? fmt::format("; the nearest is '{}'", *nearest)
                 : whole != name               ? ", because it is a list"
                                               : ", because it is given twice";
    }
    return cause;
}

}  // namespace content
