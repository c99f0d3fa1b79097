#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "engine/gfx/sheet.hpp"
#include "game/content/monster_files.hpp"
#include "game/sim/world/tuning.hpp"

namespace cli {

/// What `check` needs of one set of assets for many of its files, read once for all of them.
class CheckedAssets {
public:
    explicit CheckedAssets(content::Assets assets) : assets_{std::move(assets)} {}
    CheckedAssets(const CheckedAssets&) = delete;
    CheckedAssets& operator=(const CheckedAssets&) = delete;

    /// The file, and whether its sheets can show it.
    void check_monster(const std::filesystem::path& file, formats::Reporter reporter);

    /// Throws `formats::InputError`.
    [[nodiscard]] const content::MonsterFiles& monsters();

    /// Null if a file that it comes from has a fault. That is for the check of that file to report.
    [[nodiscard]] const sim::Tuning* tuning();

private:
    /// Null if there is no such sheet.
    [[nodiscard]] std::shared_ptr<const gfx::Sheet> sheet(const std::string& name);

    content::Assets assets_;
    std::optional<content::MonsterChecker> checker_;
    std::map<std::string, std::shared_ptr<const gfx::Sheet>> sheets_;
    std::optional<content::MonsterFiles> monsters_;
    std::optional<std::unique_ptr<sim::Tuning>> tuning_;
};

}  // namespace cli
