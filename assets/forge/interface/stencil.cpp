#include "assets/forge/interface/stencil.hpp"

#include <sstream>
#include <stdexcept>

namespace forge {

std::vector<Stencil> read_stencils(std::string_view drawing) {
    std::vector<Stencil> stencils;
    std::istringstream lines{std::string{drawing}};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream rows{line};
        std::size_t index = 0;
        for (std::string row; rows >> row; ++index) {
            if (index == stencils.size()) stencils.emplace_back();
            stencils[index].push_back(row);
            if (row.size() != stencils[index].front().size()) throw std::logic_error{"a ragged row: " + row};
        }
    }
    return stencils;
}

void stamp(gfx::Image& image, const Stencil& stencil, gfx::Point corner, const Legend& legend) {
    for (int y = 0; y < std::ssize(stencil); ++y) {
        for (int x = 0; x < std::ssize(stencil[y]); ++x) {
            const gfx::Point place = corner + gfx::Point{x, y};
            if (stencil[y][x] == '.' || !image.bounds().contains(place)) continue;
            image.at(place.x, place.y) = legend.at(stencil[y][x]);
        }
    }
}

Legend legend_of(const Ramp& first, const Ramp& second) {
    Legend legend{{'k', palette::ink}, {'w', palette::white}};
    for (int shade = tone::line; shade <= tone::glint; ++shade) {
        legend[static_cast<char>('0' + shade)] = first[shade];
        legend[static_cast<char>('5' + shade)] = second[shade];
    }
    return legend;
}

gfx::Image stencilled(const Stencil& stencil, const Legend& legend) {
    gfx::Image image{static_cast<int>(stencil.front().size()), static_cast<int>(stencil.size())};
    stamp(image, stencil, {0, 0}, legend);
    return image;
}

}  // namespace forge
