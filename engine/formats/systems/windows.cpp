#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <system_error>
#include <utility>

#include <windows.h>

#include "engine/formats/system_file.hpp"

namespace formats {
namespace {

/// As a portable error, whose message is the same as on other systems and needs no conversion.
[[noreturn]] void throw_last_error() {
    const std::error_condition error =
        std::system_category().default_error_condition(static_cast<int>(GetLastError()));
    throw std::system_error{error.value(), error.category()};
}

HANDLE as_handle(std::intptr_t handle) { return std::bit_cast<HANDLE>(handle); }

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return place;
}

HANDLE open_handle(const std::filesystem::path& file, SystemFile::Opening opening) {
    using enum SystemFile::Opening;
    const DWORD access = opening == to_write || opening == to_write_new ? GENERIC_WRITE : GENERIC_READ;
    DWORD creation = OPEN_EXISTING;
    if (opening == to_lock_or_make) creation = OPEN_ALWAYS;
    if (opening == to_write_new) creation = CREATE_NEW;
    HANDLE handle = CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) throw_last_error();
    return handle;
}

}  // namespace

SystemFile::SystemFile(const std::filesystem::path& file, Opening opening)
    : handle_{std::bit_cast<std::intptr_t>(open_handle(file, opening))} {}

SystemFile::~SystemFile() { CloseHandle(as_handle(handle_)); }

void SystemFile::write_at(std::uint64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        OVERLAPPED place = at_offset(offset);
        DWORD written = 0;
        if (WriteFile(as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, &place) ==
            0)
            throw_last_error();
        bytes.remove_prefix(written);
        offset += written;
    }
}

void SystemFile::truncate(std::uint64_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    SetFileInformationByHandle(as_handle(handle_), FileEndOfFileInfo, &end, sizeof end);
}

void SystemFile::sync() const {
    if (FlushFileBuffers(as_handle(handle_)) == 0) throw_last_error();
}

bool SystemFile::lock(Lock kind) const {
    // Nobody else may read or write a locked byte, so the lock is on one far past the end of any file.
    OVERLAPPED place = at_offset(std::uint64_t{1} << 40U);
    const DWORD flags = (kind == Lock::shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK) |
                        (kind == Lock::exclusive_at_once ? LOCKFILE_FAIL_IMMEDIATELY : 0);
    return LockFileEx(as_handle(handle_), flags, 0, 1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

// A folder cannot be locked, and one folder has many names. Saves are brief, so all folders share one mutex.
FolderTurn::FolderTurn(const std::filesystem::path& /*folder*/)
    : handle_{std::bit_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, L"Local\\tellblade-saving"))} {
    WaitForSingleObject(as_handle(handle_), INFINITE);  // Also granted when its holder is killed.
}

FolderTurn::~FolderTurn() {
    ReleaseMutex(as_handle(handle_));
    CloseHandle(as_handle(handle_));
}

// A virus scanner or another window may have the file open for a moment, and Windows then refuses to move it.
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr int most_tries = 50;
    constexpr DWORD milliseconds_between = 10;
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), flags) == 0; ++tries) {
        const bool may_pass =
            GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!may_pass || tries == most_tries) throw_last_error();
        Sleep(milliseconds_between);
    }
}

std::FILE* create_stream(const std::filesystem::path& file) { return _wfopen(file.c_str(), L"wb"); }

std::optional<std::string> from_korean_code_page(std::string text) {
    constexpr UINT korean = 949;
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(korean, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size));
    if (wide.empty()) return std::nullopt;
    return std::filesystem::path{wide}.string();
}

}  // namespace formats

/// GCC 12's `std::filesystem::path` gives UTF-8 but reads its text through `mbrtowc`, as Latin-1. The linker
/// puts this in that function's place, so that every path from any text is right. It yields one UTF-16 unit
/// a call, and keeps the second of a pair in `state`.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size,
                                      std::mbstate_t* state) {
    constexpr std::size_t bytes_for_each_of_a_pair = 2;
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return bytes_for_each_of_a_pair;
    }
    const int length = std::clamp(std::countl_one(static_cast<unsigned char>(*text)), 1,
                                  static_cast<int>(std::min<std::size_t>(size, 4)));
    std::array<wchar_t, 2> units{};
    const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, length, units.data(), 2);
    *unit = count == 0 ? L'\xFFFD' : units[0];
    *state = units[1];
    if (count == 2) return bytes_for_each_of_a_pair;
    return count == 0 ? 1 : static_cast<std::size_t>(length);
}
