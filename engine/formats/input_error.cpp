#include "engine/formats/input_error.hpp"

#include <fmt/format.h>

#include "engine/formats/temporary_folder.hpp"

namespace formats {
namespace {

Trouble trouble_for(std::error_code reason) {
    using enum std::errc;
    if (reason == no_such_file_or_directory) return Trouble::missing;
    if (reason == no_space_on_device || reason == file_too_large) return Trouble::disk_full;
    if (reason == permission_denied || reason == operation_not_permitted || reason == read_only_file_system)
        return Trouble::not_allowed;
    return Trouble::unreachable;
}

}  // namespace

InputError::InputError(const std::filesystem::path& file, int line, std::string_view cause, Trouble trouble)
    : std::runtime_error{fmt::format("{}:{}: {}", shown_name(file), line, cause)},
      file_length_{shown_name(file).size()},
      line_{line},
      trouble_{trouble} {}

InputError::InputError(const std::filesystem::path& file, std::string_view failure, std::error_code reason)
    : InputError{file, fmt::format("{}: {}", failure, reason.message()), trouble_for(reason)} {}

std::string_view InputError::cause() const {
    const std::string_view message = what();
    return message.substr(message.find(' ', file_length_) + 1);
}

}  // namespace formats
