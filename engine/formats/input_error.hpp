#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string_view>
#include <system_error>

namespace formats {

/// The kind of fault in a file. These are translated, while the many detailed causes are only in English.
enum class Trouble : std::uint8_t {
    wrong_line,
    wrong_file,  ///< As a whole.
    missing,
    disk_full,
    not_allowed,
    unreachable,  ///< The system gave some other reason.
    too_large,    ///< A zip or a link is past one of its limits.
    broken_zip,
    locked_zip,   ///< It needs a password, or is packed in a way that only some tools know.
    bad_name,     ///< A name in a zip that some system could not hold, or that leads out of it.
    not_a_mod,    ///< It holds nothing that the game would use.
    broken_link,  ///< The text of a mod's link is cut off or changed.
    outside,      ///< A mod names a file that it may not read.
};

/// Something wrong with a file that a person can mend. Reads `FILE:LINE: cause`, with its `shown_name`.
class InputError : public std::runtime_error {
public:
    InputError(const std::filesystem::path& file, int line, std::string_view cause,
               Trouble trouble = Trouble::wrong_line);

    /// A fault of the file as a whole, which is reported at its first line.
    InputError(const std::filesystem::path& file, std::string_view cause,
               Trouble trouble = Trouble::wrong_file)
        : InputError{file, 1, cause, trouble} {}

    /// The system refused. The cause reads `failure: the system's reason`.
    InputError(const std::filesystem::path& file, std::string_view failure, std::error_code reason);

    [[nodiscard]] std::string_view file() const { return {what(), file_length_}; }
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] std::string_view cause() const;
    [[nodiscard]] Trouble trouble() const { return trouble_; }

private:
    std::size_t file_length_;
    int line_;
    Trouble trouble_;
};

/// The file has passed a limit, so reading must stop even if other faults are being collected.
class LimitError : public InputError {
public:
    using InputError::InputError;
};

}  // namespace formats
