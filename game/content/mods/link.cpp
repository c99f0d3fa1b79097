#include "game/content/mods/link.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/formats/base64.hpp"
#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

constexpr std::string_view link_in_messages = "link";

/// Room for base64, the zip's own records and line breaks.
constexpr std::size_t longest_link = 2 * link_limits.bytes;

[[noreturn]] void refuse_link(std::string_view cause, formats::Trouble trouble) {
    throw formats::InputError{link_in_messages, cause, trouble};
}

[[noreturn]] void refuse_large_link() {
    refuse_link(
        fmt::format("the mod is too large for a link, which holds {} MB and {} files: share it as a zip",
                    link_limits.bytes >> 20, link_limits.files),
        formats::Trouble::too_large);
}

/// With percent-escapes undone, and without what programs put into a long line: white space, the `>` of a
/// quoted letter, and unseen characters, none of which is ASCII.
std::string tidied_link(std::string_view text) {
    std::string tidy;
    const auto is_added = [](unsigned char letter) {
        return letter <= ' ' || letter == '>' || letter >= 0x80;
    };
    for (const char letter : text.substr(0, longest_link)) {
        if (is_added(letter)) continue;
        tidy += letter;
        if (tidy.size() < 3 || tidy[tidy.size() - 3] != '%') continue;
        if (const auto code = formats::parse_unsigned(std::string_view{tidy}.substr(tidy.size() - 2), 16)) {
            tidy.resize(tidy.size() - 3);
            if (!is_added(*code)) tidy += static_cast<char>(*code);
        }
    }
    return tidy;
}

/// A zip's checksums do not cover names, but it holds each name twice.
bool has_whole_names(std::string_view zip, const formats::Files& files) {
    return std::ranges::all_of(
        files, [&](const auto& file) { return zip.find(file.first) != zip.rfind(file.first); });
}

}  // namespace

bool fits_in_link(const formats::Files& files) {
    std::size_t bytes = 0;
    for (const auto& file : files) bytes += file.second.size();
    return bytes <= link_limits.bytes && files.size() <= link_limits.files;
}

std::string link_text(const formats::Files& files) {
    if (!fits_in_link(files)) refuse_large_link();
    return std::string{link_start} + formats::to_base64(formats::zip(files), formats::Base64::url);
}

bool is_link(std::string_view text) { return tidied_link(text).find(link_start) != std::string::npos; }

formats::Files read_link(std::string_view text) {
    using enum formats::Trouble;
    if (text.size() > longest_link) refuse_large_link();
    const std::string tidy = tidied_link(text);
    const std::size_t start = tidy.find(link_start);
    if (start == std::string::npos) refuse_link("this is not a mod's link: it has no #mod=", broken_link);

    // Words that follow the link may be read as part of it. A zip says where it ends, so they do no harm.
    std::string_view letters = std::string_view{tidy}.substr(start + link_start.size());
    letters = letters.substr(0, letters.find_first_not_of(alphabet_of(formats::Base64::url)));
    const std::string zip = formats::from_base64(letters, formats::Base64::url).value();
    try {
        formats::Files files = formats::unzip(zip, link_in_messages, link_limits);
        if (has_whole_names(zip, files)) return files;
    } catch (const formats::InputError& error) {
        if (error.trouble() == too_large) refuse_large_link();
        if (error.trouble() == bad_name) throw;
    }
    refuse_link("the link is cut off or damaged: copy all of it again", broken_link);
}

}  // namespace content
