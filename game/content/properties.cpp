#include "game/content/properties.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/node.hpp"
#include "engine/formats/words.hpp"

namespace content {

std::string PropertyReader::text(std::string_view name) const {
    const formats::Property* property = find(name);
    if (property == nullptr) return {};
    if (const auto* words = std::get_if<std::string>(property)) return std::string{formats::trimmed(*words)};
    if (const auto* truth = std::get_if<bool>(property)) return fmt::format("{}", *truth);
    if (const auto* whole = std::get_if<int>(property)) return fmt::format("{}", *whole);
    if (const auto* real = std::get_if<double>(property)) return fmt::format("{}", *real);
    fail(fmt::format("the property {} is of the wrong type", name));
}

float PropertyReader::number(std::string_view name, float otherwise, float least, float most) const {
    if (!has(name)) return otherwise;
    const std::optional<double> value = formats::parse_number(text(name));
    if (!value || *value < least || *value > most) {
        fail(fmt::format("{} must be a number from {} to {}, not {}", name, least, most,
                         formats::in_quotes(text(name))));
    }
    return static_cast<float>(*value);
}

int PropertyReader::whole_number(std::string_view name, int otherwise, int least, int most) const {
    const float value =
        number(name, static_cast<float>(otherwise), static_cast<float>(least), static_cast<float>(most));
    if (value != std::floor(value)) fail(fmt::format("{} must be a whole number, not {}", name, value));
    return static_cast<int>(value);
}

bool PropertyReader::flag(std::string_view name) const {
    constexpr std::array<std::string_view, 4> spellings{"false", "true", "0", "1"};
    return has(name) && index_of(name, text(name), spellings) % 2 == 1;
}

formats::Rgba PropertyReader::color(std::string_view name, formats::Rgba otherwise) const {
    if (!has(name)) return otherwise;
    if (const auto* rgba = std::get_if<formats::Rgba>(find(name))) return *rgba;
    const std::string typed = text(name);
    const auto hex = formats::parse_unsigned(std::string_view{typed}.substr(1), 16);
    if (!typed.starts_with('#') || !hex || (typed.size() != 7 && typed.size() != 9)) {
        fail(fmt::format("{} must be a colour such as #7578a8, not {}", name, formats::in_quotes(typed)));
    }
    return {static_cast<std::uint8_t>(*hex >> 16), static_cast<std::uint8_t>(*hex >> 8),
            static_cast<std::uint8_t>(*hex)};
}

std::size_t PropertyReader::index_of(std::string_view what, std::string_view word,
                                     std::span<const std::string_view> known) const {
    const auto found = std::ranges::find(known, formats::lower_case(word));
    if (found == known.end()) fail(formats::unknown_word(what, word, known));
    return found - known.begin();
}

void PropertyReader::fail(std::string_view cause) const { throw formats::InputError{file_, line_, cause}; }

const formats::Property* PropertyReader::find(std::string_view name) const {
    for (const auto& [key, property] : properties_) {
        if (formats::lower_case(formats::trimmed(key)) != name) continue;
        const auto* words = std::get_if<std::string>(&property);
        return words != nullptr && formats::trimmed(*words).empty() ? nullptr : &property;
    }
    return nullptr;
}

}  // namespace content
