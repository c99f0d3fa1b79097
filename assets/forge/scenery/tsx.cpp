#include "assets/forge/scenery/tsx.hpp"

#include <fmt/os.h>

namespace scenery {

std::string animation_element(std::span<const int> ids, int frame_ms) {
    std::string frames;
    for (const int id : ids)
        frames += fmt::format("   <frame tileid=\"{}\" duration=\"{}\"/>\n", id, frame_ms);
    return fmt::format("  <animation>\n{}  </animation>\n", frames);
}

void write_tsx(const std::filesystem::path& folder, std::string_view name, std::string_view attributes,
               std::string_view elements) {
    auto file = fmt::output_file((folder / name).string() + ".tsx");
    file.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    file.print("<tileset version=\"1.8\" name=\"{}\" {}>\n{}</tileset>\n", name, attributes, elements);
    file.close();
}

}  // namespace scenery
