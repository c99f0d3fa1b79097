#include "engine/formats/input_error.hpp"

#include <fmt/core.h>

namespace formats {

InputError::InputError(const std::filesystem::path& file, int line, std::string_view cause)
    : std::runtime_error{fmt::format("{}:{}: {}", file.string(), line, cause)} {}

}  // namespace formats
