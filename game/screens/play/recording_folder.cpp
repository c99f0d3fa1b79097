#include "game/screens/play/recording_folder.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

#include <fmt/format.h>

#include "engine/formats/safe_file.hpp"
#include "engine/formats/words.hpp"
#include "game/sim/basics/hasher.hpp"

namespace screens {
namespace {

namespace fs = std::filesystem;

struct Series {
    fs::path folder;
    std::string_view stem;

    [[nodiscard]] fs::path file(std::uint64_t number) const {
        return folder / fmt::format("{}-{:04}.tick", stem, number);
    }

    /// A longer number is more likely a date that the user has typed.
    [[nodiscard]] std::uint64_t highest_number() const {
        constexpr std::uint64_t highest_of_four_digits = 9'999;
        std::uint64_t highest = 0;
        std::error_code error;
        for (const auto& entry : fs::directory_iterator{folder, error}) {
            const std::string name = entry.path().stem().string();
            const auto number = formats::parse_unsigned(name.substr(name.find('-') + 1));
            if (number && *number <= highest_of_four_digits && file(*number) == entry.path())
                highest = std::max(highest, *number);
        }
        return highest;
    }

    [[nodiscard]] std::uint64_t first_free_after(std::uint64_t number) const {
        std::error_code error;
        for (++number; exists(fs::symlink_status(file(number), error));) ++number;
        return number;
    }

    [[nodiscard]] formats::FileLock lock() const {
        return {folder.parent_path() / ".lock", formats::FileLock::Kind::wait};
    }
};

/// A line of the game's list of the recordings that it made.
struct Made {
    std::uint64_t number = 0;
    std::uint64_t digest = 0;  ///< 0 until its game is over, and for ever if that was killed.
};

fs::path list_file(const Series& series) { return series.folder.parent_path() / ".recordings-made"; }

std::vector<Made> read_list(const Series& series) {
    std::vector<Made> list;
    std::ifstream lines{list_file(series)};
    for (Made made; lines >> made.number >> made.digest;) list.push_back(made);
    return list;
}

void write_list(const Series& series, const std::vector<Made>& list) {
    std::string text;
    for (const Made& made : list) text += fmt::format("{} {}\n", made.number, made.digest);
    formats::write_safely(list_file(series), text);
}

std::uint64_t digest_of(const fs::path& file) {
    sim::Hasher hasher;
    std::ifstream bytes{file, std::ios::binary};
    for (char byte = 0; bytes.get(byte);) hasher.add(static_cast<unsigned char>(byte));
    return hasher.result();
}

void delete_oldest(const Series& series, std::vector<Made>& list) {
    std::error_code error;
    std::erase_if(list, [&](const Made& made) {
        return !is_regular_file(fs::symlink_status(series.file(made.number), error));
    });
    for (auto made = list.begin(); list.end() - made > static_cast<std::ptrdiff_t>(kept_recordings);) {
        const fs::path file = series.file(made->number);
        if (formats::is_in_use(file)) {
            ++made;
            continue;
        }
        if (made->digest == 0 || made->digest == digest_of(file)) fs::remove(file, error);
        made = list.erase(made);
    }
}

}  // namespace

void add_recording(const fs::path& user_folder, const FileWriter& write) {
    const Series series{user_folder / "recordings", "game"};
    const formats::FileLock lock = series.lock();
    std::vector<Made> list = read_list(series);
    list.push_back({series.first_free_after(list.empty() ? series.highest_number() : list.back().number)});
    write(series.file(list.back().number));
    delete_oldest(series, list);
    write_list(series, list);
}

void close_recording(const fs::path& file) {
    const Series series{file.parent_path(), "game"};
    const formats::FileLock lock = series.lock();
    std::vector<Made> list = read_list(series);
    for (Made& made : list) {
        if (series.file(made.number) == file) made.digest = digest_of(file);
    }
    write_list(series, list);
}

void add_moment(const fs::path& user_folder, const FileWriter& write) {
    const Series series{user_folder / "moments", "moment"};
    const formats::FileLock lock = series.lock();
    write(series.file(series.first_free_after(series.highest_number())));
}

}  // namespace screens
