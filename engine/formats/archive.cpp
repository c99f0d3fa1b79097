#include "engine/formats/archive.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>
#include <new>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <zip.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/portable_names.hpp"
#include "engine/formats/system_file.hpp"
#include "engine/formats/utf8.hpp"
#include "engine/formats/words.hpp"

namespace formats {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

// Each kind of record in a zip begins with its own mark.
constexpr std::string_view file_mark = "PK\3\4";
constexpr std::string_view listing_mark = "PK\1\2";
constexpr std::string_view end_mark = "PK\5\6";
constexpr std::size_t end_record_bytes = 22;

/// For work in memory, which can fail in no other way.
void require_memory(bool has_worked) {
    if (!has_worked) throw std::bad_alloc{};
}

ZipSource source_of(std::string_view bytes) {
    ZipSource source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), &zip_source_free};
    require_memory(source != nullptr);
    return source;
}

/// Null if it is not a zip.
ZipArchive open_archive(const ZipSource& source, int flags) {
    ZipArchive archive{zip_open_from_source(source.get(), flags, nullptr), &zip_discard};
    if (archive) zip_source_keep(source.get());  // The archive frees it too.
    return archive;
}

/// A zip holds local times, so only a local time gives the same bytes in every time zone.
std::time_t fixed_local_time() {
    std::tm noon{};
    noon.tm_year = 120;
    noon.tm_mday = 1;
    noon.tm_hour = 12;
    noon.tm_isdst = -1;
    return std::mktime(&noon);
}

std::size_t count_marks(std::string_view bytes, std::string_view mark) {
    std::size_t count = 0;
    for (auto at = bytes.find(mark); at != std::string_view::npos; at = bytes.find(mark, at + 1)) ++count;
    return count;
}

bool is_litter(std::string_view part) {
    constexpr std::array<std::string_view, 6> litter{"__macosx",  ".ds_store",   "icon\r",
                                                     "thumbs.db", "desktop.ini", ".git"};
    return part.starts_with("._") || std::ranges::find(litter, lower_case(part)) != litter.end();
}

class Unzipper {
public:
    Unzipper(std::string_view bytes, const std::filesystem::path& name, ArchiveLimits most)
        : name_{name}, most_{most}, names_{name}, packed_left_{bytes.size()}, unpacked_left_{most.bytes} {
        // libzip reads a whole listing into memory, and does so again for each end record that it finds.
        constexpr std::size_t entries_for_a_file = 4;  // With its folders, and what macOS adds.
        constexpr std::size_t most_ends = 16;
        constexpr std::size_t longest_end = 65'536 + 2 * end_record_bytes;
        if (count_marks(bytes, listing_mark) > entries_for_a_file * most.files) refuse_too_many();
        const auto ends =
            count_marks(bytes.substr(bytes.size() - std::min(bytes.size(), longest_end)), end_mark);
        if (ends > 0 && ends <= most_ends) archive_ = open_archive(source_of(bytes), ZIP_RDONLY);
        if (!archive_) {
            refuse(bytes.starts_with(file_mark) ? "the zip is cut off or damaged" : "this is not a zip",
                   Trouble::broken_zip);
        }
    }

    Files read() {
        // Every name is checked before any file is unpacked, so that a refusal comes at once.
        std::map<std::string, zip_uint64_t> wanted;
        for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive_.get(), 0)); ++index) {
            std::string path = path_of(index);
            if (path.ends_with('/') || std::ranges::any_of(parts_of(path), is_litter)) continue;
            if (wanted.size() == most_.files) refuse_too_many();
            names_.add(path);
            check_entry(index, path);
            wanted.emplace(std::move(path), index);
        }
        Files files;
        for (const auto& [path, index] : wanted) files.emplace(path, unpack(index, path));
        return files;
    }

private:
    [[noreturn]] void refuse(std::string_view cause, Trouble trouble) const {
        throw InputError{name_, cause, trouble};
    }

    [[noreturn]] void refuse_too_many() const {
        refuse(fmt::format("it holds more than {} files", most_.files), Trouble::too_large);
    }

    [[noreturn]] void refuse_damaged(std::string_view path) const {
        refuse(fmt::format("the zip is damaged at {}", in_quotes(path)), Trouble::broken_zip);
    }

    /// The format says that a name which is not UTF-8 is in code page 437, but Windows writes its own code
    /// page. Korean letters use the bytes that draw boxes in 437, which no real name has.
    [[nodiscard]] std::string spelling_of(zip_uint64_t index) const {
        const auto read_as = [&](zip_flags_t encoding) -> std::string {
            const char* name = zip_get_name(archive_.get(), index, encoding);
            return name == nullptr ? "" : name;
        };
        std::string raw = read_as(ZIP_FL_ENC_RAW);
        if (is_utf8(raw)) return raw;
        const auto draws_a_box = [](unsigned char byte) { return byte >= 0xB0 && byte < 0xE0; };
        const auto korean = std::ranges::any_of(raw, draws_a_box) ? from_korean_code_page(raw) : std::nullopt;
        return korean ? *korean : read_as(ZIP_FL_ENC_GUESS);
    }

    [[nodiscard]] std::string path_of(zip_uint64_t index) const {
        std::string path = spelling_of(index);
        std::ranges::replace(path, '\\', '/');                         // As old PowerShell writes it.
        if (path.starts_with("./") && path != "./") path.erase(0, 2);  // As tar writes it.
        // One that is far too long is refused later, and is not worth the time.
        return path.size() > 3 * longest_portable_name ? path : composed(path);
    }

    [[nodiscard]] zip_stat_t header_of(zip_uint64_t index, std::string_view path) const {
        zip_stat_t header{};
        if (zip_stat_index(archive_.get(), index, 0, &header) != 0) refuse_damaged(path);
        return header;
    }

    [[nodiscard]] bool is_ordinary_file(zip_uint64_t index) const {
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(archive_.get(), index, 0, nullptr, &attributes);
        constexpr zip_uint32_t ordinary = 8;
        constexpr zip_uint32_t pipe = 1;  // `zip` says so of what it read from one.
        const zip_uint32_t unix_type = attributes >> 28;
        return unix_type == 0 || unix_type == ordinary || unix_type == pipe;
    }

    void check_entry(zip_uint64_t index, std::string_view path) {
        const zip_stat_t header = header_of(index, path);
        if (!is_ordinary_file(index))
            refuse(in_quotes(path) + " is a symbolic link, or not an ordinary file", Trouble::bad_name);
        if (header.encryption_method != ZIP_EM_NONE)
            refuse("the zip needs a password: make it again with none", Trouble::locked_zip);
        if (header.comp_method != ZIP_CM_STORE && header.comp_method != ZIP_CM_DEFLATE)
            refuse(in_quotes(path) + " is packed in a rare way: make the zip again with Deflate",
                   Trouble::locked_zip);
        if (header.size > unpacked_left_)
            refuse(fmt::format("it holds more than {} MB when unpacked", most_.bytes >> 20),
                   Trouble::too_large);
        // Files that share their packed bytes could take hours to read.
        if (header.comp_size > packed_left_) refuse_damaged(path);
        unpacked_left_ -= header.size;
        packed_left_ -= header.comp_size;
    }

    /// Stops one byte past the size in the header, so a false size gains nothing.
    [[nodiscard]] std::string unpack(zip_uint64_t index, std::string_view path) const {
        const ZipEntry entry{zip_fopen_index(archive_.get(), index, 0), &zip_fclose};
        std::string bytes(header_of(index, path).size, '\0');
        char beyond = 0;
        // libzip compares the checksum when a read finds the end.
        if (!entry || zip_fread(entry.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
            zip_fread(entry.get(), &beyond, 1) != 0)
            refuse_damaged(path);
        return bytes;
    }

    std::filesystem::path name_;
    ArchiveLimits most_;
    PortableNames names_;
    std::size_t packed_left_;
    std::size_t unpacked_left_;
    ZipArchive archive_{nullptr, &zip_discard};
};

}  // namespace

std::string zip(const Files& files) {
    // libzip writes nothing for no files, and nothing is not a zip.
    if (files.empty()) return std::string{end_mark}.append(end_record_bytes - end_mark.size(), '\0');

    const ZipSource whole = source_of({});
    ZipArchive archive = open_archive(whole, ZIP_TRUNCATE);
    require_memory(archive != nullptr);
    PortableNames names{"zip"};
    for (const auto& [path, bytes] : files) {
        names.add(path);
        const ZipSource source = source_of(bytes);
        const zip_int64_t index = zip_file_add(archive.get(), path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
        require_memory(index >= 0);
        zip_source_keep(source.get());
        constexpr zip_uint32_t ordinary_file_that_all_may_read = 0100644U << 16;
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX,
                                         ordinary_file_that_all_may_read);
        zip_file_set_mtime(archive.get(), index, fixed_local_time(), 0);
    }
    require_memory(zip_close(archive.get()) == 0);
    std::ignore = archive.release();  // Closing has freed it.

    zip_stat_t written{};
    require_memory(zip_source_stat(whole.get(), &written) == 0 && zip_source_open(whole.get()) == 0);
    std::string bytes(written.size, '\0');
    require_memory(zip_source_read(whole.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

Files unzip(std::string_view bytes, const std::filesystem::path& name, ArchiveLimits most) {
    return Unzipper{bytes, name, most}.read();
}

}  // namespace formats
