#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace formats {

/// Something wrong with a file that a person can mend. Reads `FILE:LINE: cause`.
class InputError : public std::runtime_error {
public:
    InputError(const std::filesystem::path& file, int line, std::string_view cause);

    /// A fault of the file as a whole, which is reported at its first line.
    InputError(const std::filesystem::path& file, std::string_view cause) : InputError{file, 1, cause} {}
};

}  // namespace formats
