#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <fsm/names.hpp>

#include "engine/formats/tiled_map.hpp"

namespace content {

/// Reads the custom properties of one map or object. Tiled makes a new property a string unless it is told
/// otherwise, so a string that spells the right kind of value will do. Throws `formats::InputError`.
class PropertyReader {
public:
    PropertyReader(const formats::Properties& properties, const std::filesystem::path& file, int line)
        : properties_{properties}, file_{file}, line_{line} {}

    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }

    [[nodiscard]] std::string text(std::string_view name) const;
    [[nodiscard]] float number(std::string_view name, float otherwise, float least, float most) const;
    [[nodiscard]] int whole_number(std::string_view name, int otherwise, int least, int most) const;
    [[nodiscard]] bool flag(std::string_view name) const;
    [[nodiscard]] formats::Rgba color(std::string_view name, formats::Rgba otherwise) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view name, Enum otherwise) const {
        return has(name) ? static_cast<Enum>(index_of(name, text(name), fsm::names<Enum>)) : otherwise;
    }

    /// Which of the known words this one is, whatever its case.
    [[nodiscard]] std::size_t index_of(std::string_view what, std::string_view word,
                                       std::span<const std::string_view> known) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    /// Null if it is absent or an empty string, which is how Tiled saves one that was never filled in.
    [[nodiscard]] const formats::Property* find(std::string_view name) const;

    const formats::Properties& properties_;
    const std::filesystem::path& file_;
    int line_;
};

}  // namespace content
