#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gfx/image.hpp"

namespace forge {

/// An image that knows where it stands.
struct Picture {
    gfx::Image image;
    gfx::Point pivot{0, 0};  ///< Counted from the image's top left corner, and may lie outside it.
};

/// Gathers clips and saves them as Aseprite would export them: a PNG of trimmed, packed frames and a JSON
/// file with a tag for each clip and a slice, "feet", that holds the pivot. Pictures may be of any size;
/// their pivots are made to coincide. Equal pictures share their pixels.
class SheetWriter {
public:
    /// Starts a clip, which takes the frames added until the next one starts.
    void begin_clip(std::string name);
    void add_frame(const Picture& picture, int milliseconds = 100);

    /// Gives a second name to the frames of a finished clip. Throws if there is no such clip.
    void alias(std::string name, std::string_view clip);

    /// Writes `stem`.png and `stem`.json, making their folder if need be.
    void save(const std::filesystem::path& stem) const;

private:
    struct Cel {
        std::size_t image;  ///< An index into `images_`.
        gfx::Point corner;  ///< The image's top left corner, from the pivot.
        int milliseconds;
    };
    struct Tag {
        std::string name;
        int from;
        int to;
    };

    /// The smallest rectangle round the pivot and every frame, with the pivot at (0, 0).
    [[nodiscard]] gfx::Rect canvas() const;

    std::vector<gfx::Image> images_;
    std::vector<Cel> cels_;
    std::vector<Tag> tags_;
    std::vector<Tag> aliases_;
};

}  // namespace forge
