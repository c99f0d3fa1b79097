#pragma once

#include <string>
#include <string_view>

#include "engine/formats/archive.hpp"

// A small mod as text, which can end an address or stand in a tick script.

namespace content {

inline constexpr std::string_view link_start = "#mod=";
inline constexpr formats::ArchiveLimits link_limits{.bytes = std::size_t{1} << 20, .files = 256};

[[nodiscard]] bool fits_in_link(const formats::Files& files);

/// `#mod=`, and then the files' zip in base64url. Throws `formats::InputError` unless they fit.
[[nodiscard]] std::string link_text(const formats::Files& files);

/// Whether the text is meant as a link. It may still be damaged.
[[nodiscard]] bool is_link(std::string_view text);

/// Takes a whole address or only its end, as it comes out of a chat or a letter: among other words, over
/// several lines, or with percent-escapes. Throws `formats::InputError`.
[[nodiscard]] formats::Files read_link(std::string_view text);

}  // namespace content
