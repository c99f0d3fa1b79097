#include "game/screens/storage/window_memory.hpp"

#include <fmt/format.h>

#include "game/screens/storage/document.hpp"
#include "game/screens/storage/toml_edit.hpp"

namespace screens {

platform::WindowShape parse_window_shape(std::string_view text, const std::filesystem::path& file) {
    constexpr int longest_side = 65'535;
    Document document{text, file};
    platform::WindowShape shape;
    document.read("width", shape.size.x, 1, longest_side);
    document.read("height", shape.size.y, 1, longest_side);
    document.read("maximised", shape.maximised);
    document.finish();
    return shape;
}

WindowMemory::WindowMemory(const std::optional<std::filesystem::path>& folder,
                           const content::Catalogue& catalogue)
    : notices_{catalogue}, file_{folder, window_file_name, formats::Backup::none, notices_} {
    file_.load([this](auto text, const auto& file) { shape_ = parse_window_shape(text, file); });
}

void WindowMemory::save(platform::WindowShape shape) {
    shape_ = shape;
    const std::string values = fmt::format("version = {}\nwidth = {}\nheight = {}\nmaximised = {}\n",
                                           stored_version, shape.size.x, shape.size.y, shape.maximised);
    file_.update(parse_window_shape,
                 [&](const auto& text, const auto& file) { return with_values(text, values, file); });
}

}  // namespace screens
