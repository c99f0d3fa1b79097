#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "engine/gfx/letter.hpp"

namespace platform {

/// The pixel font efont-unicode, for the letters that the game's own fonts lack. A file is not opened until a
/// letter is asked of it.
class UnicodeFont {
public:
    /// The folder holds `b12.pcf.gz`, and `b14.pcf.gz` for the letters that only it has.
    explicit UnicodeFont(const std::filesystem::path& folder);
    ~UnicodeFont();

    /// None if the font lacks it, or cannot be read.
    [[nodiscard]] std::optional<gfx::Letter> letter(char32_t code);

    /// Why it cannot be read, as `FILE: cause`. Empty if it can, or if no letter has been asked for.
    [[nodiscard]] std::string fault() const;

private:
    class File;

    std::unique_ptr<File> usual_;
    std::unique_ptr<File> larger_;
};

}  // namespace platform
