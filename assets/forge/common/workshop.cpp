#include "assets/forge/common/workshop.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace forge {

int run_workshop(std::span<char*> arguments, const std::vector<Piece>& pieces) {
    const auto names = arguments.subspan(std::min<std::size_t>(2, arguments.size()));
    const auto known = [&](const char* name) {
        return std::ranges::find(pieces, name, &Piece::name) != pieces.end();
    };
    if (arguments.size() < 2 || !std::ranges::all_of(names, known)) {
        fmt::print(stderr, "usage: {} ASSETS_FOLDER [PIECE...]\npieces:", arguments[0]);
        for (const Piece& piece : pieces) fmt::print(stderr, " {}", piece.name);
        fmt::print(stderr, "\n");
        return 2;
    }
    try {
        for (const Piece& piece : pieces) {
            if (!names.empty() && std::find(names.begin(), names.end(), piece.name) == names.end()) continue;
            fmt::print("baking {}\n", piece.name);
            piece.bake(arguments[1]);
        }
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
    return 0;
}

}  // namespace forge
