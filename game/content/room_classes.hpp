#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "engine/formats/tiled_map.hpp"
#include "game/content/assets.hpp"

namespace content {

/// The defaults of a room's properties. Tiled saves no property that is left at its class's default, so the
/// game reads them where Tiled does: in `tellblade.tiled-project`.
class RoomClasses {
public:
    /// The built-in project, under each mod's, under one beside the map. Throws `formats::InputError`.
    RoomClasses(const Assets& assets, const std::filesystem::path& map);

    /// Any object may carry a light, so each class also has those of `prop` that it lacks.
    [[nodiscard]] const formats::Properties& defaults(std::string_view class_name) const;

    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    formats::ClassDefaults classes_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace content
