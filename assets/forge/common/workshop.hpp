#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace forge {

/// One thing that can be baked alone, given the assets folder to write into.
struct Piece {
    std::string name;
    std::function<void(const std::filesystem::path& assets)> bake;
};

/// The whole of a workshop's `main`: bakes the pieces that the arguments name, or all of them.
[[nodiscard]] int run_workshop(std::span<char*> arguments, const std::vector<Piece>& pieces);

}  // namespace forge
