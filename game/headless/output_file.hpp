#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace headless {

/// Text that is written as it comes, to a file or, for the path `-`, to standard output.
/// Throws `formats::InputError`.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& path);

    void write(std::string_view text);

    /// What has been written now outlives a crash of the program.
    void flush();

private:
    void require(bool succeeded) const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace headless
