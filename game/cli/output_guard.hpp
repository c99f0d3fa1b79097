#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <vector>

#include "engine/gfx/image.hpp"
#include "game/content/assets.hpp"
#include "game/sim/dungeon/room_start.hpp"

namespace cli {

enum class OutputKind : std::uint8_t { trace, recording, picture };

/// Keeps a slip in the arguments from destroying a file. A command tells it all that it reads, and then asks
/// about each output before it writes any. An output may replace only an earlier output of its own kind.
class OutputGuard {
public:
    /// The assets count as read. They must outlive it.
    explicit OutputGuard(const content::Assets& assets) : assets_{assets} {}

    void reads(const std::filesystem::path& file) { inputs_.push_back(file); }

    /// The map of that start, if it has one, with its tilesets, templates and pictures. `assets` are those
    /// that it is played on.
    void reads_room_of(const sim::RoomStart& start, const content::Assets& assets);

    /// The settings, the saved run and the records in that folder, whether or not they exist yet.
    void reads_profile(const std::filesystem::path& folder);

    /// Throws `formats::InputError` if writing there would lose something. An empty path is no output.
    void check(OutputKind kind, const std::filesystem::path& output);

private:
    [[nodiscard]] bool is_input(const std::filesystem::path& file) const;

    const content::Assets& assets_;
    std::vector<std::filesystem::path> inputs_;
    std::set<std::filesystem::path> outputs_;
};

/// Saves a PNG with a mark by which the guard will know it as a command's output. Throws
/// `formats::InputError`.
void save_picture(const gfx::Image& image, const std::filesystem::path& file);

}  // namespace cli
