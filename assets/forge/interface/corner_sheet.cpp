#include "assets/forge/interface/corner_sheet.hpp"

#include <fmt/format.h>

#include "engine/formats/safe_file.hpp"
#include "engine/formats/text_file.hpp"

namespace forge {

void CornerSheet::add(std::string name, const std::vector<gfx::Image>& frames, int milliseconds) {
    writer_.begin_clip(std::move(name));
    for (const gfx::Image& frame : frames) extend(frame, milliseconds);
}

void CornerSheet::extend(const gfx::Image& frame, int milliseconds) {
    writer_.add_frame({frame}, milliseconds);
    sizes_.emplace_back(frame.width(), frame.height());
}

void CornerSheet::save(const std::filesystem::path& stem) const {
    writer_.save(stem);

    // The writer gives all frames one canvas, as an animation has.
    const std::filesystem::path file = stem.string() + ".json";
    std::string json = formats::read_file(file);
    std::size_t at = 0;
    for (const gfx::Point size : sizes_) {
        at = json.find('{', json.find("\"sourceSize\"", at));
        json.replace(at, json.find('}', at) + 1 - at, fmt::format(R"({{"w":{},"h":{}}})", size.x, size.y));
    }
    formats::write_safely(file, json);
}

}  // namespace forge
