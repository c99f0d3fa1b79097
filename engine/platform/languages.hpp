#pragma once

#include <string>
#include <vector>

namespace platform {

/// The languages that the user has told the system or the browser, first choice first. One with a country
/// comes twice, as `pt-BR` and then `pt`.
[[nodiscard]] std::vector<std::string> system_languages();

}  // namespace platform
