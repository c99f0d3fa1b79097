#include "engine/formats/portable_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"

namespace formats {
namespace {

/// Windows opens a device for these, in any folder and with any extension.
bool is_device_name(std::string_view part) {
    std::string stem = lower_case(part.substr(0, part.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    if (stem.starts_with("com") || stem.starts_with("lpt")) {
        const std::string_view number = std::string_view{stem}.substr(3);
        return (number.size() == 1 && number[0] >= '0' && number[0] <= '9') || number == "¹" ||
               number == "²" || number == "³";
    }
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    return std::ranges::find(devices, stem) != devices.end();
}

bool is_forbidden_in_a_name(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ||
           std::string_view{R"(<>:"\|?*)"}.find(letter) != std::string_view::npos;
}

}  // namespace

std::vector<std::string_view> parts_of(std::string_view path) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= path.size(); start += parts.back().size() + 1)
        parts.push_back(path.substr(start, path.find('/', start) - start));
    return parts;
}

std::optional<std::string> name_fault(std::string_view path) {
    if (path.size() > longest_portable_name)
        return fmt::format("is longer than {} bytes", longest_portable_name);
    if (std::cmp_greater_equal(std::ranges::count(path, '/'), deepest_portable_name))
        return fmt::format("is more than {} levels deep", deepest_portable_name);
    if (path.empty()) return "is empty";
    if (!is_utf8(path)) return "is not UTF-8";
    if (path.starts_with('/') || path.find(":/") == 1) return "is an absolute path";
    if (std::ranges::any_of(path, is_forbidden_in_a_name)) return "has a character that Windows forbids";
    for (const std::string_view part : parts_of(path)) {
        if (part == "..") return "leads out of its folder";
        if (part.empty()) return "has an empty part";
        if (part.ends_with('.') || part.ends_with(' ')) return "has a part that ends in a dot or a space";
        if (is_device_name(part)) return "is that of a device on Windows";
    }
    return std::nullopt;
}

void PortableNames::add(std::string_view path) {
    const auto refuse = [&](std::string_view fault) {
        throw InputError{holder_, fmt::format("the name {} {}", in_quotes(path), fault), Trouble::bad_name};
    };
    if (const auto fault = name_fault(path)) refuse(*fault);

    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = path.find('/', end + 1);
        const Taken name{std::string{path.substr(0, end)}, end != std::string_view::npos};
        const auto [place, is_new] = taken_.try_emplace(case_folded(name.spelling), name);
        const Taken& earlier = place->second;
        if (is_new) continue;
        if (earlier.spelling != name.spelling)
            refuse(fmt::format("clashes with {} where case is ignored", in_quotes(earlier.spelling)));
        if (earlier.is_folder != name.is_folder) refuse("is used for both a file and a folder");
        if (!name.is_folder) refuse("is there twice");
    }
}

}  // namespace formats
