#include "engine/formats/input_error.hpp"

#include <fmt/format.h>

namespace formats {

InputError::InputError(const std::filesystem::path& file, int line, std::string_view cause)
    : std::runtime_error{fmt::format("{}:{}: {}", file.string(), line, cause)},
      file_length_{file.string().size()},
      line_{line} {}

std::string_view InputError::cause() const {
    const std::string_view message = what();
    return message.substr(message.find(' ', file_length_) + 1);
}

}  // namespace formats
