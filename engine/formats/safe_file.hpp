#pragma once

#include <filesystem>
#include <string_view>

namespace formats {

enum class Backup { none, keep };

/// Replaces the file, or makes it and its folders. A kill or a power cut at any instant leaves it whole: the
/// old bytes or the new. With `Backup::keep` the old bytes move to `backup_of(file)`, so call `set_aside` on
/// a damaged file first. Throws `InputError`, with the file as it was, if the disk is full or read-only.
void write_safely(const std::filesystem::path& file, std::string_view bytes, Backup backup = Backup::none);

/// `FILE.bak`
[[nodiscard]] std::filesystem::path backup_of(const std::filesystem::path& file);

/// `FILE.damaged`
[[nodiscard]] std::filesystem::path first_set_aside(const std::filesystem::path& file);

/// Renames a file to `FILE.damaged`, or `FILE.damaged-2` and so on if that is taken, and returns the new
/// name. Throws `InputError`.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace formats
