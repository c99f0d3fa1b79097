#include "assets/forge/scenery/props/prop_set.hpp"

#include <map>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "assets/forge/scenery/tsx.hpp"
#include "engine/platform/png.hpp"

namespace scenery {

namespace {

Point far_corner(const Picture& picture) {
    return Point{picture.image.width(), picture.image.height()} - picture.pivot;
}

std::string property(std::string_view name, std::string_view type, const auto& value) {
    return fmt::format("   <property name=\"{}\" type=\"{}\" value=\"{}\"/>\n", name, type, value);
}

}  // namespace

Picture overlaid(const Picture& below, const Picture& above, Point offset) {
    const Point pivot = glm::max(below.pivot, above.pivot - offset);
    const Point size = pivot + glm::max(far_corner(below), far_corner(above) + offset);
    Image image(size.x, size.y);
    paste(image, below.image, pivot - below.pivot);
    paste(image, above.image, pivot + offset - above.pivot);
    return {image, pivot};
}

Clip overlaid(const Picture& below, const Clip& above, Point offset) {
    return clip(std::ssize(above), [&](int frame) { return overlaid(below, above[frame], offset); });
}

Clip clip(int count, const std::function<Picture(int frame)>& draw) {
    Clip frames;
    frames.reserve(count);
    for (int frame = 0; frame < count; ++frame) frames.push_back(draw(frame));
    return frames;
}

void PropSet::add(std::string name, const Clip& frames, const Traits& traits) {
    // Every frame gets the same size, with the feet on its centre line.
    int half_width = 0;
    int above = 0;
    int below = 0;
    for (const Picture& frame : frames) {
        half_width = std::max({half_width, frame.pivot.x, far_corner(frame).x});
        above = std::max(above, frame.pivot.y);
        below = std::max(below, far_corner(frame).y);
    }
    const auto framed = [&](int index) {
        const Picture& frame = frames[index];
        return crop(frame.image,
                    {frame.pivot.x - half_width, frame.pivot.y - above, 2 * half_width, above + below});
    };
    props_.push_back({std::move(name), animation(std::ssize(frames), framed), below, traits});
}

std::string PropSet::properties_element(const Prop& prop) {
    std::string lines = property("foot", "float", prop.foot);
    if (const auto& lamp = prop.traits.lamp) {
        lines += property("light_color", "color", fmt::format("#ff{:06x}", lamp->color));
        lines += property("light_flicker", "float", lamp->flicker);
        lines += property("light_height", "float", lamp->height);
        lines += property("light_radius", "float", lamp->radius);
        lines += property("light_strength", "float", lamp->strength);
    }
    if (prop.traits.solid > 0) lines += property("solid", "float", prop.traits.solid);
    return fmt::format("  <properties>\n{}  </properties>\n", lines);
}

void PropSet::write(const std::filesystem::path& folder, std::string_view name) const {
    // Frames after a prop's first come after all the props, out of the way in Tiled's palette.
    int next_frame_id = 500;
    std::filesystem::create_directories(folder / name);
    std::map<int, std::string> tiles;
    Point largest{0, 0};
    for (int id = 0; id < std::ssize(props_); ++id) {
        const Prop& prop = props_[id];
        std::vector<int> ids{id};
        while (ids.size() < prop.frames.size()) ids.push_back(next_frame_id++);
        for (std::size_t frame = 0; frame < ids.size(); ++frame) {
            const Image& image = prop.frames[frame];
            const std::string file = frame == 0 ? fmt::format("{}/{}.png", name, prop.name)
                                                : fmt::format("{}/{}_{}.png", name, prop.name, frame);
            platform::save_png(image, folder / file);
            largest = glm::max(largest, {image.width(), image.height()});
            tiles[ids[frame]] = fmt::format(
                " <tile id=\"{}\" type=\"{}\">\n{}  <image width=\"{}\" height=\"{}\" source=\"{}\"/>\n{} "
                "</tile>\n",
                ids[frame], prop.traits.role, properties_element(prop), image.width(), image.height(), file,
                frame == 0 && ids.size() > 1 ? animation_element(ids, prop.traits.frame_ms) : "");
        }
    }
    std::string elements = " <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n";
    for (const auto& [id, element] : tiles) elements += element;
    write_tsx(folder, name,
              fmt::format(R"(tilewidth="{}" tileheight="{}" tilecount="{}" columns="0")", largest.x,
                          largest.y, tiles.size()),
              elements);
}

}  // namespace scenery
