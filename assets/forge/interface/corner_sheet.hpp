#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/forge/common/sheet_writer.hpp"

namespace forge {

/// A sheet of pictures that are placed by their top left corner, and each keep their own untrimmed size.
class CornerSheet {
public:
    void add(std::string name, const std::vector<gfx::Image>& frames, int milliseconds = 100);
    /// Adds a frame to the last clip.
    void extend(const gfx::Image& frame, int milliseconds);
    void save(const std::filesystem::path& stem) const;

private:
    SheetWriter writer_;
    std::vector<gfx::Point> sizes_;
};

}  // namespace forge
