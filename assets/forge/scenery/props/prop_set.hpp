#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "assets/forge/common/sheet_writer.hpp"
#include "assets/forge/scenery/canvas.hpp"

namespace scenery {

using forge::Picture;
using Clip = std::vector<Picture>;

/// The light that a prop gives. Lengths are in pixels.
struct Lamp {
    std::uint32_t color = 0;
    float strength = 1;
    int radius = 0;
    float flicker = 0;
    int height = 0;
};

/// How a prop behaves in a room.
struct Traits {
    int solid = 0;  ///< The radius of a solid circle at its feet.
    std::optional<Lamp> lamp;
    std::string_view role = "prop";  ///< Its class in Tiled.
    int frame_ms = 100;
};

/// Lays one picture over another, with its pivot `offset` from the other's.
[[nodiscard]] Picture overlaid(const Picture& below, const Picture& above, Point offset = {});
/// The same still picture under each frame of a clip.
[[nodiscard]] Clip overlaid(const Picture& below, const Clip& above, Point offset = {});
[[nodiscard]] Clip clip(int count, const std::function<Picture(int frame)>& draw);

/// A Tiled collection of images in the making. Ids follow the order of adding, so new props go last.
class PropSet {
public:
    void add(std::string name, const Clip& frames, const Traits& traits = {});
    void add(std::string name, const Picture& still, const Traits& traits = {}) {
        add(std::move(name), Clip{still}, traits);
    }

    /// Writes NAME.tsx, and a PNG for each frame in the folder NAME.
    void write(const std::filesystem::path& folder, std::string_view name) const;

private:
    struct Prop {
        std::string name;
        Frames frames;
        int foot = 0;
        Traits traits;
    };

    [[nodiscard]] static std::string properties_element(const Prop& prop);

    std::vector<Prop> props_;
};

}  // namespace scenery
