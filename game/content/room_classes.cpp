#include "game/content/room_classes.hpp"

#include "game/content/properties.hpp"

namespace content {

RoomClasses::RoomClasses(const Assets& assets, const std::filesystem::path& map) {
    constexpr std::string_view project = "tellblade.tiled-project";
    files_.push_back(assets.roots().front() / "rooms" / project);
    const auto lay_over = [&](const std::filesystem::path& file) {
        std::error_code error;
        if (exists(file, error) && !equivalent(file, files_.front(), error)) files_.push_back(file);
    };
    for (const Mod& mod : assets.mods()) lay_over(mod.folder() / "rooms" / project);
    lay_over(map.parent_path() / project);
    for (const std::filesystem::path& file : files_) {
        for (const auto& [name, members] : formats::read_tiled_project(file)) {
            formats::Properties& kept = classes_[plain_name(name)];
            for (const auto& [member, value] : members) kept[plain_name(member)] = value;
        }
    }
    const formats::Properties prop = classes_["prop"];
    for (auto& [name, members] : classes_) members.insert(prop.begin(), prop.end());
}

const formats::Properties& RoomClasses::defaults(std::string_view class_name) const {
    const auto found = classes_.find(class_name);
    return found == classes_.end() ? classes_.at("prop") : found->second;
}

}  // namespace content
