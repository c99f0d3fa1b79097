#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/sim/basics/random.hpp"

namespace view {

/// Gives the file to open for a path such as "sounds/x.wav".
using AssetFinder = std::function<std::filesystem::path(const std::filesystem::path& relative)>;

/// From the general to the particular, such as `tell`, `brute`, `charge`. Later parts may be empty.
using SoundName = std::array<std::string_view, 3>;

/// One sound, in variants that differ a little.
struct Sound {
    std::vector<std::vector<std::int16_t>> variants;
    int last_variant = -1;
    std::array<std::int64_t, 2> cooldown_ends_at{};  ///< In ticks, for the left side and the right.

    /// Never the same twice in a row, if there are two.
    [[nodiscard]] std::span<const std::int16_t> next_variant(sim::Random& random);
};

/// Every effect that sounds/index.txt lists, decoded.
class SoundBank {
public:
    SoundBank() = default;
    /// Throws `formats::InputError`.
    explicit SoundBank(const AssetFinder& find);

    /// The sound with as much of the name as any has, or null if not even its first part has one.
    [[nodiscard]] Sound* find(const SoundName& name);

private:
    std::map<std::string, Sound, std::less<>> sounds_;
};

}  // namespace view
