#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string_view>

#include "engine/gfx/image.hpp"
#include "game/content/assets.hpp"
#include "game/sim/dungeon/room_start.hpp"
#include "game/sim/dungeon/rules.hpp"

namespace fuzz {

enum class Target : std::uint8_t { script, map, sheet, save, tuning, monster, puzzle, design, zip, link };

/// Feeds bytes to one of the game's readers, and uses whatever comes out as the game would.
class Readers {
public:
    /// Inputs are written in the folder, beside links to the assets that the seeds name.
    explicit Readers(std::filesystem::path folder);

    /// A refusal is a right answer, and returns. Any other exception is a finding.
    void feed(Target target, std::string_view bytes);

private:
    void feed_script(std::string_view text);
    void feed_map(std::string_view bytes);
    void feed_sheet(std::string_view bytes);
    void feed_tuning(std::string_view text);
    void feed_monster(std::string_view text);
    void feed_puzzle(std::string_view text);
    void feed_design(std::string_view text);
    void feed_link(std::string_view text);

    [[nodiscard]] std::filesystem::path file_of(std::string_view bytes) const;
    [[nodiscard]] std::shared_ptr<const sim::Rules> rules_for(const sim::RoomStart& start);
    [[nodiscard]] gfx::Image image_at(const std::filesystem::path& file);

    std::filesystem::path folder_;
    content::Assets assets_;

    // Reading these again for each input would take most of the time.
    std::map<std::pair<sim::Mode, std::string>, std::shared_ptr<const sim::Rules>> rules_;
    std::map<std::filesystem::path, gfx::Image> images_;
};

}  // namespace fuzz
