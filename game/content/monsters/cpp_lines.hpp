#pragma once

#include <string>
#include <string_view>

namespace content::monsters {

/// Breaks the long lines of a chart's program, where a person would. Comments and strings stay whole.
[[nodiscard]] std::string with_short_lines(std::string_view program);

}  // namespace content::monsters
