#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "engine/formats/findings.hpp"
#include "game/content/assets.hpp"
#include "game/content/monsters/monster_text.hpp"
#include "game/sim/monsters/roster.hpp"

// The kinds of monster that are written as `monsters/NAME.toml`. assets/monsters/README.md describes the
// files.
namespace content {

inline constexpr std::size_t most_monster_files = 200;

struct MonsterFiles {
    /// A kind with `like`, which has its parent's numbers wherever it is given none.
    struct Heir {
        std::string name;
        std::string parent;
        std::filesystem::path file;
    };

    sim::Roster roster;  ///< With the kinds that are written in C++.
    sim::Numbers numbers;
    std::vector<Heir> heirs;  ///< Each after its parent.
};

/// The overlay's in place of the built-in ones of the same name.
[[nodiscard]] std::vector<std::filesystem::path> monster_files(const Assets& assets);

/// The name of every kind, from the files' names alone.
[[nodiscard]] std::vector<std::string> monster_kinds(const Assets& assets);

/// Throws `formats::InputError`.
[[nodiscard]] MonsterFiles load_monsters(const Assets& assets);

/// What a file says, with what it inherits, even if it cannot be played. It may lie anywhere. Throws
/// `formats::InputError`.
[[nodiscard]] monsters::MonsterText whole_text_of(const std::filesystem::path& file, const Assets& assets);

/// Whether a monster file may have that name.
[[nodiscard]] bool can_name_a_kind(const std::string& name);

/// Finds every fault of monster files, one file at a time. Each file of the assets is read once, however many
/// are like it.
class MonsterChecker {
public:
    /// What could be made of a file.
    struct Checked {
        sim::Look look;                         ///< Its sprite is empty if that is in doubt.
        const sim::Species* species = nullptr;  ///< Null after any fault. It lasts until the next `check`.
        const sim::Roster* roster = nullptr;    ///< With it and its parents.
    };

    /// The assets must outlive it. Throws `formats::InputError` for a fault of their folder as a whole.
    explicit MonsterChecker(const Assets& assets);
    ~MonsterChecker();

    /// The file may lie anywhere, and is then read as if it lay among the assets.
    [[nodiscard]] Checked check(const std::filesystem::path& file, formats::Reporter reporter);

private:
    struct Loaders;

    std::unique_ptr<Loaders> loaders_;
};

}  // namespace content
