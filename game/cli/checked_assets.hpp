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

    /// The file, its map, and whether each single edit leaves charts that can be built. For `common.toml`,
    /// the first puzzle that uses it.
    void check_puzzle(std::filesystem::path file, formats::Reporter reporter);

    /// Throws `formats::InputError`.
    [[nodiscard]] const content::MonsterFiles& monsters();

    /// Null if a file that it comes from has a fault. That is for the check of that file to report.
    [[nodiscard]] const sim::Tuning* tuning();

private:
    /// Of each signal that the kind listens for and that no kind sends.
    static void warn_of_silence(const sim::Species& kind, const sim::Roster& roster,
                                const std::filesystem::path& file, formats::Reporter reporter);
    /// False if its sheet lacks a clip that it names.
    bool check_look(const sim::Look& look, const sim::Species* kind, const sim::Roster* roster,
                    formats::Reporter reporter);

    /// Null if there is no such sheet.
    [[nodiscard]] std::shared_ptr<const gfx::Sheet> sheet(const std::string& name);

    content::Assets assets_;
    std::optional<content::MonsterChecker> checker_;
    std::map<std::string, std::shared_ptr<const gfx::Sheet>> sheets_;
    std::optional<content::MonsterFiles> monsters_;
    std::optional<std::unique_ptr<sim::Tuning>> tuning_;
};

}  // namespace cli
